schema: 1
id: idrac-unreachable
title: A Dell module could not open a session with the iDRAC
confidence: medium
match:
  pattern:
    - 'Unable to communicate with iDRAC (?P<address>[\w.:-]*\w)'
    - 'Could not find device driver for iDRAC(?: with IP Address: (?P<address>[\w.:-]*\w))?'
cause: >-
  The module got no session with %{address|the iDRAC} and hides why. A refused login or certificate, an unreachable or
  just changed address and an unsupported iDRAC generation all give this text, so test it first.
fix:
  - do: 'Tell these apart from the machine that runs the task:'
    run: 'curl -i -u USER https://%{address|ADDRESS}/redfish/v1/Systems'
  - do: >-
      For a certificate error, set `ca_path`. If curl works, upgrade dellemc.openmanage or use a
      Redfish-based module such as `idrac_attributes`.
references:
  - https://github.com/dell/dellemc-openmanage-ansible-modules/issues/1054
  - https://github.com/dell/dellemc-openmanage-ansible-modules/issues/296
  - https://github.com/dell/dellemc-openmanage-ansible-modules/pull/269
examples:
  - reported: https://github.com/dell/dellemc-openmanage-ansible-modules/issues/1054
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to communicate with iDRAC 192.0.2.82. This may be due to one of the following: Incorrect username or password, unreachable iDRAC IP or a failure in TLS/SSL handshake."}
  - reported: https://github.com/dell/dellemc-openmanage-ansible-modules/issues/241
    log: |
      Could not find device driver for iDRAC with IP address: <ip address>
near_misses:
  - like: nvidia-driver-not-loaded
