schema: 1
id: module-sent-to-management-controller
title: A Python module was sent to a management controller's command line
confidence: high
match:
  pattern: 'status_tag ?: COMMAND PROCESSING FAILED'
unless:
  # `raw` does not send a module, so there the command itself was refused.
  - text: non-zero return code
cause: >-
  Ansible logged in to %{host} over SSH to run the module there, and met the command line of an iDRAC or iLO, which has no shell or
  Python. Modules for such a device run on the controller and call its API.
fix:
  - do: 'Run the play on the controller, and give the device''s address in the module''s options:'
    yaml: |
      connection: local
      gather_facts: false
      become: false
references:
  - https://github.com/dell/dellemc-openmanage-ansible-modules/issues/48
examples:
  - reported: https://github.com/dell/dellemc-openmanage-ansible-modules/issues/1
    log: |
      "module_stdout": "\rcmdstat\r\n\r\tstatus       : 2\r\n\r\tstatus_tag   : COMMAND PROCESSING FAILED\r\n\r\terror        : 252\r\n\r\terror_tag    : COMMAND SYNTAX ERROR\r\n",
          "msg": "MODULE FAILURE",
          "rc": 0
near_misses:
  - source: ansible-core 2.14.18, plugins/action/raw.py
    log: |
      fatal: [idrac1]: FAILED! => {"msg": "non-zero return code", "rc": 2, "stdout": "status_tag   : COMMAND PROCESSING FAILED"}
