schema: 1
id: linchpin-role-variable-undefined
title: One of linchpin's own roles reads a variable that it never set
confidence: medium
match:
  pattern: 'The task includes an option with an undefined variable\. The error was: ''(?P<name>\w+)'' is undefined[^/]{0,120}[^''\n]*linchpin/provision/roles/(?P<provider>\w+)/'
unless:
  # That one is a known bug with its own entry.
  - pattern: 'cloud_config_used'
cause: >-
  `%{name}` belongs to linchpin's %{provider} role, not to your inventory. The step that sets it was
  skipped, which is a bug in that release or, on `destroy`, means that linchpin found no record of
  the `up`.
fix:
  - do: >-
      For `destroy`, use the same workspace, PinFile, template data and run database as for `up`;
      `linchpin journal` lists the runs that it knows.
  - do: >-
      Upgrade linchpin, or release the resources with the provider's own tool:
    run: pip install --upgrade linchpin
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/issues/1751
examples:
  - reported: https://github.com/CentOS-PaaS-SIG/linchpin/issues/1751
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: 'topo_output_json' is undefined\n\nThe error appears to have been in '/usr/lib/python2.7/site-packages/linchpin/provision/roles/beaker/tasks/teardown_resource_group.yml': line 17, column 3, but may\nbe elsewhere in the file depending on the exact syntax problem."}
near_misses:
  - like: undefined-variable
  - source: linchpin 1.10.0, linchpin/provision/roles/libvirt/tasks/provision_libvirt_node.yml
    log: |
      fatal: [host1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'cloud_config_used' is undefined\n\nThe error appears to be in '/usr/lib/python2.7/site-packages/linchpin/provision/roles/libvirt/tasks/provision_libvirt_node.yml'"}
