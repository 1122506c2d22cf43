schema: 1
id: yum-module-needs-python2
title: The yum module needs Python 2 and a host that really has yum
confidence: medium
modules: [yum, package]
match:
  pattern:
    - 'Python 2 (?:bindings for rpm are|yum module is) needed'
    - 'python2 (?:bindings for rpm are|yum module is) needed for this module'
cause: >-
  The yum module uses bindings that exist only for the system Python 2 of EL7 and Amazon Linux 2. Either %{host} is one of those and the task ran
  under another Python, or it is EL8 or later, where the task must use dnf.
fix:
  - do: >-
      Use `ansible.builtin.package`, which picks dnf where the host has it. For EL7 and Amazon Linux 2 hosts also set this, with ansible-core 2.16 or older:
    yaml: |
      ansible_python_interpreter: /usr/bin/python2
causes:
  - when: [{os_family: [debian, suse, alpine, arch, macos]}, {value: {host: '(?:centos|rhel|el)-?(?:8|9|10)\b|rocky|alma|fedora'}}]
    confidence: medium
    cause: The task uses the yum backend, which exists only for EL7 and older, and %{host} is another system.
    fix:
      - do: Use `ansible.builtin.package` or the host's own module (dnf, apt), or upgrade the role.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/yum.py
  - https://github.com/ansible/ansible/issues/83032
examples:
  - reported: https://github.com/ansible/ansible/issues/83032
    log: |
      The Python 2 yum module is needed for this module. If you require Python 3 support use the `dnf` Ansible module instead.
  - source: ansible 2.3.3, modules/packaging/os/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "python2 bindings for rpm are needed for this module"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [ubuntu22]: FAILED! => {"changed": false, "msg": "The Python 2 yum module is needed for this module. If you require Python 3 support use the `dnf` Ansible module instead."}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [rocky9]: FAILED! => {"changed": false, "msg": "The Python 2 yum module is needed for this module. If you require Python 3 support use the `dnf` Ansible module instead."}
near_misses:
  - like: dnf-bindings-missing
