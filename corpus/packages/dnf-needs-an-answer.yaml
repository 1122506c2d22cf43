schema: 1
id: dnf-needs-an-answer
title: dnf stopped at a question that nobody could answer
confidence: medium
modules: [command, shell]
match:
  pattern: '^(?:Error: )?Operation aborted(?: by the user)?\.$'
  command: '\b(?:dnf5?|yum) '
unless:
  # dnf also gives up in these words on an image-based system.
  - text: bootc
  # The question itself has an entry.
  - pattern: 'Is this ok \[y/N\]: Operation aborted'
cause: dnf on %{host} most likely asked for confirmation, and a task has no terminal to answer from.
fix:
  - do: Pass `-y`, or use `ansible.builtin.dnf`.
references:
  - https://dnf.readthedocs.io/en/latest/command_ref.html
examples:
  - source: dnf 4.24.0, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Operation aborted."}
near_misses:
  - like: apt-needs-an-answer
  - source: dnf 4.24.0, dnf/cli/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "This bootc system is configured to be read-only.\nOperation aborted."}
