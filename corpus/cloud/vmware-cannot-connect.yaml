schema: 1
id: vmware-cannot-connect
title: The vCenter or ESXi API cannot be reached or is not trusted
confidence: medium
match:
  pattern:
    - 'Unable to connect to vCenter or ESXi API at (?P<address>\S+)'
    - 'Unknown error while connecting to vCenter or ESXi API at (?P<address>[^\s:]+)'
values:
  tls: {pattern: '(certificate.verify.failed)'}
cause: >-
  The module could not connect to %{address}. %{?tls:Its certificate comes from vCenter's own CA,
  which the machine that runs the task does not trust.}%{!tls:`hostname` is wrong, or the machine
  that runs the task has no DNS, route or proxy to it.}
fix:
  - do: >-
      Add the CA from https://%{address}/certs/download.zip to that machine's trust store; in a lab,
      set `validate_certs: false`.
    if: tls
  - do: >-
      Give `hostname` as a bare name with no https://, add `delegate_to: localhost`, and test:
    run: curl -I https://%{address}/sdk
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/module_utils/vmware.py
examples:
  - source: community.vmware 6.2.0, plugins/module_utils/vmware.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to connect to vCenter or ESXi API at vcenter.example.com on TCP/443: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"}
  - source: community.vmware 6.2.0, plugins/module_utils/vmware.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unknown error while connecting to vCenter or ESXi API at vcenter.example.com:443 : [Errno -2] Name or service not known"}
near_misses:
  - like: vmware-login-failed
