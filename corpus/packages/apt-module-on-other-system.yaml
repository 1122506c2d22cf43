schema: 1
id: apt-module-on-other-system
title: The apt module ran on a host that has no apt
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - '\[Errno 2\] No such file or directory'
    - 'Error executing command'
    - 'Failed to find required executable "?apt-get'
    - 'apt-get: (?:command )?not found'
  # Python 2 names no file, and newer modules leave the missing program out of `cmd`.
  jq: >-
    (.rc == 2 and (.cmd | tostring | test("^(/usr/bin/)?apt-get |^(None )?update$|^None .*Dpkg::Options")))
    or (tostring | test("directory: b?.(/usr/bin/)?apt-get|executable .{0,2}apt-get|apt-get: (command )?not found"))
cause: >-
  The task found no `apt-get` on %{host}, so most likely it uses the apt module on a system that is not Debian or Ubuntu. A wrong `pkg_mgr`
  fact does the same, as does running on the wrong machine: `localhost` is the controller, such as a Mac or an AWX container. On a Debian host, check that
  `environment` has not replaced PATH.
fix:
  - do: 'Use the module that picks the host''s own manager; package names may differ:'
    yaml: |
      - ansible.builtin.package:
          name: PACKAGE
  - do: 'Or limit the task with `when: ansible_facts.os_family == ''Debian''`.'
  - do: If it already uses `package`, run with `--flush-cache`, and remove any `ansible_pkg_mgr` that you set.
causes:
  # The module builds this command only after it has imported python3-apt.
  - when: {command: '^None .*Dpkg::Options'}
    confidence: medium
    title: apt-get is not on the task's PATH
    cause: '%{host} has apt, but `apt-get` is not on the task''s PATH. Most often an `environment` block has replaced PATH.'
    fix:
      - do: 'Keep the system''s folders in it:'
        yaml: |
          environment:
            PATH: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "[Errno 2] No such file or directory: b'apt-get'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/ansible/awx/issues/3204
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - source: ansible-core 2.20.3, module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"apt-get\" in paths: /usr/sbin:/usr/bin:/sbin:/bin"}
  - source: ansible-base 2.10.5, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: b'None'", "cmd": "None -y -o Dpkg::Options::=--force-confdef -o Dpkg::Options::=--force-confold install nginx", "rc": 2}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/10037
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: b'apt-get': b'apt-get'", "cmd": "apt-get update", "rc": 2}
  - source: ansible-core 2.20.3, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "Error executing command.", "rc": 2}
  - source: bash 5.2.15
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/bash: line 1: apt-get: command not found"}
near_misses:
  - like: executable-not-found
  - like: python-apt-missing
