schema: 1
id: network-device-over-plain-ssh
title: A network device was treated as a Unix host
confidence: medium
match:
  pattern:
    - 'Line has invalid autocommand'
    - '(?:syntax error|expected end of command|bad command name \S+) \(line 1 column \d+\)/(?:\.ansible|AnsiballZ|ansible-tmp)'
    - 'Syntax error while parsing ''/bin/sh'
    - 'Syntax error on line stdin:\d+ "/bin/sh -c'
    - '^/usr/bin/python[\d.]*: Operation not permitted'
cause: >-
  Ansible logged in with the ordinary ssh connection and tried to run a shell or Python there, which
  a router's or switch's command line does not allow. Network modules must run on the controller and
  talk to the device from there.
fix:
  - do: >-
      Set the connection in the device's inventory group (`ansible.netcommon.netconf` for Junos). An
      `ansible_connection: ssh` there overrides the play's `connection`:
    yaml: |
      ansible_connection: ansible.netcommon.network_cli
      ansible_network_os: cisco.ios.ios
  - do: >-
      For modules that take their own `host` or `provider`, use `connection: local` and
      `gather_facts: false`.
  - do: 'Use the platform''s modules; `ping`, `shell` and `copy` need a Unix host.'
references:
  - https://github.com/Juniper/ansible-junos-stdlib/issues/240
  - https://github.com/ansible/ansible-modules-core/issues/3332
  - https://github.com/ansible-collections/community.network/issues/14
  - https://github.com/ansible/ansible/issues/75203
examples:
  - reported: https://github.com/Juniper/ansible-junos-stdlib/issues/240
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "failed": true, "invocation": {"module_name": "junos_install_config"}, "module_stderr": "/usr/bin/python: Operation not permitted\n", "module_stdout": "", "msg": "MODULE FAILURE"}
  - reported: https://github.com/ansible/ansible-modules-core/issues/3332
    log: |
      Line has invalid autocommand "/bin/sh -c 'show ver && sleep 0'"Connection to 192.0.2.3 closed by remote host.
  - source: ansible-core 2.20.3, lib/ansible/plugins/action/__init__.py, with RouterOS's answer in ntc-templates at d0bc5a48, tests/mikrotik_routeros
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "Failed to create temporary directory. Failed command was: ( umask 77 && mkdir -p \"` echo bad command name bin (line 1 column 2)/.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.20.3, lib/ansible/plugins/action/__init__.py, with NX-OS's answer in napalm at ee70e634, test/nxapi_plumbing/mocked_data
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "Failed to create temporary directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\" ), exited with result 16, stdout output: Syntax error while parsing '/bin/sh -c'\n\nCmd exec error.", "unreachable": true}
  - reported: https://github.com/ansible-collections/dellemc.os10/issues/131
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Syntax error on line stdin:1 \"/bin/sh -c 'echo ~admin && sleep 0'\": Unknown command.", "unreachable": true}
near_misses:
  - like: network-command-rejected
  - like: ownership-change-refused
