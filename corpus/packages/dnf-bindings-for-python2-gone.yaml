schema: 1
id: dnf-bindings-for-python2-gone
title: The dnf module ran under Python 2, for which the host has no bindings
confidence: high
modules: [dnf, package]
match:
  command: '^dnf install -y python2-dnf$'
  text: Unable to find a match
cause: >-
  The dnf module ran under Python 2 on %{host}, and tried to install its bindings, `python2-dnf`. Fedora 30 and later, and EL8, have them only for Python 3.
fix:
  - do: 'Set this for the host in the inventory (`/usr/libexec/platform-python` on EL8):'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
references:
  - https://github.com/ansible/ansible/issues/54855
examples:
  - reported: https://github.com/ansible/ansible/issues/54855
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Unable to find a match", "cmd": "dnf install -y python2-dnf", "rc": 1, "stderr": "Error: Unable to find a match\n"}
near_misses:
  - like: dnf-package-not-found
