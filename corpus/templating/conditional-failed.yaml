schema: 1
id: conditional-failed
title: A condition could not be evaluated
level: wrapper
confidence: medium
match:
  pattern:
    - 'The conditional check ''(?P<condition>.{1,160}?)'' failed'
    - 'error while evaluating conditional'
cause: >-
  The condition%{?condition: `%{condition}`} raised an error, which is not the same as being false.
  Usually a variable in it is unset, or is a registered result whose task was skipped or failed
  before producing the field.
fix:
  - do: 'Print each variable that it uses just before the task:'
    yaml: |
      - ansible.builtin.debug:
          var: THE_VARIABLE
  - do: 'Guard what may be missing:'
    yaml: |
      when: result.rc is defined and result.rc == 0
causes:
  - when: {value: {condition: '^(?P<fact>ansible_(?:os_family|distribution|system|pkg_mgr)) (?:[=!]=|(?:not )?in) [^a-z]*(?:["''][\w ]+["''][^a-z]*)+$'}}
    confidence: medium
    title: A fact is used but facts were not gathered
    cause: The condition's only variable is the fact `%{fact}`, so most likely facts were not gathered for this host.
    fix:
      - do: 'Set `gather_facts: true` on the play, or run `ansible.builtin.setup` before this task.'
  - when: {pattern: 'failed\. The error was: (?P<reason>(?:[^.\n]|\.[^.\s]){1,160})'}
    unless: {pattern: 'The error was: (?:ERROR! )?error while evaluating'}
    confidence: medium
    cause: 'The condition%{?condition: `%{condition}`} raised an error, which is not the same as being false: %{reason}.'
    fix:
      - do: 'Print each variable that it uses just before the task, and correct the one that this error is about:'
        yaml: |
          - ansible.builtin.debug:
              var: THE_VARIABLE
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/conditional.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check '1 / 0' failed. The error was: division by zero\n\nThe error appears to be in '/home/ci/project/site.yml': line 8, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  - {name: \"d | json_query('a')\", debug: {msg: \"{{ d | json_query('a') }}\"}}\n  - {name: '\"when\": \"1 / 0\"', debug: , when: 1 / 0}\n    ^ here\nThis one looks easy to fix. It seems that there is a value started\nwith a quote, and the YAML parser is expecting to see the line ended\nwith the same kind of quote. For instance:\n\n    when: \"ok\" in result.stdout\n\nCould be written as:\n\n   when: '\"ok\" in result.stdout'\n\nOr equivalently:\n\n   when: \"'ok' in result.stdout\"\nWe could be wrong, but this one looks like it might be an issue with\nunbalanced quotes. If starting a value with a quote, make sure the\nline ends with the same set of quotes. For instance this arbitrary\nexample:\n\n    foo: \"bad\" \"wolf\"\n\nCould be written as:\n\n    foo: '\"bad\" \"wolf\"'\n"}
  - reported: https://github.com/kubernetes-sigs/kubespray/commit/31d941b3f6a33f51bbc6ea5708629e965863702d
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ansible_os_family not in [\"Flatcar\", \"Flatcar Container Linux by Kinvolk\"]' failed. The error was: error while evaluating conditional (ansible_os_family not in [\"Flatcar\", \"Flatcar Container Linux by Kinvolk\"])"}
  - source: ansible-core 2.14.18, lib/ansible/playbook/conditional.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ready' failed. The error was: error while evaluating conditional (ready): set me"}
near_misses:
  - like: conditional-not-boolean
