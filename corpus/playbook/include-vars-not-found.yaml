schema: 1
id: include-vars-not-found
title: include_vars cannot find its file
confidence: medium
modules: [include_vars]
match:
  pattern:
    - 'Could not find or access ''(?P<file>[^'']+)''\s+Searched in:\s+\S*/vars/'
    - 'Unable to find ''(?P<file>[^'']+\.ya?ml)'' in expected paths'
unless:
  # copy and template say it in `msg`; include_vars uses `message`.
  - jq: '(has("message") | not) and (.msg // "" | tostring | test("Could not find or access|in expected paths"))'
missing: {file: file}
cause: >-
  `include_vars` found no `%{file}` on the controller. The path is wrong, or the file was never created.
fix:
  - do: Create `%{file}` in the role's or playbook's vars/, or correct the path.
causes:
  - when: {value: {item: '^/.*/vars/[^/]+\.ya?ml$'}, jq: '$item | endswith($file) | not'}
    confidence: medium
    title: The task ignores the file that its loop found
    cause: The task's loop found `%{item}`, but `include_vars` is given `%{file}`, which does not exist, in place of that item.
    fix:
      - do: 'Write `include_vars: "{{ item }}"`, or upgrade the role.'
  - when: {value: {file: '[_-](?-i:NA|n/a)\.ya?ml$'}}
    confidence: medium
    title: Ansible could not tell the host's release
    cause: The role picks its variables by the host's release, which Ansible reports as `NA`, as on Amazon Linux 1 and rolling distributions. So it looks for `%{file}`, and has none.
    fix:
      - do: Upgrade the role and Ansible, or create `%{file}` in the role's vars/ from the file of the closest release.
  - when: {value: {file: '(?:^|[/_-])(?:Rocky|AlmaLinux)\.ya?ml$'}}
    confidence: medium
    title: The role has no variables for this Red Hat rebuild
    cause: >-
      The role picks its variables by the host's OS and has no `%{file}`. If it goes by the family, this Ansible is too old to know
      that the host's is RedHat; if by the distribution, this version of the role does not support it.
    fix:
      - do: Upgrade Ansible and the role. Until then, copy the role's `RedHat.yml` or `CentOS.yml` to `%{file}`.
  - when: {value: {file: '(?:^|[/_-])(?:debian|ubuntu|redhat|rhel|centos|rocky|alma\w*|fedora|amazon|oracle(?:linux)?|suse|sles|opensuse|arch(?:linux)?|alpine|darwin|macosx|freebsd|windows|raspbian|kali|pop|linux ?mint)(?:[^a-z/{}][^/{}]*)?$'}}
    title: The role has no variables for this platform
    cause: >-
      The role picks its variables by the host's OS and has no `%{file}`, so this version of it does not
      support that platform.
    fix:
      - do: Upgrade the role to a version that supports this operating system.
      - do: Or create `%{file}` in its vars/, starting from the closest one.
probes:
  - {ask: file, with: {name: '%{file}'}}
  - {ask: overridden-name, with: {name: '%{file}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/include_vars.py
  - https://github.com/ANXS/build-essential/issues/13
examples:
  - reported: https://github.com/geerlingguy/ansible-role-ntp/pull/117
    log: |
      fatal: [rockylinux8]: FAILED! => {"ansible_facts": {}, "ansible_included_var_files": [], "changed": false, "message": "Could not find or access 'Rocky.yml'\nSearched in:\n\t/Users/user/.ansible/roles/geerlingguy.ntp/vars/Rocky.yml"}
  - reported: https://github.com/ANXS/build-essential/issues/13
    log: |
      fatal: [web1]: FAILED! => {"ansible_facts": {}, "changed": false, "failed": true, "message": "Unable to find 'FreeBSD.yml' in expected paths."}
  - reported: https://github.com/nickpack/ansible-role-android-sdk/issues/15
    log: |
      failed: [localhost] (item=/galaxy-roles/nickp666.android-sdk/vars/default.yml) => {"ansible_facts": {}, "failed": true, "item": "/galaxy-roles/nickp666.android-sdk/vars/default.yml", "message": "Unable to find 'Debian.yml' in expected paths."}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/295
    log: |
      fatal: [web1]: FAILED! => {"ansible_facts": {}, "ansible_included_var_files": [], "changed": false, "message": "Could not find or access 'RedHat-NA.yml'\nSearched in:\n\t/home/user/.ansible/roles/geerlingguy.mysql/vars/RedHat-NA.yml\n\t/home/user/RedHat-NA.yml on the Ansible Controller."}
near_misses:
  - like: include-file-not-found
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access 'vars/a.j2'\nSearched in:\n\t/home/ci/project/templates/vars/a.j2\n\t/home/ci/project/vars/a.j2\n\t/home/ci/project/templates/vars/a.j2\n\t/home/ci/project/vars/a.j2 on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - include_vars: Debian.yml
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
      fatal: [localhost]: FAILED! => {"ansible_facts": {}, "ansible_included_var_files": [], "changed": false, "message": "Could not find or access 'Debian.yml'\nSearched in:\n\t/home/ci/project/vars/Debian.yml\n\t/home/ci/project/Debian.yml\n\t/home/ci/project/vars/Debian.yml\n\t/home/ci/project/Debian.yml on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [include_vars] ************************************************************
      [ERROR]: Task failed: Action failed: Unknown error.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - include_vars: Debian.yml
              ^ column 7

      fatal: [localhost]: FAILED! => {"ansible_facts": {}, "ansible_included_var_files": [], "changed": false, "message": "Could not find or access 'Debian.yml'\nSearched in:\n\t/home/ci/project/vars/Debian.yml\n\t/home/ci/project/Debian.yml\n\t/home/ci/project/vars/Debian.yml\n\t/home/ci/project/Debian.yml on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option", "msg": "Task failed: Action failed: Unknown error."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
