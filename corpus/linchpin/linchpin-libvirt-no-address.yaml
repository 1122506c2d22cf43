schema: 1
id: linchpin-libvirt-no-address
title: A libvirt node did not get an address within five minutes
confidence: medium
match:
  task: 'mac_and_ip \| wait up to'
cause: >-
  linchpin waits for each of the node's MAC addresses to show in the hypervisor's neighbour table,
  and one never did. Either that network has no DHCP, or the VM did not boot.
fix:
  - do: 'Mark a network without DHCP so that linchpin does not wait for it (1.7.3 and later):'
    yaml: |
      networks:
        - name: provisioning
          dhcp: false
  - do: 'Otherwise check that the VM runs and has a lease:'
    run: virsh list --all; virsh net-dhcp-leases NETWORK
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/provision/roles/libvirt/tasks/provision_libvirt_node.yml
examples:
  - source: linchpin 2.0.4.1, linchpin/provision/roles/libvirt/tasks/provision_libvirt_node.yml
    log: |
      TASK [libvirt : mac_and_ip | wait up to 5 mins for dhcp ip address] ************
      failed: [localhost] (item=52:54:00:7c:20:fe) => {"attempts": 30, "changed": true, "cmd": "/usr/sbin/ip n | grep -F 52:54:00:7c:20:fe | awk {'print $1'} | grep -v ^fe80 | head -1\n", "rc": 0, "stderr": "", "stdout": ""}
near_misses:
  - like: aws-wait-timed-out
