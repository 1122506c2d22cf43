schema: 1
id: vmware-customization-failed
title: vSphere could not customise the cloned guest
confidence: medium
match:
  pattern:
    - 'Customization of the guest operating system .*is not supported (?:in this configuration|due to the given reason)'
    - 'Can ?not complete customization'
    - 'failed to customization virtual machine'
    - 'Customization failed\. For detailed information'
cause: >-
  Guest customisation failed or was refused. The template lacks VMware Tools (or, on Linux, Perl),
  or its guest OS type is one that this vCenter cannot customise. An `ip` under `networks` is enough
  to ask for customisation.
fix:
  - do: >-
      Install open-vm-tools and perl in the template, boot it once, and set its guest OS type to a
      supported one.
  - do: >-
      Read the guest's log: /var/log/vmware-imc/toolsDeployPkg.log, or C:\Windows\Temp\vmware-imc.
  - do: >-
      For an appliance or an empty VM, remove `customization` and the address settings under
      `networks`.
causes:
  - when: {pattern: 'given reason: Tools (?:is|are) not installed'}
    confidence: medium
    cause: vCenter sees no VMware Tools in the template, and guest customisation needs them.
    fix:
      - do: Install open-vm-tools and perl in the template, and boot it once so that vCenter records them.
  - when: {pattern: 'not supported (?:in this configuration|for customization|due to the given reason)'}
    confidence: medium
    cause: >-
      The task asks for guest customisation, and vCenter cannot customise this guest: it does not support that OS,
      or sees no VMware Tools in the template. Any address setting under `networks`, even `type: dhcp`, asks for it.
    fix:
      - do: >-
          For an OS that configures itself (CoreOS, an appliance, an empty VM) or that vCenter does not support,
          remove `customization`, and keep only `name` under `networks`.
      - do: >-
          Otherwise install open-vm-tools and perl in the template, boot it once, and set its guest OS type to a
          supported one.
references:
  - https://github.com/ansible/ansible/issues/51213
  - https://github.com/ansible/ansible/issues/41736
  - https://github.com/ansible/ansible/issues/24193
  - https://github.com/ansible/community/issues/455
examples:
  - reported: https://github.com/ansible/ansible/issues/24193
    log: |
      Customization of the guest operating system 'rhel7_64Guest' is not supported in this configuration.
  - reported: https://github.com/ansible/community/issues/455
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to create a virtual machine: Can not complete customization."}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Customization failed. For detailed information see warnings"}
  - reported: https://github.com/RedHatOfficial/ocp4-vsphere-upi-automation/issues/89
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to create a virtual machine : Customization of the guest operating system 'rhel7_64Guest' is not supported in this configuration."}
  - source: community.vmware 6.2.0, plugins/modules/vmware_guest.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to customization virtual machine due to CustomizationFault: Can not complete customization."}
  - reported: https://github.com/ansible-collections/community.vmware/pull/2301
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Customization of the guest operating system is not supported due to the given reason: ", "op": "customize_exist"}
near_misses:
  - like: aws-instance-type-unavailable
