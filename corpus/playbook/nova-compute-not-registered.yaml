schema: 1
id: nova-compute-not-registered
title: A Nova compute service did not register
confidence: medium
match:
  pattern: 'Nova compute services? failed to register (?:itself|themselves)'
cause: >-
  nova-compute did not come up on the hosts listed, so it never registered. Its container keeps restarting, usually
  because it cannot reach libvirt, RabbitMQ or Ceph, and only its log says which.
fix:
  - do: 'Read the error on one of those hosts, and mend what it names:'
    run: 'sudo tail -n 50 /var/log/kolla/nova/nova-compute.log'
  - do: >-
      For a libvirt error, stop any libvirtd of the host itself, and check that the `nova_libvirt` container runs and
      that the host's name resolves to one address.
references:
  - https://opendev.org/openstack/kolla-ansible
examples:
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/a30db4eb8fc6a24a225e1d202ae25ce956aa3c53
    log: |
      TASK [nova-cell : Fail if nova-compute service failed to register] **********************************************************************************************************
      fatal: [controller0]: FAILED! => {"changed": false, "msg": "The Nova compute service failed to register itself on the following hosts: kayobe-aio-rocky-8"}
  - source: kolla-ansible 1a681814e, ansible/roles/nova-cell/tasks/wait_discover_computes.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The following Nova compute services failed to register themselves: web1"}
near_misses:
  - like: kubernetes-node-not-registered
