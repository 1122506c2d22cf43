schema: 1
id: network-os-unknown
title: ansible_network_os is missing or names no installed platform
confidence: high
match:
  pattern:
    - 'Unable to automatically determine host (?:network os|platform type)'
    - 'network os (?P<name>\S+) is not supported'
    - 'unable to load API plugin for (?:platform type|network_os) (?P<name>\S+)'
    - 'connection=netconf is not supported on (?P<name>\S+)'
also:
  # The connection raises this before any command runs.
  - jq: '.cmd == null'
values:
  api_only: {pattern: 'network os (fortinet\.forti(?:os|manager)\.\w+|cisco\.(?:aci|mso)\.\w+) is not supported'}
cause: >-
  The connection needs `ansible_network_os` to know how to talk to the device, and %{?name:no
  installed collection provides `%{name}` for this connection type}%{!name:it is not set for this
  host}.
fix:
  - do: >-
      Set the platform's full name, such as cisco.ios.ios, cisco.nxos.nxos, arista.eos.eos or
      junipernetworks.junos.junos:
    yaml: |
      ansible_network_os: cisco.ios.ios
  - do: >-
      Install that collection; `ansible-doc -t cliconf -l` (or `-t httpapi`, `-t netconf`) lists the
      platforms that you have. One that is listed only under httpapi or netconf needs that
      `ansible_connection`.
  - do: >-
      If this host is not a device, such as localhost, move `ansible_connection` from `all` or the
      play to the devices' group.
causes:
  - when: {value: {api_only: .}}
    confidence: medium
    cause: >-
      Ansible finds no plugin for `%{name}` on this connection. The platform needs its collection installed and the `httpapi` connection, and this
      message comes from `network_cli`.
    fix:
      - do: 'Install the collection where this Ansible looks, and set the connection for this device:'
        yaml: |
          ansible_connection: ansible.netcommon.httpapi
          ansible_httpapi_use_ssl: true
      - do: If a play or variable sets `network_cli` too, remove that.
  - when: {value: {name: '^(?P<collection>\w+\.\w+)\.\w+$'}}
    confidence: medium
    cause: >-
      This Ansible finds no plugin for `%{name}`. Most likely the %{collection} collection is not installed where it looks; otherwise
      the name is misspelt, or the platform does not take this connection type.
    fix:
      - do: 'Install it as the user who runs Ansible, or in the execution environment:'
        run: ansible-galaxy collection install %{collection}
      - do: >-
          If it is installed, see which of `ansible-doc -t cliconf -l`, `-t httpapi` and `-t netconf` lists the platform, and set
          `ansible_connection` to `network_cli`, `httpapi` or `netconf` to fit.
references:
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/network_cli.py
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/httpapi.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Unable to automatically determine host network os. Please manually configure ansible_network_os value for this host"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Task failed: network os cisco is not supported", "unreachable": true}
  - source: ansible.netcommon 8.4.0, plugins/connection/httpapi.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "unable to load API plugin for platform type cisco.ios.ios"}
  - source: ansible.netcommon 8.4.0, plugins/connection/netconf.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "connection=netconf is not supported on arista.eos.eos"}
  - source: ansible.netcommon 8.4.0, plugins/connection/network_cli.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "network os cisco.aci.aci is not supported"}
near_misses:
  - like: network-wrong-connection
  - like: vmware-task-failed
