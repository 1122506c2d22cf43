schema: 1
id: python-interpreter-not-found
title: The target has no Python at the path that Ansible used
confidence: high
match:
  pattern:
    - 'The module interpreter ''(?P<interpreter>[^'']+)'' was not found'
    - you probably need to set the interpreter
    - '(?:sh|sudo|\d): (?P<interpreter>/\S*python[\d.]*): (?:not found|No such file or directory|command not found)'
    - '/usr/bin/env: .?(?P<interpreter>python[\d.]*).?: No such file or directory'
    - '(?:no such file or directory|command not found): (?P<interpreter>/\S*python[\d.]*)$'
unless:
  # A command or script of the user's that lacks Python is not Ansible's interpreter.
  - text: non-zero return code
  - command: '.'
  # Here Python exists, and the setting's argument is at fault.
  - pattern: '/env python[\d.]*(?:: not found|: No such file|'' was not found)'
  # An inventory script's own first line names this Python.
  - text: Inventory script
values:
  shown: {pattern: '(/\S*python[\d.]*): (?:not found|No such file|command not found)', default: '%{interpreter|}'}
missing: {program: shown}
cause: >-
  Modules run with %{shown|the configured Python} on %{host}, and it does not exist there. Current systems have only
  `python3`; a shell alias or a path from the controller does not count.
fix:
  - do: >-
      Point Ansible at the target's Python in the inventory, replacing any old
      `ansible_python_interpreter` or `interpreter_python` setting:
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: 'If the host has no Python at all, install it first with `raw`, in a play with `gather_facts: false`.'
  - do: For a network device or Windows, set `ansible_connection` and use that platform's modules.
    unless: {os_family: [debian, redhat, suse, alpine, arch, macos]}
causes:
  - when: {value: {shown: '^auto_legacy(?P<silent>_silent)?$'}}
    title: The interpreter setting names a discovery mode that was removed
    cause: ansible-core 2.21 removed the discovery mode `%{shown}`, and now takes that word for the path of a Python.
    fix:
      - do: Set `interpreter_python` or `ansible_python_interpreter` to `auto%{silent|}` instead.
  - when: {pattern: '(?P<other>/\S*bin/(?:ruby|perl|bash|php|node)): (?:not found|No such file)', value: {shown: '^$'}}
    title: The module's own interpreter is missing
    cause: This module is not written in Python. Its `#!` line names %{other}, which %{host} does not have.
    fix:
      - do: Install that interpreter in an earlier task, or give its path in `ansible_NAME_interpreter`, such as `ansible_ruby_interpreter`.
  # Ansible's own failure to start a module has module_stderr, and another msg.
  - when: {jq: '.module_stderr == null and (.msg // "" | tostring | test("^/bin/\\w*sh: [^\n]*env[^/]*/"))'}
    confidence: medium
    title: A command's virtualenv is missing or broken
    cause: >-
      The task passes on the error of a command that runs %{shown}, which does not exist on %{host}. That virtualenv was never
      created, or its link to the system's Python broke in an upgrade.
    fix:
      - do: Delete what is left of the virtualenv, and run the role or installer that creates it again.
  - when: {os_family: windows}
    confidence: medium
    title: A module for Linux ran on Windows
    cause: '%{host} is a Windows host, and the task uses a Python module, which cannot run there.'
    fix:
      - do: Use the `win_` module for the job, or delegate the task to localhost.
  - when: {value: {host: 'openwrt|coreos|flatcar'}}
    confidence: medium
    title: The target's system comes without Python
    cause: '%{host} looks like OpenWrt, CoreOS or Flatcar, which come without Python, so no ordinary module can run there.'
    fix:
      - do: 'Set `gather_facts: false`, and install Python with `raw` (`opkg install python3` on OpenWrt, `rpm-ostree install python3` on CoreOS), or use only `raw` and roles that need none.'
  - when: [{warning: 'No python interpreters found'}, {value: {shown: '^/usr/bin/python3$'}}]
    title: The target has no Python 3
    cause: >-
      %{host} has no Python 3 that Ansible can find. Minimal images have none, and CentOS 7 has only Python 2,
      which ansible-core dropped in 2.17.
    fix:
      - do: 'Install Python 3 first with `raw`, in a play with `gather_facts: false`:'
        when: {os_family: redhat}
        yaml: |
          - ansible.builtin.raw: yum install -y python3
            become: true
      - do: >-
          Install Python 3 first with `raw` and the host's package manager, in a play with
          `gather_facts: false`:
        unless: {os_family: redhat}
        yaml: |
          - ansible.builtin.raw: apt-get update && apt-get install -y python3
            become: true
      - do: >-
          If it has Python at another path, set `ansible_python_interpreter` to that. For Python 2.7 or
          3.6, use ansible-core 2.16.
  - when: {value: {shown: 'env[^/]*/|/(?:Users|home|homebrew|Cellar|hostedtoolcache|pipx)/|conda'}}
    confidence: medium
    title: The interpreter setting names a virtualenv or another machine's Python
    cause: >-
      `ansible_python_interpreter` names %{shown}, which does not exist on %{host}. Either it is the controller's Python, set for all
      hosts, or a virtualenv that has not been created there yet.
    fix:
      - do: 'Set that path only for the hosts that have it, and after the task that creates it. For this one, use:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
  - when: {value: {shown: '^/usr/local/|^/opt/|python3\.\d+$|platform-python'}}
    confidence: medium
    title: The interpreter setting names a Python that this host lacks
    cause: >-
      Modules are set to run with %{shown}, and the machine that runs this one has no such file. That is %{host}, or the controller if
      the task has `connection: local`, which keeps the remote host's path. The path comes from `ansible_python_interpreter`, or from
      facts that were found on another host or before an upgrade.
    fix:
      - do: 'Set it to the Python that this machine has, in the inventory, wherever the role sets it, or in a local task''s `vars`:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: If the play needs that very Python, install it before the setting takes effect. Drop cached facts with `--flush-cache`.
      - do: If the file is there, it is a broken link or was built for another C library (musl or glibc); install a build for this host.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/reference_appendices/interpreter_discovery.rst
