schema: 1
id: package-facts-no-manager
title: package_facts lacks the Python bindings for the host's package manager
confidence: medium
modules: [package_facts]
match:
  pattern:
    - 'Could not detect a supported package manager from the following list'
cause: >-
  package_facts reads packages through python3-apt or python3-rpm, and the interpreter on %{host} can import
  neither. Most often that package is not installed. If it is, Ansible is using a virtualenv or an extra Python
  that cannot see it.
fix:
  - do: >-
      Install `python3-apt` (Debian, Ubuntu) or `python3-rpm` (Red Hat, SUSE) in an earlier task.
  - do: 'Use the system interpreter:'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
causes:
  - when: {warning: 'library \(rpm\) on \S+ Python (?P<python>/\S*python3\.\d+)'}
    confidence: medium
    cause: package_facts ran with %{python} on %{host}, and the rpm bindings exist only for the system's own Python. On EL8 and SLES 15 that is 3.6, which ansible-core 2.17 and later cannot use.
    fix:
      - do: Use ansible-core 2.16 for such hosts, with the system's Python, or read the packages with `rpm -qa` in a command.
      - do: On a newer release, install `python3-rpm` and set `ansible_python_interpreter` to /usr/bin/python3.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/package_facts.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not detect a supported package manager from the following list: ['pacman'], or the required Python library is not installed. Check warnings for details."}
  - source: ansible-core 2.20.3, modules/package_facts.py
    log: |
      [WARNING]: Requested package manager rpm was not usable by this module: Found executable at /bin/rpm. Failed to import the required Python library (rpm) on web1's Python /usr/bin/python3.12.
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not detect a supported package manager from the following list: ['rpm'], or the required Python library is not installed. Check warnings for details."}
near_misses:
  # `manager` lists `auto` beside a name that the module does not know.
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not auto detect a usable package manager, check warnings for details."}
  - like: package-manager-not-detected
