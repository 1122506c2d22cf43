schema: 1
id: unarchive-dest-missing
title: The folder to unpack into does not exist
confidence: high
modules: [unarchive]
match:
  pattern:
    - 'dest ''(?P<dir>[^'']*)'' must be an existing dir'
    - 'Destination ''(?P<dir>[^'']*)'' is not a directory'
missing: {folder: dir}
cause: >-
  `unarchive` needs `dest` to be an existing folder on %{host}, and `%{dir}` is not one. It does not
  create it.
fix:
  - do: 'Create the folder in an earlier task:'
    yaml: |
      - ansible.builtin.file:
          path: %{dir|FOLDER}
          state: directory
          mode: "0755"
  - do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {value: {dir: '\.(?:tar|tgz|zip|gz|xz|bz2)$'}}
    confidence: medium
    title: The destination is an archive's name
    cause: '`dest` is `%{dir}`, the name of an archive. `unarchive` needs the existing folder to unpack into.'
    fix:
      - do: Put the archive in `src` and a folder in `dest`. To download without unpacking use `get_url`, and to make an archive `community.general.archive`.
  - when:
      earlier: '(?P<folder_task>.*\b(?:creat|ensure|make)\w* .*\b(?:dir|director(?:y|ies)|folders?)\b.*)'
      # The task's name speaks of this folder, not of any.
      jq: '($folder_task | ascii_downcase | split(" : ")[-1]) as $name | ($name | test("install|dest|target|extract|unpack")) or ($name | contains($dir | ascii_downcase | rtrimstr("/") | split("/")[-1]))'
    confidence: medium
    title: An earlier task did not really create the folder
    cause: >-
      `%{dir}` does not exist on %{host}, although "%{folder_task}" passed. Most likely this is a `--check` run, which creates nothing; otherwise that
      task makes another path.
    fix:
      - do: 'Run without `--check`, or give this task `when: not ansible_check_mode`. In a real run, have the earlier task create exactly `%{dir}`.'
probes:
  - ask: path-creator
    with: {path: "%{dir}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/unarchive.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/unarchive.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination '/opt/app' is not a directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "dest '/srv/app/d/app.tar.gz' must be an existing dir"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Ensure the installation directory exists] ***
      changed: [web1]

      TASK [Extract the JDK] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [web1]: FAILED! => {"changed": false, "msg": "dest '/opt/jdk/17' must be an existing dir"}
near_misses:
  - like: dest-directory-missing
proof:
  setup: |
    tar czf /srv/app.tar.gz -C /etc hosts
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.unarchive:
              src: /srv/app.tar.gz
              dest: /opt/app
              remote_src: true
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /opt/app
              state: directory
              mode: '0755'
          - ansible.builtin.unarchive:
              src: /srv/app.tar.gz
              dest: /opt/app
              remote_src: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.unarchive] ***********************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: NoneType: None
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "dest '/opt/app' must be an existing dir"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.unarchive] ***********************************************
      [ERROR]: Task failed: dest '/opt/app' must be an existing dir
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.unarchive:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "dest '/opt/app' must be an existing dir"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
