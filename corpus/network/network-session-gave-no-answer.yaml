schema: 1
id: network-session-gave-no-answer
title: The device's session returned nothing to the module
confidence: medium
match:
  pattern: 'Unable to decode JSON from response to (?P<call>\w+)\([\s\S]{0,600}Received ''+None'''
cause: >-
  This is not about JSON from the device: Ansible's background connection failed during `%{call}`
  and returned nothing. With older modules (Aruba, AireOS, SR OS) it hides a failed login, an
  unknown host key or a prompt that was not recognised, or the module does not fit the installed
  ansible.netcommon.
fix:
  - do: >-
      Get the real error from Ansible's log file:
    run: ANSIBLE_LOG_PATH=ansible.log ansible-playbook -vvvv site.yml
  - do: >-
      Log in once with `ssh` as the same user, to record the host key and to see any second login
      prompt or banner.
  - do: >-
      Upgrade the platform's collection and ansible.netcommon together, or send the command with
      `ansible.netcommon.cli_command`, which reports the real error.
references:
  - https://github.com/ansible-collections/community.network/issues/597
  - https://github.com/aruba/aos-switch-ansible-collection/issues/85
  - https://github.com/ansible-collections/ansible.netcommon/issues/301
examples:
  - reported: https://github.com/ansible-collections/ansible.netcommon/issues/301
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "unable to retrieve current config", "stderr": "Unable to decode JSON from response to exec_command(show running-config). Received 'None'."}
near_misses:
  - source: ansible-core 2.20.3, lib/ansible/module_utils/connection.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to encode some variables as JSON for communication with the persistent connection helper. The original exception was: Object of type set is not JSON serializable"}
