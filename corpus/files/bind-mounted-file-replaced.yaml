schema: 1
id: bind-mounted-file-replaced
title: A bind-mounted file cannot be replaced by renaming
confidence: high
modules: [copy, template, lineinfile, hostname]
match:
  pattern: '(?:Unable to make|Unable to rename file|Could not replace|Failed to replace).{0,400}Resource busy'
values:
  file: {pattern: '(?:into to|busy: [bu]?''[^'']+'' ->) [bu]?''?([^\s'',]+)'}
cause: >-
  Ansible updates a file by renaming a new copy over it, and %{?file:`%{file}`}%{!file:this file} is
  a mount point. Docker and Podman bind-mount `/etc/hosts`, `/etc/hostname` and `/etc/resolv.conf`
  into every container.
fix:
  - do: 'Let the module write in place when renaming fails:'
    yaml: |
      unsafe_writes: true
  - do: >-
      Or set the value when the container is created (`--add-host`, `--hostname`, `--dns`), and skip
      the task there.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
examples:
  - reported: https://github.com/bertvv/ansible-role-hosts/issues/9
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "6ee6669db6fdc9aebbfea1ff6919ae2ab707ed38", "msg": "Unable to make b'/root/.ansible/tmp/ansible-tmp-1728935999.9977589-156-270216631052827/.source' into to /my_hosts_file, failed final rename from b'/.ansible_tmp592vn342my_hosts_file': [Errno 16] Resource busy: b'/.ansible_tmp592vn342my_hosts_file' -> b'/my_hosts_file'"}
near_misses:
  - like: device-busy
proof:
  setup: |
    touch /srv/hosts
    mount --bind /srv/hosts /etc/hosts
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.lineinfile:
              path: /etc/hosts
              line: 127.0.0.1 app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.lineinfile:
              path: /etc/hosts
              line: 127.0.0.1 app
              unsafe_writes: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.lineinfile] **********************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: [Errno 16] Device or resource busy: b'/etc/.ansible_tmpdj1xy436hosts' -> b'/etc/hosts'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to make /root/.ansible/tmp/ansible-tmp-1798230829.6928656-51-253149917682413/tmpvep85a4m into to /etc/hosts, failed final rename from b'/etc/.ansible_tmpdj1xy436hosts': [Errno 16] Device or resource busy: b'/etc/.ansible_tmpdj1xy436hosts' -> b'/etc/hosts'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.lineinfile] **********************************************
      [ERROR]: Task failed: Module failed: Unable to make '/root/.ansible/tmp/ansible-tmp-1798230831.8705673-76-191830970277217/tmp338fwk4c' into to '/etc/hosts', failed final rename from '/etc/.ansible_tmpvu38f4juhosts': [Errno 16] Device or resource busy: b'/etc/.ansible_tmpvu38f4juhosts' -> b'/etc/hosts'

      Task failed: Module failed: Unable to make '/root/.ansible/tmp/ansible-tmp-1798230831.8705673-76-191830970277217/tmp338fwk4c' into to '/etc/hosts', failed final rename from '/etc/.ansible_tmpvu38f4juhosts'.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.lineinfile:
              ^ column 7

      <<< caused by >>>

      [Errno 16] Device or resource busy: b'/etc/.ansible_tmpvu38f4juhosts' -> b'/etc/hosts'

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: Unable to make '/root/.ansible/tmp/ansible-tmp-1798230831.8705673-76-191830970277217/tmp338fwk4c' into to '/etc/hosts', failed final rename from '/etc/.ansible_tmpvu38f4juhosts': [Errno 16] Device or resource busy: b'/etc/.ansible_tmpvu38f4juhosts' -> b'/etc/hosts'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
