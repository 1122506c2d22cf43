schema: 1
id: ceph-address-not-on-host
title: ceph-ansible finds no address for a host on the configured network
confidence: medium
match:
  pattern:
    - 'No first item, sequence was empty'
    - 'has no attribute u?''(?:ipv[46]|ansible_interface|interface)'''
    - 'does not have any ipv[46] address on'
    - '^\S+ (?:does not exist|is not active) on \S+$'
also:
  - task: 'ceph[\w.-]* : .*(?:ceph\S*\.conf|ceph configuration|address|interface)'
cause: >-
  ceph-ansible could not work out a monitor's or gateway's address. Most often `monitor_interface` or
  `radosgw_interface` does not name an interface that has an address on this host. Otherwise no address of the
  host lies in `public_network` or the address block.
fix:
  - do: >-
      Set the interface, or `monitor_address`, for each host, and make `public_network` the subnet
      of those addresses, such as `192.0.2.0/24`. From `stable-8.0`, monitors go by
      `public_network` alone.
  - do: 'See what each host has:'
    run: ansible all -a 'ip -br addr'
causes:
  - when: {text: No first item}
    confidence: medium
    cause: >-
      No address of %{host} lies in the subnet that ceph-ansible picks one from: `monitor_address_block`,
      `radosgw_address_block` or `public_network`.
    fix:
      - do: >-
          Make that variable the subnet of one of the host's addresses, such as `192.0.2.0/24`. This shows them:
        run: ansible all -a 'ip -br addr'
references:
  - https://github.com/ceph/ceph-ansible/issues/2876
  - https://github.com/ceph/ceph-ansible/pull/3183
  - https://github.com/ceph/ceph-ansible/pull/3713
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/2507
    log: |
      TASK [ceph-config : generate ceph configuration file: ceph.conf] ***
      fatal: [node1]: FAILED! => {"msg": "No first item, sequence was empty."}
  - reported: https://github.com/ceph/ceph-ansible/commit/d853113ea2e7d04a30e3024a8342202d45a8cd30
    log: |
      TASK [ceph-config : generate ceph.conf configuration file] *****
      fatal: [0]: FAILED! => {"msg": "No first item, sequence was empty."}
  - source: ceph-ansible at 8599b192d3, roles/ceph-validate/tasks/check_eth_rgw.yml
    log: |
      TASK [ceph-validate : Fail if radosgw_interface does not have any ip v4 address] ***
      fatal: [host1]: FAILED! => {"msg": "eth1 does not have any IPv4 address on rgw1"}
  - source: ceph-ansible at 8599b192d3, roles/ceph-validate/tasks/check_eth_rgw.yml
    log: |
      TASK [ceph-validate : Fail if radosgw_interface does not exist] ***
      fatal: [host1]: FAILED! => {"msg": "eth1 does not exist on rgw1"}
  - reported: https://github.com/ceph/ceph-ansible/commit/6130bc841dd25adf9a1ae26e6f82aef6b33328d8
    log: |
      TASK [ceph-config : generate ceph configuration file] ***
      fatal: [ceph-mon0]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute u'ansible_interface'"}
near_misses:
  - like: ceph-monitors-no-quorum
  - like: list-element-missing
