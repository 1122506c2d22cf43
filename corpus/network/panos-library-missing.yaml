schema: 1
id: panos-library-missing
title: The PAN-OS modules cannot import their library
confidence: high
match:
  pattern: 'Missing required library "(?P<library>pan-os-python|pan-python|pandevice|panos_upgrade_assurance)"'
cause: >-
  The Python that runs this module cannot import `%{library}`. With `connection: local` that is often the system's Python, not
  the one that Ansible and the library were installed in.
fix:
  - do: 'Install it where Ansible runs:'
    run: python3 -m pip install %{library}
  - do: 'Make the firewalls'' group use that same Python:'
    yaml: |
      ansible_python_interpreter: "{{ ansible_playbook_python }}"
  - do: On Python 3.12 and later, upgrade pan-os-python or install setuptools, since old releases import `distutils`.
references:
  - https://github.com/PaloAltoNetworks/pan-os-ansible/blob/1632e2becd/plugins/module_utils/panos.py
examples:
  - source: paloaltonetworks.panos at 1632e2becd, plugins/module_utils/panos.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Missing required library \"pan-os-python\"."}
near_misses:
  - like: python-library-missing
