schema: 1
id: libvirt-operation-failed
title: libvirt refused an operation
level: family
confidence: medium
modules: [virt, virt_net, virt_pool]
match:
  pattern:
    - 'libvirtError: '
    - '(?:Domain|Storage pool) not found: no (?:domain|storage pool) with matching'
    - '(?:domain|network|pool) ''[^'']+'' already exists with uuid'
    - 'Requested operation is not valid: '
    - 'process exited while connecting to monitor|qemu unexpectedly closed the monitor'
    - 'error: failed to get (?:domain|network|pool) '''
    - 'error: Failed to (?:start|define|create|destroy|undefine) (?:domain|network|pool|vol)'
    - 'Guest name ''[^'']+'' is already in use'
    - 'Cannot get interface MTU on'
    - 'Domain installation does not appear to have been successful'
    - '^(?:Task failed: Module failed: )?(?:unsupported configuration|XML error): '
    - 'error: failed to connect to the hypervisor'
    - 'error: Domain is already active'
    - 'Disk \S+ is already in use by other guests'
    - 'failed to communicate with bridge helper'
    - 'Could not find an installable distribution at'
    - 'An install method must be specified|Kernel arguments are only supported with location'
    - 'Cannot run interactive console without a controlling TTY'
values:
  kind:
    pattern:
      - '(?:domain|network|pool|volume) (not found)'
      - '(failed to get) (?:domain|network|pool)'
      - 'Guest name \S+ (is already in use)'
      - '(connect to the hypervisor|already exists|interface MTU|Requested operation is not valid|(?-i:XML) error|unsupported configuration|monitor)'
  meaning: {of: kind, table: {not found: "It is not defined on this connection; root's qemu:///system and a user's qemu:///session are separate.", connect to the hypervisor: "The daemon is not running, or this user or URI cannot reach it.", failed to get: "It is not defined on this connection; root's qemu:///system and a user's qemu:///session are separate.", is already in use: "One of that name is left from an earlier run; undefine it or choose another name.", interface MTU: "The bridge that the VM names does not exist on this host.", already exists: "One of that name is left from an earlier run; undefine it, or put its uuid in the XML.", Requested operation is not valid: "The object is in the wrong state for it, such as already running or not started.", XML error: "The XML is not valid; check what the template renders.", unsupported configuration: "This host's QEMU lacks a device, machine type or feature that the XML asks for.", monitor: "QEMU exited at start; its own error is at the end of the message or of its log."}}
  said: {pattern: '(?:libvirtError: |^error: (?:failed to .*\nerror: )?)(.{3,200}?)\.?$', default: '%{last_error|}'}
  known: {pattern: '(Attempted double use of|Cannot check QEMU binary|does not support machine type|Unable to find any firmware|cannot delete inactive domain with|managed save image exists|domain is not running|guest CPU doesn''t match|Storage source conflict with pool|already in use by other guests|communicate with bridge helper|find an installable distribution|An install method must be specified|Kernel arguments are only supported|interactive console without|Unable to find ''swtpm|failed to create listening socket|cannot open directory)'}
  hint:
    of: known
    table:
      'Attempted double use of': 'Two devices in the XML have the same address.'
      'Cannot check QEMU binary': 'The XML''s `<emulator>` is not on this host; Red Hat has it at /usr/libexec/qemu-kvm.'
      'does not support machine type': 'The XML names a machine type from another QEMU.'
      'Unable to find any firmware': 'The VM boots with UEFI, and the host has no such firmware.'
      'cannot delete inactive domain with': 'The VM still has snapshots.'
      'managed save image exists': 'The VM has a saved state.'
      'domain is not running': 'The VM is off already, and `virsh destroy` or `shutdown` fails on one that is.'
      'guest CPU doesn''t match': 'The XML''s CPU model has features that this host lacks.'
      'Storage source conflict with pool': 'Another pool already uses that folder.'
      'already in use by other guests': 'A VM from an earlier run has that disk.'
      'communicate with bridge helper': 'In a user''s own session, QEMU may join only the bridges that /etc/qemu/bridge.conf allows.'
      'find an installable distribution': '`--location` is no install tree or image that virt-install knows, or cannot be fetched.'
      'An install method must be specified': 'virt-install was given nothing to install from.'
      'Kernel arguments are only supported': '`--extra-args` does not work with `--cdrom` or `--import`.'
      'interactive console without': 'A task has no terminal for the VM''s console.'
      'Unable to find ''swtpm': 'The VM has a TPM, and its emulator is not installed.'
      'failed to create listening socket': 'Another DNS server, such as dnsmasq or BIND, listens on all addresses, so the network''s own cannot start.'
      'cannot open directory': 'The pool''s folder does not exist, or is closed to the daemon.'
  remedy:
    of: known
    table:
      'Attempted double use of': 'Remove the `<address>` element from one, and libvirt picks a free one.'
      'Cannot check QEMU binary': 'Install QEMU, and remove the `<emulator>` element or correct its path.'
      'does not support machine type': 'Use plain `q35` or `pc`.'
      'Unable to find any firmware': 'Install `ovmf` (`edk2-ovmf` on Red Hat).'
      'cannot delete inactive domain with': 'Undefine it with `--snapshots-metadata` (`flags: [snapshots_metadata]`).'
      'managed save image exists': 'Undefine it with `--managed-save` (`flags: [managed_save]`), which discards that state.'
      'domain is not running': 'Use community.libvirt.virt with `state`, or start the VM first if the task needs it running.'
      'guest CPU doesn''t match': 'Use `<cpu mode=''host-passthrough''/>` or `host-model`.'
      'Storage source conflict with pool': 'Use that pool, or give this one another path.'
      'already in use by other guests': 'Skip the creation when the VM exists, or give this one its own disk.'
      'communicate with bridge helper': 'Use `qemu:///system` with `become`, or add `allow BRIDGE` to that file.'
      'find an installable distribution': 'Correct it, or name the files in the image: `--location FILE,kernel=PATH,initrd=PATH`.'
      'An install method must be specified': 'For a ready disk image add `--import`; otherwise add `--location` or `--cdrom`.'
      'Kernel arguments are only supported': 'Give the installer''s image as `--location`.'
      'interactive console without': 'Add `--noautoconsole` to virt-install, and `--wait -1` to wait for the install.'
      'Unable to find ''swtpm': 'Install `swtpm` and `swtpm-tools`.'
      'failed to create listening socket': 'Bind that one to the host''s own interfaces (`bind-interfaces` in dnsmasq), or stop it.'
      'cannot open directory': 'Create it before starting the pool, as with virt_pool and `command: build`.'
