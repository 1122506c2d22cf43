schema: 1
id: libguestfs-appliance-failed
title: libguestfs could not start its helper VM
confidence: medium
match:
  pattern:
    - 'supermin exited with error status'
    - 'guestfs_launch failed'
    - 'could not create appliance through libvirt'
    - 'libguestfs:? error: could not connect to libvirt'
values:
  build: {pattern: '(supermin exited)'}
cause: >-
  virt-customize and its kin boot a small VM to edit the image, and it did not start.
  %{?build:Usually this user cannot read the kernel in /boot (Ubuntu allows only root), or a
  container has no kernel installed.}%{!build:Usually libvirt is not usable for this user or cannot reach the image, or
  KVM does not work in this VM or container.}
fix:
  - do: 'Run the task as root and without libvirt:'
    yaml: |
      become: true
      environment:
        LIBGUESTFS_BACKEND: direct
  - do: >-
      If it still fails, this shows where; with broken nested KVM, set
      LIBGUESTFS_BACKEND_SETTINGS=force_tcg:
    run: libguestfs-test-tool
references:
  - https://github.com/canonical/tdx/issues/352
  - https://github.com/stackhpc/a-universe-from-nothing/issues/46
  - https://github.com/libguestfs/supermin/issues/14
examples:
  - reported: https://github.com/stackhpc/a-universe-from-nothing/issues/46
    log: |
      virt-customize: error: libguestfs error: guestfs_launch failed.
  - reported: https://github.com/libguestfs/supermin/issues/14
    log: |
      libguestfs: error: /usr/bin/supermin exited with error status 1.
  - reported: https://github.com/redhat-openstack/infrared/commit/4615916298ab6ab798b5df45c5182cfda798b975
    log: |
      libguestfs: error: could not connect to libvirt (URI = qemu:///session): Cannot recv data: Connection reset by peer [code=38 int1=104]
  - source: libguestfs 1.48.6, libguestfs.so.0
    log: |
      libguestfs: error: could not create appliance through libvirt.
near_misses:
  - like: libvirt-operation-failed
