schema: 1
id: network-scp-server-off
title: The device has no SCP server running
confidence: medium
match:
  pattern: 'SCP file transfers are not enabled'
cause: NAPALM sends the configuration as a file over SCP, and the device's SCP server is off.
fix:
  - do: 'Send `ip scp server enable` first, or set `inline_transfer: true` in `optional_args`.'
references:
  - https://github.com/napalm-automation/napalm/blob/ee70e63455/napalm/ios/ios.py
examples:
  - source: napalm at ee70e634, napalm/ios/ios.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "cannot load config: SCP file transfers are not enabled. Configure 'ip scp server enable' on the device."}
near_misses:
  - like: network-needs-enable
