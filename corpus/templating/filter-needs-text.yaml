schema: 1
id: filter-needs-text
title: A filter for text was given a list or number
confidence: medium
match:
  pattern:
    - 'descriptor ''split'' for ''str'' objects doesn''t apply to a ''(?P<type>\w*(?:list|int|float|dict))'''
    - 'expected str, bytes or os\.PathLike object, not (?P<type>\w*(?:list|int|float|dict))\b'
    - 'crypt\(\) argument 1 must be str, not (?P<type>int)'
also:
  - pattern: 'templating type error|rendering template|rendering expression|filter plugin'
cause: A filter that works on one string was given a list, such as `stdout_lines` or what a search returned.
fix:
  - do: Take one entry first (`| first`, or `.stdout` in place of `.stdout_lines`), or apply the filter to each, as in `| map('basename') | list`.
causes:
  - when: {value: {type: '(?:int|float)$'}}
    cause: A filter that works on text was given a number. YAML reads a value of only digits as a number unless it is quoted.
    fix:
      - do: Quote the value where it is set, or put `| string` before the filter.
  - when: {value: {type: 'dict$'}}
    confidence: medium
    cause: A filter that works on text was given a dictionary, such as a whole registered result or an entry of `find`'s files.
    fix:
      - do: Give it the field that you mean, such as `.stdout` or `.path`.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_filters.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ r.stdout_lines | split(',') }}): descriptor 'split' for 'str' objects doesn't apply to a 'list' object. descriptor 'split' for 'str' objects doesn't apply to a 'list' object"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.basename' failed: expected str, bytes or os.PathLike object, not _AnsibleLazyTemplateList"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ port | password_hash('sha512') }}): crypt() argument 1 must be str, not int. crypt() argument 1 must be str, not int"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unexpected templating type error occurred on ({{ r | basename }}): expected str, bytes or os.PathLike object, not dict. expected str, bytes or os.PathLike object, not dict"}
near_misses:
  - like: template-type-error
