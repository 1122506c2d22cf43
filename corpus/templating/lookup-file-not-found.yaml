schema: 1
id: lookup-file-not-found
title: A lookup cannot find its file on the controller
confidence: medium
match:
  pattern:
    - 'could not locate file in lookup: (?P<file>\S*[^\s."])'
    - 'lookup plugin ''[\w.]*file'' failed: Unable to access the file ''(?P<file>[^'']*)'''
    - 'The ''file'' lookup had an issue accessing the file ''(?P<file>[^'']*)'''
    - 'the template file (?P<file>.+?) could not be found for the lookup'
values:
  relative: {pattern: '^([^/~])', in: file}
missing: {file: file}
cause: >-
  The lookup could not read `%{file}`. Lookups run on the controller as the user who started
  Ansible, never on the managed host and never with `become`%{?relative:; relative paths are tried in the role's
  and playbook's files/ or templates/}.
fix:
  - do: Create the file on the controller or correct the path, and check that this user can read it. A file that an earlier task wrote with `become` may be root's alone.
    unless: &made_by_a_task {value: {file: '^/(?:tmp|root)/'}}
  - do: 'If the file is on the managed host, or only root may read it, use `slurp` (with `become`) and then `result.content | b64decode`:'
    yaml: |
      - ansible.builtin.slurp:
          src: %{file}
        register: result
  - do: If it belongs on the controller, create it there or correct the path.
    when: *made_by_a_task
causes:
  - when: {value: {file: '^$'}}
    title: A lookup was given an empty path
    cause: The `file` lookup was given an empty path, so the variable that should name the file is empty.
    fix:
      - do: Set that variable to the file's path on the controller. If the file is optional, skip the task while the variable is empty.
  - when: {value: {file: '^(?:ssh-(?:rsa|ed25519|dss)|ecdsa-sha2-nistp\d+|-----BEGIN)(?: |$)'}}
    title: A lookup was given a key's text instead of its path
    cause: The `file` lookup wants a path, and was given the text of a key or certificate.
    fix:
      - do: Use the variable directly, without the lookup, or set it to the path of the file.
  - when: {text: Is a directory}
    title: A lookup was given a folder
    cause: '`%{file}` is a folder, and the lookup reads one file. If a variable supplies the file''s name, it is empty.'
    fix:
      - do: Give the path of a file. To list a folder's files, use the `fileglob` lookup.
  - when: {pattern: 'while templating ''\{\{ ?lookup\(\W{1,2}(?:ansible\.builtin\.)?template', value: {relative: .}}
    title: A variable's template lookup runs outside its own role
    confidence: medium
    cause: >-
      A variable's value looks up the template `%{file}`, and that is searched for from the task that uses the variable, not from where it is
      defined. Most likely the file is in another role's templates/; otherwise it is missing or misnamed.
    fix:
      - do: Give the lookup the file's full path, or upgrade the roles. An `{% import ... with context %}` under Jinja2 2.9 or later can expand variables that the template never uses.
  - when: {value: {file: '^/etc/(?:[\w-]+[-_](?:release|version))$'}}
    title: A lookup tests the controller's OS instead of the host's
    cause: >-
      The lookup reads `%{file}` to learn the OS, but lookups run on the controller, which has no such
      file. It says nothing about the managed host, and a missing file is an error, not false.
    fix:
      - do: Test a fact instead, such as `ansible_facts.os_family` or `ansible_facts.distribution`, or upgrade the role that has this lookup.
  - when: {pattern: 'The conditional check ''(?:not )?lookup\([^()]*\)'' failed'}
    title: A lookup is used to test whether a file exists
    confidence: medium
    cause: >-
      The condition is a lookup of `%{file}`, which fails instead of giving false when the file is absent.
      It also looks on the controller, never on the managed host.
    fix:
      - do: 'For a file on the managed host, run this first and test `found.stat.exists`:'
        yaml: |
          - ansible.builtin.stat:
              path: %{file}
            register: found
      - do: For a file on the controller, use the test `is file` on its path.
  - when: {value: {file: '\.ssh/id_\w+\.pub$'}}
    title: The controller's user has no such SSH key
    confidence: medium
    cause: >-
      The play reads the public key `%{file}` on the controller, and the user who runs Ansible has none there. No key was
      generated yet, it is of another type, such as `id_ed25519.pub`, or it is on the managed host, where lookups never look.
    fix:
      - do: Point the playbook's key variable at a key that `ls ~/.ssh/*.pub` shows, or create this one with `ssh-keygen` (`-t rsa` for `id_rsa`).
      - do: If the key is on the managed host, read it with `slurp`.
  - when: {pattern: 'while templating ''\{\{ ?lookup\(\W+file\W+, ?(?P<setting>\w+)\)[^\n]* if \w+ is defined'}
    title: A setting names a file that the controller lacks
    confidence: medium
    cause: '`%{setting}` is set to `%{file}`, and the role reads that file on the controller, where it is missing or unreadable.'
    fix:
      - do: Put the file on the controller, readable by the user who runs Ansible, and point `%{setting}` at it. If you have no such file, unset the variable.
  - when: {value: {file: '^/(?:etc|var/lib|var/log|var/run|var/www|run|opt|app|apps|srv|data|usr/local)/'}}
    unless: [{value: {file: 'ansible|playbook|/roles/|/files/|^/var/lib/(?:awx|jenkins)/'}}, {value: {host: '^(?:localhost|127\.0\.0\.1|)$'}}]
    title: A lookup reads the controller, not the managed host
    confidence: medium
    cause: >-
      `%{file}` is most likely a file of the managed host, but lookups read the controller's disk, as the user who started Ansible
      and never with `become`.
    fix:
      - do: 'Read it with `slurp`, then use `result.content | b64decode`:'
        yaml: |
          - ansible.builtin.slurp:
              src: %{file}
            register: result
      - do: If it is meant to be on the controller, create it there, readable by that user.
probes:
  - {ask: file, with: {name: '%{file}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/file.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/template.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'template' failed: the template file nope.j2 could not be found for the lookup"}
  - source: ansible-core 2.16.0, lib/ansible/plugins/lookup/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The 'file' lookup had an issue accessing the file '~/.ssh/id_rsa.pub'. file not found, use -vvvvv to see paths searched"}
  - reported: https://github.com/ansible-collections/ansible-consul/issues/200
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The conditional check 'lookup('file','/etc/alpine-release')' failed. The error was: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /etc/alpine-release"}
  - source: ansible-core 2.14.18, lib/ansible/plugins/lookup/file.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The conditional check 'lookup('file','/opt/app/installed')' failed. The error was: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /opt/app/installed"}
  - reported: https://github.com/RedHat-EMEA-SSA-Team/stc/issues/75
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /home/user/.ssh/id_rsa.pub"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 admin@laptop. could not locate file in lookup: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 admin@laptop"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ***

      TASK [Show it] ***
      [WARNING]: Unable to find '/etc/app/token' in expected paths (use -vvvvv to see
      paths)
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ lookup('file', '/etc/app/token') }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /etc/app/token. could not locate file in lookup: /etc/app/token"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ***

      TASK [Show it] ***
      [WARNING]: Unable to find '/etc/ansible/token' in expected paths (use -vvvvv to
      see paths)
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ lookup('file', '/etc/ansible/token') }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /etc/ansible/token. could not locate file in lookup: /etc/ansible/token"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'file' failed: Unable to access the file '': An error occurred while trying to read the file '/home/ci/project': [Errno 21] Is a directory: '/home/ci/project'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'file' failed: Unable to access the file '/tmp': An error occurred while trying to read the file '/tmp': [Errno 21] Is a directory: '/tmp'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while templating '{{ lookup('template','other/x.j2') }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while running the lookup plugin 'template'. Error was a <class 'ansible.errors.AnsibleError'>, original message: the template file other/x.j2 could not be found for the lookup. the template file other/x.j2 could not be found for the lookup"}
  - reported: https://github.com/ansible/ansible/issues/31687
    log: |
      TASK [strings : insert Line in setStartEnv to node cluster get group of Rules] ***
       [WARNING]: Unable to find '/app/install/base-cluster/hostname.txt' in expected paths.

      fatal: [172.16.20.24]: FAILED! => {"failed": true, "msg": "An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /app/install/base-cluster/hostname.txt"}
  - reported: https://github.com/gshipley/installcentos/issues/96
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "AnsibleError: An unhandled exception occurred while templating '{{ lookup('file', openshift_master_htpasswd_file) | oo_htpasswd_users_from_file if openshift_master_htpasswd_file is defined else l_osm_htpasswd_users_none }}'. Error was a <class 'ansible.errors.AnsibleError'>, original message: An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: /etc/origin/master/htpasswd"}
near_misses:
  - like: first-found-no-file
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ lookup('file', 'deploy.pub') }}"
  fixed:
    files:
      files/deploy.pub: |
        ssh-ed25519 AAAA deploy
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [WARNING]: Unable to find 'deploy.pub' in expected paths (use -vvvvv to see
      paths)
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'file'. Error was a <class 'ansible.errors.AnsibleError'>, original message: could not locate file in lookup: deploy.pub. could not locate file in lookup: deploy.pub"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'file' failed: Unable to access the file 'deploy.pub': File not found. Use -vvvvv to see paths searched.

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': The lookup plugin 'file' failed: Unable to access the file 'deploy.pub': File not found. Use -vvvvv to see paths searched.
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ lookup('file', 'deploy.pub') }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'file' failed: Unable to access the file 'deploy.pub': File not found. Use -vvvvv to see paths searched."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
