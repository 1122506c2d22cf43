schema: 1
id: network-needs-enable
title: The command needs enable mode on the device
confidence: medium
match:
  pattern:
    - 'operation requires privilege escalation'
    - '\(privileged mode required\)'
    - 'Invalid input detected at ''\^'' marker\. [\w./:-]+>'
    - '^(?:Task failed: Module failed: )?unable to enter configuration mode'
unless:
  # The session was gone before that.
  - text: socket_path does not exist
values:
  invalid: {pattern: '(Invalid input detected)'}
cause: >-
  The session is still in user mode (a `>` prompt), where the device refuses to show or change its
  configuration.%{?invalid: A mistyped command gets the same answer.}
fix:
  - do: "Have Ansible enter enable mode, in the device's inventory group:"
    yaml: |
      ansible_become: true
      ansible_become_method: enable
      ansible_become_password: "{{ vault_enable_password }}"
  - do: Or give the account privilege level 15.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/network/user_guide/network_debug_troubleshooting.rst
  - https://github.com/ansible/ansible/issues/53322
  - https://github.com/ansible/ansible/issues/24411
examples:
  - reported: https://github.com/ansible/ansible/issues/24411
    log: |
      fatal: [SW01]: FAILED! => {"changed": false, "failed": true, "msg": "unable to retrieve current config", "stderr": "show running-config\r\n             ^\r\n% Invalid input detected at '^' marker.\r\n\r\nSwitch>"}
  - source: ansible.netcommon 8.4.0, plugins/plugin_utils/cliconf_base.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "operation requires privilege escalation"}
  - source: ansible-documentation at ef72400cc2, docs/docsite/rst/playbook_guide/playbooks_privilege_escalation.rst
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid input (privileged mode required)"}
  - source: ansible-documentation at ef72400cc2, network_debug_troubleshooting.rst
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "unable to enter configuration mode"}
near_misses:
  - like: network-enable-failed
  - like: network-command-rejected
  - reported: https://github.com/Dell-Networking/ansible-dellos-examples/issues/8
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "err": "socket_path does not exist or cannot be found", "msg": "unable to enter configuration mode"}
