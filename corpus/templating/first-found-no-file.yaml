schema: 1
id: first-found-no-file
title: None of the files offered to first_found exists
confidence: medium
match:
  pattern: 'No file was found when using (?:with_)?first_found'
cause: >-
  `first_found` tried every candidate and none exists on the controller. Roles use it to pick a vars or task file by operating system, so
  most likely the role has no file for this host's distribution or version. Otherwise facts were not gathered, which silently drops every
  name that is built from one, or the role needs another ansible-core, whose versions differ in how they search and skip.
fix:
  - do: >-
      Check that facts are gathered before this task, also under `--tags`. Then compare the host's platform with the file names in the
      role's vars/ and tasks/, and upgrade the role or add the missing file:
    run: ansible %{host} -m ansible.builtin.setup -a 'filter=ansible_distribution*,ansible_os_family'
  - do: If the file is there, or is meant to be optional, install the latest patch release of an ansible-core that the role asks for.
  - do: If the names are built from a setting, give it a value that has a file. `-vvvvv` shows each path tried.
causes:
  - when: {task: '\b(?:ssh|public)[ _-]?key\b'}
    confidence: medium
    title: The controller has no SSH public key
    cause: By the task's name it looks for an SSH key on the controller, and none of the files that it tries exists for this user.
    fix:
      - do: 'Add the key''s path to the task''s list. If it is your own key and you have none, create one of a type that the list has:'
        run: ssh-keygen
  - when: {pattern: 'first_found[''"], ?(?:files|paths|skip) ?='}
    title: This first_found ignores files that are given only as keywords
    confidence: medium
    cause: The lookup gives `first_found` only keyword arguments. An older ansible-core, such as 2.14, then searches nothing and ignores `skip`.
    fix:
      - do: 'Upgrade ansible-core, or pass the same options as one dictionary:'
        code: |
          lookup('first_found', {'files': my_files, 'paths': my_paths, 'skip': true})
  # As a lookup, an undefined name is an error of its own; only `with_first_found` drops it.
  - when: {text: "Use errors='ignore'"}
    unless: [{text: original message}, {earlier: '^Gathering Facts$'}]
    title: The facts that first_found's names are built from were not gathered
    confidence: medium
    cause: >-
      `with_first_found` silently drops each name that uses an undefined variable, so most likely facts were not gathered for this host. The play has
      `gather_facts: false`, or `--tags` skipped the gathering but not this task. Otherwise the role has no file for this distribution or version.
    fix:
      - do: 'Set `gather_facts: true` on the play, or gather them before the role:'
        yaml: |
          - ansible.builtin.setup:
            tags: always
      - do: If they are gathered, upgrade the role, or add a file for this platform to its vars/ or tasks/.
probes:
  - {ask: first-found}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/first_found.py
  - https://github.com/ansible/ansible/blob/v2.4.6.0-1/lib/ansible/plugins/lookup/first_found.py
examples:
  - reported: https://github.com/NETWAYS/ansible-collection-icinga/issues/481
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check '_tasks_file | length > 0' failed. The error was: An unhandled exception occurred while templating '{{ lookup('first_found', paths=_paths, files=_file, skip=true) }}'. Error was a <class 'ansible.errors.AnsibleLookupError'>, original message: No file was found when using first_found."}
  - reported: https://github.com/andrewrothstein/ansible-kubectl/issues/6
    log: |
      fatal: [web1]: FAILED! => {"msg": "No file was found when using first_found. Use errors='ignore' to allow this task to be skipped if no files are found"}
  - reported: https://github.com/linux-system-roles/storage/pull/206
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'first_found'. Error was a <class 'ansible.errors.AnsibleLookupError'>, original message: No file was found when using first_found. Use errors='ignore' to allow this task to be skipped if no files are found"}
  - source: ansible 2.9.27, lib/ansible/plugins/lookup/first_found.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [Load the variables] ***
      fatal: [web1]: FAILED! => {"msg": "No file was found when using first_found. Use errors='ignore' to allow this task to be skipped if no files are found"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Copy the SSH key] ***
      fatal: [web1]: FAILED! => {"msg": "No file was found when using first_found."}
near_misses:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'first_found' failed: Invalid term supplied. A string, dict or list is required, not 'int')."}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - include_vars: "{{ lookup('first_found', ['vars/Debian-12.yml', 'vars/Debian.yml']) }}"
  fixed:
    files:
      vars/Debian.yml: |
        package: apache2
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [include_vars] ************************************************************
      fatal: [localhost]: FAILED! => {"msg": "No file was found when using first_found."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [include_vars] ************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.include_vars' failed: Error while resolving value for '_raw_params': The lookup plugin 'first_found' failed: No file was found when using first_found.

      Task failed: Finalization of task args for 'ansible.builtin.include_vars' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - include_vars: "{{ lookup('first_found', ['vars/Debian-12.yml', 'vars/Debian.yml']) }}"
              ^ column 7

      <<< caused by >>>

      Error while resolving value for '_raw_params': The lookup plugin 'first_found' failed: No file was found when using first_found.
      Origin: /home/ci/project/site.yml:4:21

      2   gather_facts: false
      3   tasks:
      4     - include_vars: "{{ lookup('first_found', ['vars/Debian-12.yml', 'vars/Debian.yml']) }}"
                            ^ column 21

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Finalization of task args for 'ansible.builtin.include_vars' failed: Error while resolving value for '_raw_params': The lookup plugin 'first_found' failed: No file was found when using first_found."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