examples:
  - reported: https://github.com/vmware-archive/tgik/pull/283
    log: |
      fatal: [etcd-lb0]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python: not found\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 127}
  - recorded: GNU coreutils 9.1
    log: |
      /usr/bin/env: 'python': No such file or directory
  - recorded: ansible-core 2.14.18, zsh 5.9
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "zsh:1: no such file or directory: /usr/local/bin/python3.9\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "/bin/sh: 1: /usr/bin/python3: not found\r\n", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [win01] *******************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [win01]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python: not found\n", "module_stdout": "", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /opt/app/venv/bin/python: not found\n", "module_stdout": "", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python3.6: not found\n", "module_stdout": "", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/64e9d892727777762b8ecfa9b232ecbda1745c9d
    log: |
      fatal: [host1]: FAILED! => {"module_stderr": "/bin/sh: 1: auto_legacy_silent: not found\n", "msg": "The module interpreter 'auto_legacy_silent' was not found.", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "/bin/sh: 1: /usr/bin/ruby: not found\n", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/splunk/attack_range/issues/1017
    log: |
      TASK [phantom : Change mirror to vault.centos.org] ***
      [WARNING]: No python interpreters found for host ar-phantom-attack-range-key-
      pair-ar (tried ['python3.12', 'python3.11', 'python3.10', 'python3.9',
      'python3.8', 'python3.7', '/usr/bin/python3', 'python3'])
      fatal: [ar-phantom-attack-range-key-pair-ar]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3"}, "changed": false, "module_stderr": "Shared connection to 192.0.2.1 closed.\r\n", "module_stdout": "/bin/sh: /usr/bin/python3: No such file or directory\r\n", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}

      PLAY RECAP ***
      ar-phantom-attack-range-key-pair-ar : ok=1    changed=0    unreachable=0    failed=1    skipped=2    rescued=0    ignored=0

      Ansible failed to complete successfully. Any error output should be
      visible above. Please fix these errors and try again.
      2024-12-10 09:59:42,214 - ERROR - attack_range - vagrant failed to build
  - reported: https://github.com/saltyorg/Saltbox/issues/177
    log: |
      TASK [dns : Cloudflare | Add DNS Record | Print Failure Output] ***
      Wednesday 01 November 2023  19:39:16 +0100 (0:00:00.169)       0:00:13.455 ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "/bin/sh: 1: /srv/cloudflare/venv/bin/python3: not found"}
  - reported: https://github.com/roots/trellis/issues/1525
    log: |
      TASK [deploy : Clone project files] ***
      <192.0.2.8> ESTABLISH LOCAL CONNECTION FOR USER: runner
      fatal: [production]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python3.8: not found\n", "module_stdout": "", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/gekmihesg/ansible-openwrt/issues/49
    log: |
      TASK [Gathering Facts] ***
      fatal: [openwrt]: FAILED! => changed=false
        ansible_facts: {}
        failed_modules:
          ansible.legacy.setup:
            ansible_facts:
              discovered_interpreter_python: /usr/bin/python
            failed: true
            module_stderr: |-
              /bin/sh: /usr/bin/python: not found
            module_stdout: ''
            msg: |-
              The module failed to execute correctly, you probably need to set the interpreter.
              See stdout/stderr for the exact error
            rc: 127
            warnings:
            - No python interpreters found for host openwrt (tried ['python3.10', 'python3.9', 'python3.8', 'python3.7', 'python3.6', 'python3.5', '/usr/bin/python3', '/usr/libexec/platform-python', 'python2.7', '/usr/bin/python', 'python'])
        msg: |-
          The following modules failed to execute: ansible.legacy.setup
near_misses:
  - like: target-python-too-old
  - like: python-interpreter-has-arguments
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 127, "stderr": "/root/.ansible/tmp/ansible-tmp-1798677597.1072958-1597-161842175775025/run.sh: 2: /usr/bin/python2: not found\n", "stderr_lines": ["/root/.ansible/tmp/ansible-tmp-1798677597.1072958-1597-161842175775025/run.sh: 2: /usr/bin/python2: not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/usr/bin/python2 app.py || true", "delta": "0:00:00.035063", "end": "2026-12-31 00:39:58.555316", "failed_when_result": true, "msg": "", "rc": 0, "start": "2026-12-31 00:39:58.520253", "stderr": "/bin/sh: 1: /usr/bin/python2: not found", "stderr_lines": ["/bin/sh: 1: /usr/bin/python2: not found"], "stdout": "", "stdout_lines": []}
  - like: inventory-script-cannot-start
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python2.7
        tasks:
          - ansible.builtin.ping:
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - ansible.builtin.ping:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python2.7: not found\n", "module_stdout": "", "msg": "The module failed to execute correctly, you probably need to set the interpreter.\nSee stdout/stderr for the exact error", "rc": 127}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Action failed: The module interpreter '/usr/bin/python2.7' was not found.

      Task failed: Action failed.
      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python2.7
      5   tasks:
      6     - ansible.builtin.ping:
              ^ column 7

      <<< caused by >>>

      The module interpreter '/usr/bin/python2.7' was not found. Consider overriding the configured interpreter path for this host. See stdout/stderr for the returned output.

      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: /usr/bin/python2.7: not found\n", "module_stdout": "", "msg": "The module interpreter '/usr/bin/python2.7' was not found.", "rc": 127}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
