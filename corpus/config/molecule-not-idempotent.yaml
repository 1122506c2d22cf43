schema: 1
id: molecule-not-idempotent
title: A task changes something on Molecule's second run
level: family
confidence: medium
match:
  pattern: 'Idempotence test failed because of the following tasks'
cause: >-
  Molecule ran the playbook twice, and the tasks listed reported `changed` again. Usually they are `command` or `shell`
  tasks, which always do, or they write something that differs each time or that another task undoes.
fix:
  - do: >-
      Give such a command `creates` or `changed_when`, or use a module. For `apt` with `update_cache`, add
      `cache_valid_time`; for a password hash, fix the salt.
  - do: 'To see what changes each time:'
    run: 'molecule converge -- --diff'
references:
  - https://github.com/ansible/molecule
examples:
  - recorded: molecule 25.12.0
    log: |
      CRITICAL Idempotence test failed because of the following tasks:
      *  => Build the index
near_misses:
  - like: molecule-create-hidden
