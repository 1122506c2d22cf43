schema: 1
id: kernel-module-refused
title: The kernel refused to load a module
confidence: medium
modules: [modprobe]
match:
  pattern: 'could not insert ''(?P<name>[\w-]+)'': (?P<reason>[^"\n]{1,80})'
values:
  known: {pattern: '(not permitted|Key was rejected|Required key|No such device|Exec format error|Bad message)', in: reason}
  meaning:
    of: known
    default: Most often the module does not fit this kernel or hardware.
    table:
      not permitted: Most often the task is not root or runs in a container; otherwise Secure Boot rejects an unsigned module.
      Key was rejected: Secure Boot rejects it, because it is not signed with an enrolled key.
      Required key: Secure Boot rejects it, because it is not signed with an enrolled key.
      No such device: The hardware that it drives is absent, or another driver holds it.
      Exec format error: It was built for another kernel.
      Bad message: Its file is damaged or badly signed.
cause: The kernel refused `%{name}` (%{reason}). %{meaning}
fix:
  - do: 'Add `become: true`. For a container, load the module on its host.'
    when: {value: {reason: not permitted}}
  - do: Leave the module out if the host does not need it, or reinstall the package of this kernel's modules and reboot.
    when: {value: {reason: Bad message|No such device}}
  - do: >-
      Rebuild a DKMS module for the running kernel, and under Secure Boot enrol its key with
      `mokutil --import`.
  - do: 'Read the kernel''s reason:'
    run: sudo dmesg | tail; mokutil --sb-state
causes:
  - when: {value: {name: '^kvm[_-](?:intel|amd)$', reason: not supported}}
    confidence: medium
    title: The CPU offers no virtualisation
    cause: '%{host} cannot load `%{name}`. Virtualisation is off in its firmware or, on a virtual machine, is not passed through; otherwise the CPU is the other maker''s.'
    fix:
      - do: Switch on VT-x or AMD-V, or nested virtualisation on the hypervisor, and load the module that fits the CPU.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/modprobe.py
  - https://github.com/erasme/ansible-rbenv/issues/4
examples:
  - reported: https://github.com/erasme/ansible-rbenv/issues/4
    log: |
      modprobe: ERROR: could not insert 'ip_tables': Operation not permitted
  - source: kmod 30, bin/kmod
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "modprobe: ERROR: could not insert 'kvm_intel': Operation not supported"}
near_misses:
  - like: nftables-rule-refused
