schema: 1
id: selinux-store-unavailable
title: The SELinux policy store cannot be opened
confidence: medium
modules: [seboolean, seport, sefcontext]
match:
  pattern:
    - 'SELinux policy is not managed or store cannot be accessed'
    - 'Cannot set persistent booleans without managed policy'
    - 'Failed to manage policy for boolean'
cause: >-
  The SELinux tools could not open the policy store on %{host}, most often because the task is not root.
  Otherwise no policy is installed, as in containers and on Debian and Ubuntu.
fix:
  - do: 'Run the task as root, and only where SELinux is on:'
    yaml: |
      become: true
      when: ansible_facts.selinux.status == 'enabled'
  - do: If SELinux should be on, install `selinux-policy-targeted` first.
references:
  - https://github.com/SELinuxProject/selinux/blob/3.4/python/semanage/seobject.py
examples:
  - source: selinux 3.4, python/semanage/seobject.py
    log: |
      ValueError: SELinux policy is not managed or store cannot be accessed.
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot set persistent booleans without managed policy"}
  - source: ansible.posix 1.5.4, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to manage policy for boolean httpd_can_network_connect: [Errno 0] Error"}
near_misses:
  - like: selinux-disabled
