schema: 1
id: python-shim-has-no-version
title: Ansible picked a pyenv shim that leads to no Python
confidence: high
match:
  pattern: 'pyenv: (?P<program>python[\d.]*): command not found'
also:
  - pattern: 'MODULE FAILURE|Module result deserialization failed|failed to execute|module interpreter'
cause: >-
  Ansible runs modules on %{host} with pyenv's shim for `%{program}`, which exists for every installed version but works only for the selected one.
  Discovery takes the newest name that it finds on the PATH.
fix:
  - do: 'Name a real Python for this host; on localhost, `"{{ ansible_playbook_python }}"` is Ansible''s own:'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: Or add that version to `pyenv global`.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/interpreter_discovery.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/root/.pyenv/shims/python3.13"}, "changed": false, "module_stderr": "pyenv: python3.13: command not found\n\nThe `python3.13' command exists in these Python versions:\n  3.13.0\n", "module_stdout": "", "msg": "Module result deserialization failed: No start of json char found", "rc": 127}
near_misses:
  - like: python-interpreter-not-executable
