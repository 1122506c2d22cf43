schema: 1
id: linchpin-libvirt-role-bug
title: linchpin's libvirt role tripped over its own variables
confidence: medium
match:
  pattern:
    - '''cloud_config_used'' is undefined'
    - 'list object has no element \d+ The error appears to (?:be|have been) in ''[^'']*linchpin/provision/roles/libvirt'
    - 'Unable to parse URI \{u?'''
cause: >-
  linchpin's own libvirt role read a variable before setting it, or took the wrong position of a
  loop item. Each of these was reported as a bug in one release (`cloud_config_used` exists only in
  1.10.0), so the PinFile is probably fine.
fix:
  - do: 'Upgrade linchpin:'
    run: pip install --upgrade 'linchpin>=2.0.1'
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/issues/416
  - https://github.com/CentOS-PaaS-SIG/linchpin/issues/1616
  - https://github.com/CentOS-PaaS-SIG/linchpin/issues/1023
examples:
  - reported: https://github.com/CentOS-PaaS-SIG/linchpin/issues/1616
    log: |
      AnsibleUndefinedVariable: 'cloud_config_used' is undefined
  - reported: https://github.com/CentOS-PaaS-SIG/linchpin/issues/1023
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: list object has no element 1\n\nThe error appears to have been in '/tmp/linchpin/.venv/lib/python2.7/site-packages/linchpin/provision/roles/libvirt/tasks/provision_libvirt_node.yml': line 376, column 3, but may\nbe elsewhere in the file depending on the exact syntax problem."}
  - source: libvirt 9.0.0, libvirt.so.0
    log: |
      fatal: [host1]: FAILED! => {"msg": "internal error: Unable to parse URI {u'name': u'node'}"}
near_misses:
  - like: linchpin-libvirt-needs-field
