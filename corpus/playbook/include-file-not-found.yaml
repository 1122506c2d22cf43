schema: 1
id: include-file-not-found
title: An included task file or playbook does not exist
confidence: medium
match:
  pattern:
    - 'Unable to retrieve file contents\.?\s+Could not find or access ''(?P<file>[^'']+)'''
    - 'Could not find or access ''(?P<file>[^'']*(?:/tasks/[^'']+|\.ya?ml))'' on the Ansible Controller\.$'
    - 'the file_name ''(?P<file>[^'']+)'' does not exist, or is not readable'
    - 'file could not read: (?P<file>\S+)'
unless:
  # copy and template say it in `msg`, where an include uses `reason`.
  - jq: '.msg // "" | tostring | contains("remote_src option") and (contains("Unable to retrieve") | not)'
values:
  base: {pattern: '([^/]+)$', in: file}
missing: {file: file}
cause: >-
  An include, an import or `-e @` names `%{base|a file}`, and it is not where Ansible looks. Most often the
  file was renamed, moved or never committed, or its relative path starts from another folder. The path in the message, `%{file}`, is only the last place
  tried.
fix:
  - do: >-
      Correct the path, which is relative to the including file or the role's tasks/; mind case and .yml
      against .yaml. To find the file:
    run: find . ~/.ansible/roles -iname %{base|FILE}
  - do: >-
      If it is nowhere, add it, delete the line that loads it, or use a release of the role that has it. From a handler or a nested
      include, start the path with `{{ role_path }}/tasks/`.
causes:
  - when: {value: {file: '^[^{]*\}'}}
    title: The include's path has a stray brace
    cause: The path `%{file}` holds a `}`. The template that builds it has one closing brace too many.
    fix:
      - do: Remove the extra `}` from the include's path.
  - when: {value: {file: '^/(?:(?:inventory|inventories|vars|group_vars|host_vars|tasks|roles|playbooks|defaults|files|environments)/.*|[^/]+)$'}}
    confidence: medium
    title: The file's path starts at the root
    cause: >-
      `%{file}` starts at the root of the file system. Most likely it is meant to lie in the project, and has a leading
      slash by mistake or after an empty variable.
    fix:
      - do: Drop the leading slash, or set the variable that stands before it.
      - do: In a container that expects the file there, mount it.
  - when: {value: {file: '(?:^|/)(?P<playbook>(?P<collection>\w+\.\w+)\.\w+)$'}}
    unless: {value: {file: '\.(?:ya?ml|json|j2|txt|vault|enc)$'}}
    confidence: medium
    title: A collection's playbook was not found
    cause: >-
      `%{playbook}` names a playbook in the collection %{collection}. That collection is not installed, or its version has no such
      file in playbooks/, so Ansible tried the name as a local file.
    fix:
      - do: 'Install or upgrade the collection:'
        run: ansible-galaxy collection install --upgrade %{collection}
      - do: Check that the playbook is in the collection's own playbooks/ folder. Such names need ansible-core 2.11 or later.
  - when: {value: {file: '(?:^|[/_-])(?:debian|ubuntu|redhat|rhel|centos|rocky|alma\w*|fedora|amazon|oracle\w*|suse|sles|opensuse|archlinux|alpine|gentoo|darwin|macosx|freebsd|openbsd|windows|raspbian|kali|deepin|manjaro|pop!_os|elementary|zorin|devuan|linux ?mint)[^/]*$'}}
    confidence: medium
    cause: >-
      The role includes a task file for each OS, and this copy of it has no `%{base}`: that file was never
      written or committed, or the host's OS is not supported. The folder in the message is only the last place tried.
    fix:
      - do: Use a version of the role that has the file, or add it to its tasks/, starting from the closest one.
      - do: If the file is there, start the include's path with `{{ role_path }}/tasks/`, or upgrade an old Ansible.
  - when: {value: {base: '^(?:[\w-]+[_.-])?(?:vars|variables|secrets?|vault|credentials|passwords|settings|globals)\.(?:ya?ml|json)$'}}
    unless: {value: {file: /tasks/}}
    confidence: medium
    cause: >-
      `%{file}` is not on the controller. By its name it holds your own settings or secrets, which projects
      keep out of git and expect you to create.
    fix:
      - do: >-
          Create it from the sample that the project's README names. If you have, run from the project's
          folder or correct the path.
probes:
  - {ask: file, with: {name: '%{file}'}}
  - {ask: overridden-name, with: {name: '%{file}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/dataloader.py
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/plugins/strategy/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"reason": "Could not find or access '/home/ci/project/nope.yml' on the Ansible Controller."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=182  changed=5    unreachable=0    failed=1    skipped=0    rescued=0    ignored=162
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "include": "nope.yml", "reason": "Could not find or access '/home/ci/project/nope.yml' on the Ansible Controller: Unable to retrieve file contents.\nCould not find or access '/home/ci/project/nope.yml' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option: [Errno 2] No such file or directory: '/home/ci/project/nope.yml'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=182  changed=4    unreachable=0    failed=1    skipped=0    rescued=0    ignored=174
  - source: ansible 2.2.3.0, lib/ansible/parsing/dataloader.py
    log: |
      ERROR! the file_name '/srv/tasks/setup.yml' does not exist, or is not readable
  - source: ansible 1.9.6, lib/ansible/utils/__init__.py
    log: |
      ERROR: file could not read: /srv/tasks/setup.yml
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unable to retrieve file contents
      Could not find or access '/home/ci/project/acme.tools.deploy' on the Ansible Controller.
  - source: ansible-core 2.14.18, lib/ansible/parsing/dataloader.py
    log: |
      ERROR! Unable to retrieve file contents
      Could not find or access '/home/ci/project/vars.prod.yml' on the Ansible Controller.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"reason": "Could not find or access '/home/ci/project/setup-Archlinux.yml' on the Ansible Controller."}
  - reported: https://github.com/mrlesmithjr/ansible-manage-ssh-keys/issues/1
    log: |
      fatal: [web1]: FAILED! => {"failed": true, "msg": "ERROR! the file_name '/home/user/site/item[1]' does not exist, or is not readable"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unable to retrieve file contents
      Could not find or access '/tmp/site/secrets.yml' on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option
  - recorded: ansible-core 2.14.18
    log: |
      TASK [include_tasks] ***
      fatal: [localhost]: FAILED! => {"reason": "Could not find or access '/home/ci/project/Debian}.yml' on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      ERROR! Unable to retrieve file contents
      Could not find or access '/inventory/variables.yaml' on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option
near_misses:
  - like: vars-file-not-found
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access '/nope/a.yml' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unexpected AnsibleActionFail error: Could not find or access '/nope/a.yml' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [include_vars] ***
      fatal: [localhost]: FAILED! => {"ansible_facts": {}, "ansible_included_var_files": [], "changed": false, "message": "Could not find or access 'db.yml'\nSearched in:\n\t/home/ci/project/vars/db.yml\n\t/home/ci/project/db.yml\n\t/home/ci/project/vars/db.yml\n\t/home/ci/project/db.yml on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - import_tasks: steps.yml
  fixed:
    files:
      steps.yml: |
        - debug:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! Unable to retrieve file contents
      Could not find or access '/home/ci/project/steps.yml' on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: Unable to retrieve file contents.
      Could not find or access '/home/ci/project/steps.yml' on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option: [Errno 2] No such file or directory: '/home/ci/project/steps.yml'
