schema: 1
id: authorized-key-invalid
title: The value of key is not an SSH public key
confidence: high
modules: [authorized_key]
match:
  pattern: 'invalid key specified:'
values:
  file: {pattern: 'invalid key specified: ([/~.]\S+|\S+\.pub)$'}
cause: >-
  `key` must be the text of an OpenSSH public key on one line. The task passed the file name `%{file}`.
fix:
  - &read
    do: 'Read the `.pub` file''s content:'
    yaml: |
      key: "{{ lookup('file', 'PATH/id_ed25519.pub') }}"
causes:
  - when: {pattern: 'invalid key specified: (?:<[!?h]|Not Found|404)'}
    title: The key's address returned a web page
    cause: '`key` holds a web page instead of public keys. Its address leads to a page that shows the key, a login or an error.'
    fix:
      - do: Use an address that serves the bare keys, such as `https://github.com/USER.keys` or a file's raw link.
  - when: {pattern: 'invalid key specified: \[u?[''"]'}
    title: The key is a list
    cause: '`key` was given a list, which was turned into text with its brackets. It takes one string, with a key on each line.'
    fix:
      - do: 'Join the keys, or `loop` over them:'
        yaml: |
          key: "{{ keys | join('\n') }}"
  - when: {pattern: 'invalid key specified: -+ ?BEGIN (?:\w+ )?PRIVATE'}
    title: The key is the private one
    cause: '`key` holds a private key. It takes the public one, from the `.pub` file.'
    fix:
      - *read
  - when: {pattern: 'invalid key specified: (?P<stray>[\w:/@.-]{1,30})$', value: {file: '^$'}}
    unless: {value: {stray: '^(?:ssh|ecdsa|sk)-'}} # a key that was split at its spaces
    confidence: medium
    title: A line of the key is not a key
    cause: '`key` holds the line `%{stray}`, which is no public key. It is a stray line in the key file, or a name that was meant as a variable or address.'
    fix:
      - do: Remove that line, so that each one is a whole key that starts with its type, such as `ssh-ed25519`. Write a variable in `{{ }}`.
  - when: {value: {file: '^$'}}
    confidence: medium
    cause: >-
      `key` must be the text of an OpenSSH public key on one line. Most often this one was wrapped or cut short; a private or
      PuTTY-format key, and a type that this version does not know, are refused too.
    fix:
      - *read
      - do: Convert a PuTTY export with `ssh-keygen -i -f FILE`.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/authorized_key.py
examples:
  - reported: https://github.com/ansible-collections/ansible.posix/issues/109
    log: |
      "msg": "invalid key specified: <!DOCTYPE html>"
  - reported: https://github.com/ryandaniels/ansible-role-create-users/issues/33
    log: |
      fatal: [web1]: FAILED! => {"msg": "invalid key specified: ['ssh-rsa AAAAB3NzaC1yc2E user@host']"}
  - source: ansible.posix 1.5.4, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "invalid key specified: -----BEGIN OPENSSH PRIVATE KEY-----"}
  - source: ansible.posix 1.5.4, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "invalid key specified: admin_key"}
near_misses:
  - like: alternative-path-missing
proof:
  setup: |
    ssh-keygen -q -t ed25519 -N '' -f app_key
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.posix.authorized_key:
              user: root
              key: app_key.pub
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.posix.authorized_key:
              user: root
              key: '{{ lookup(''file'', ''app_key.pub'') }}'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.authorized_key] ********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "invalid key specified: app_key.pub"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.posix.authorized_key] ********************************************
      [WARNING]: Deprecation warnings can be disabled by setting `deprecation_warnings=False` in ansible.cfg.
      [DEPRECATION WARNING]: Importing 'to_native' from 'ansible.module_utils._text' is deprecated. This feature will be removed from ansible-core version 2.24. Use ansible.module_utils.common.text.converters instead.
      [ERROR]: Task failed: Module failed: invalid key specified: app_key.pub
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.posix.authorized_key:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "invalid key specified: app_key.pub"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
