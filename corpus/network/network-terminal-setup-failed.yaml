schema: 1
id: network-terminal-setup-failed
title: Ansible could not turn off paging on the device
confidence: medium
match:
  pattern: 'unable to set terminal parameters'
cause: >-
  Right after login Ansible sends commands such as `terminal length 0`, and the device refused them. Most
  often `ansible_network_os` does not fit the device, as when an ASA or a small-business switch is set as
  ios.
fix:
  - do: >-
      Set the platform that fits, such as cisco.asa.asa or community.ciscosmb.ciscosmb, or allow
      those commands in the AAA rules. If it fits, upgrade its collection, which may not know this mode, such as SD-WAN.
  - do: >-
      Log in as the same user, see that it lands in the normal CLI, and try `terminal length 0` and
      `terminal width 512`.
references:
  - https://github.com/ansible-collections/cisco.ios/blob/v11.3.0/plugins/terminal/ios.py
examples:
  - source: cisco.ios 11.3.0, plugins/terminal/ios.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "unable to set terminal parameters"}
near_misses:
  - like: network-config-locked