cause: >-
  libvirt refused the operation%{?said:: "%{said}"}. %{meaning|%{!said:Most often something is left from an
  earlier run.}}
fix:
  - do: 'See what exists and in what state:'
    run: virsh -c qemu:///system list --all; virsh -c qemu:///system net-list --all; virsh -c qemu:///system pool-list --all
  - do: Check the XML with `virt-xml-validate`, and read /var/log/libvirt/qemu/NAME.log.
causes:
  - when: {pattern: 'Guest agent is not responding|QEMU guest agent is not (?:connected|configured)'}
    title: The QEMU guest agent does not answer
    confidence: medium
    cause: >-
      libvirt cannot reach the QEMU guest agent inside the VM. The VM is still booting or is shutting down, or
      the agent is not set up in it.
    fix:
      - do: After starting or rebooting the VM, retry `virsh qemu-agent-command` with `guest-ping` until it answers, before any task or fact gathering.
      - do: If it never does, install and enable `qemu-guest-agent` in the guest, and give the VM the `org.qemu.guest_agent.0` channel.
  - when: {pattern: 'cannot set up guest memory'}
    confidence: medium
    cause: The hypervisor has too little free memory for this VM.
    fix:
      - do: Lower the VM's memory, or stop other VMs.
  - when: {pattern: 'Could not open ''(?P<file>[^'']+)'': Permission denied'}
    confidence: medium
    cause: >-
      QEMU may not open `%{file}`. It runs as its own user, and AppArmor or SELinux also confines it to the usual
      folders.
    fix:
      - do: >-
          Let that user read and write the image, and keep it and any backing file under /var/lib/libvirt/images; with
          SELinux, run `restorecon -R` on it.
  - when: {pattern: 'spice graphics are not supported|video model .qxl.'}
    confidence: medium
    cause: The VM's definition uses SPICE or QXL, which this QEMU lacks; RHEL 9 removed them.
    fix:
      - do: Use `vnc` graphics and `virtio` or `vga` video, and remove the SPICE channels.
  - when: {pattern: 'cannot undefine domain with nvram'}
    cause: >-
      The VM boots with UEFI, and libvirt will not remove it without being told what to do with its NVRAM file.
    fix:
      - do: 'Add `--nvram` to `virsh undefine`, or `flags: [nvram]` to the virt task.'
  - when: {pattern: '(?:domain|network) (?:''[^'']+'' )?is already (?:active|running)'}
    confidence: medium
    cause: It is running already, and `virsh start` or `net-start` fails on a second run.
    fix:
      - do: Use the community.libvirt modules with `state`, or allow this message in `failed_when`.
  - when: {value: {hint: '.'}}
    confidence: medium
    cause: 'libvirt refused the operation%{?said:: "%{said}"}. %{hint}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.libvirt/blob/2.1.0/plugins/modules/virt.py
