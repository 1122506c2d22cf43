schema: 1
id: git-options-incomplete
title: The git task lacks dest, or its umask is a number
modules: [git, subversion]
match:
  pattern:
    - 'the destination directory must be specified unless (?:clone|checkout)=no'
    - 'umask must be (?:defined as a quoted|an) octal integer'
cause: The task has no `dest`, or its variable is empty. The module does not name a folder after the repository.
fix:
  - do: Set `dest` to the folder that is to hold the checkout.
causes:
  - when: {pattern: 'umask must'}
    confidence: medium
    cause: '`umask` must be octal digits as text, and YAML reads them as a number without quotes.'
    fix:
      - do: 'Quote it:'
        yaml: |
          umask: "0022"
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "the destination directory must be specified unless clone=no"}
  - source: ansible-core 2.20.3, lib/ansible/modules/git.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "umask must be defined as a quoted octal integer"}
near_misses:
  - like: git-failed
