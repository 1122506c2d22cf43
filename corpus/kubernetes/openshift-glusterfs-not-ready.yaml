schema: 1
id: openshift-glusterfs-not-ready
title: OpenShift's GlusterFS or heketi pods never became ready
confidence: medium
match:
  task: 'Wait for (?:GlusterFS pods|(?:deploy-)?heketi pod$|glusterblock provisioner|copy job)|Load heketi topology'
unless:
  # The task broke before it could look.
  - pattern: 'conditional check|undefined variable|command not found|No such file'
cause: >-
  The GlusterFS storage did not come up. Usually its devices or `/var/lib/glusterd` hold data from
  an earlier attempt, the storage nodes cannot reach each other, or the image cannot be pulled in
  time. The heketi pod also stays in ContainerCreating when its node cannot mount the GlusterFS
  volume.
fix:
  - do: 'Find the pod that is not ready, and read its `oc describe` and `oc logs`:'
    run: oc get pods --all-namespaces -o wide | grep -E 'gluster|heketi'
  - do: >-
      List only bare disks, with no partitions or LVM, in `glusterfs_devices`, and open TCP 2222,
      24007, 24008 and 49152 upwards between the nodes.
  - do: >-
      If it is only slow, raise `openshift_storage_glusterfs_timeout`. To start afresh,
      `openshift_storage_glusterfs_wipe=true` destroys all data on those disks.
references:
  - https://github.com/openshift/openshift-ansible/blob/openshift-ansible-3.11.199-1/roles/openshift_storage_glusterfs/README.md
  - https://github.com/openshift/openshift-ansible/issues/7777
  - https://github.com/openshift/openshift-ansible/issues/12083
examples:
  - source: openshift-ansible 3.11, roles/openshift_storage_glusterfs/tasks/heketi_deploy.yml
    log: |
      TASK [openshift_storage_glusterfs : Wait for heketi pod] ***
      fatal: [node1]: FAILED! => {"attempts": 30, "changed": false, "module_results": {"cmd": "/usr/bin/oc get pod --selector=glusterfs=heketi-storage-pod -o json -n glusterfs"}}
near_misses:
  - like: openshift-node-not-up
  - source: ansible 2.9.27, lib/ansible/playbook/conditional.py
    log: |
      TASK [openshift_storage_glusterfs : Wait for GlusterFS pods] ***
      fatal: [host1]: FAILED! => {"msg": "The conditional check 'result.rc == 0' failed."}
