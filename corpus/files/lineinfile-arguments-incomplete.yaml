schema: 1
id: lineinfile-arguments-incomplete
title: lineinfile lacks the line or the pattern
confidence: high
match:
  pattern:
    - 'line=? is required with state=present'
    - 'regexp=? is required with backrefs=true'
    - 'one of line.{1,30}regexp=? is required with state=absent'
cause: >-
  `lineinfile` needs `line` to add or change a line, `regexp` as well with `backrefs`, and one of
  them to remove a line. `replace` and `block` belong to other modules.
fix:
  - do: 'Give both, or add `state: absent` to remove the matching lines:'
    yaml: |
      regexp: '^Port '
      line: Port 22
  - do: If the task has `line` and its value starts with `#`, quote it, or YAML reads a comment.
causes:
  - when: {task: '\bcomment', pattern: 'line=? is required with state=present'}
    confidence: medium
    title: The line is missing, or YAML read it as a comment
    cause: '`lineinfile` got no `line`. Most likely its value starts with an unquoted `#`, which YAML reads as a comment.'
    fix:
      - do: 'Give `line`, in quotes:'
        yaml: |
          line: '#Port 22'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/lineinfile.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "line is required with state=present"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "regexp is required with backrefs=true"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "one of line, search_string, or regexp is required with state=absent"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Comment out the port] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "line is required with state=present"}
near_misses:
  - like: invalid-regexp