examples:
  - source: libvirt 9.0.0, libvirt.so.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Storage pool not found: no storage pool with matching name 'default'"}
  - reported: https://github.com/vagrant-libvirt/vagrant-libvirt/issues/1802
    log: |
      fatal: [host1]: FAILED! => {"msg": "Requested operation is not valid: domain is not running"}
  - source: virt-manager at 2450354f3, virtinst/guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ERROR    Guest name 'web' is already in use."}
  - source: virt-manager at 2450354f3, virtinst/cli.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Domain installation does not appear to have been successful."}
  - reported: https://github.com/oamg/convert2rhel/pull/306
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: libvirt.libvirtError: Guest agent is not responding: QEMU guest agent is not connected
      fatal: [c2r_centos8_template]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - recorded: virsh 9.0.0
    log: |
      error: failed to get domain 'web'
  - recorded: virsh 9.0.0
    log: |
      error: Failed to define network from n.xml
      error: operation failed: network 'default' already exists with uuid dd8fe884-6c02-601e-7551-cca97df1c5df
  - recorded: virsh 9.0.0
    log: |
      error: Domain is already active
  - reported: https://github.com/linux-kdevops/kdevops/commit/76b19c286eccb90b2013ea30419f72042fd5ab0b
    log: |
      error: Failed to start domain 'debian13'
      error: internal error: QEMU unexpectedly closed the monitor (vm='debian13'): Could not open '/var/lib/libvirt/images/kdevops/guestfs/debian13/extra0.raw': Permission denied
  - source: libvirt 9.0.0, libvirt_driver_qemu.so, and QEMU 7.2
    log: |
      fatal: [host1]: FAILED! => {"msg": "internal error: process exited while connecting to monitor: qemu-system-x86_64: cannot set up guest memory 'pc.ram': Cannot allocate memory"}
  - source: libvirt 9.0.0, libvirt_driver_qemu.so
    log: |
      fatal: [host1]: FAILED! => {"msg": "unsupported configuration: domain configuration does not support video model 'qxl'"}
  - source: libvirt 9.0.0, libvirt_driver_qemu.so
    log: |
      fatal: [host1]: FAILED! => {"msg": "Requested operation is not valid: cannot undefine domain with nvram"}
  - source: libvirt 9.0.0, libvirt.so.0
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot get interface MTU on 'br0': No such device"}
  - source: libvirt 9.0.0, virsh
    log: |
      error: failed to connect to the hypervisor
  - source: libvirt 9.0.0, libvirt.so
    log: |
      fatal: [host1]: FAILED! => {"msg": "libvirtError: XML error: Attempted double use of PCI Address 0000:07:00.0"}
  - source: virt-install 4.1.0, virtinst/cli.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virt-install --name web", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR    Disk /var/lib/libvirt/images/web.qcow2 is already in use by other guests ['web']."}
  - source: libvirt 9.0.0, libvirt.so
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virt-install --name web", "rc": 1, "stderr": "ERROR    internal error: failed to communicate with bridge helper", "msg": "non-zero return code"}
  - source: virt-install 4.1.0, virtinst/install/urldetect.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virt-install --name web", "rc": 1, "stderr": "ERROR    Error validating install location: Could not find an installable distribution at URL '/srv/os.iso'", "msg": "non-zero return code"}
  - source: virt-install 4.1.0, virtinst/virtinstall.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virt-install --name web", "rc": 1, "stderr": "ERROR    An install method must be specified", "msg": "non-zero return code"}
  - source: libvirt 9.0.0, virsh
    log: |
      fatal: [host1]: FAILED! => {"cmd": "virt-install --name web", "rc": 1, "stderr": "error: Cannot run interactive console without a controlling TTY", "msg": "non-zero return code"}
near_misses:
  - like: libvirt-bindings-missing
  - like: grub-cannot-find-disk
