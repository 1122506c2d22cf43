schema: 1
id: ansible-command-not-found
title: Ansible is not installed, or is not on the PATH
confidence: high
match:
  pattern:
    - '\b(?P<program>ansible(?:-(?:playbook|galaxy|vault|pull|inventory|config))?): (?:command )?not found'
    - 'command not found: (?P<program>ansible(?:-(?:playbook|galaxy|vault|pull|inventory|config))?)$'
    - '"(?P<program>ansible(?:-(?:playbook|galaxy|vault|pull|inventory|config))?)": executable file not found'
    - 'Command ''(?P<program>ansible(?:-playbook|-galaxy)?)'' not found'
    - 'The command was not found or was not executable: (?P<program>ansible(?:-playbook|-galaxy|-inventory)?)\b'
cause: >-
  The shell finds no `%{program}`, most often because Ansible is not installed on this machine. If it is, it is
  in a virtualenv that is not active, or in ~/.local/bin, which sudo, cron and many shells leave off the PATH.
fix:
  - do: >-
      Install it, or activate the project's virtualenv and install its requirements. Without `--include-deps`,
      pipx leaves out `ansible-playbook`:
    run: pipx install --include-deps ansible
  - do: "After `pip install --user` or pipx, add their folder:"
    run: export PATH="$HOME/.local/bin:$PATH"
  - do: If an earlier step should have installed it, look for an error there.
causes:
  - when: {pattern: '\.sh: line \d+: ansible[\w-]*: command not found'}
    confidence: medium
    cause: The script finds no `%{program}`. Most often pip or pipx put Ansible in ~/.local/bin, which is not on the script's PATH; otherwise it is not installed.
    fix:
      - do: 'Add that folder, and run the script again without sudo:'
        run: export PATH="$HOME/.local/bin:$PATH"
      - do: 'If it is not there, install it:'
        run: pipx install --include-deps ansible
references:
  - https://github.com/trailofbits/algo/issues/707
examples:
  - reported: https://github.com/trailofbits/algo/issues/707
    log: |
      ./algo: line 73: ansible-playbook: command not found
  - reported: https://github.com/apenella/go-ansible/issues/24
    log: |
      exec: "ansible-playbook": executable file not found in %PATH%
  - reported: https://github.com/ansible/ansible-runner/issues/915
    log: |
      The command was not found or was not executable: ansible-playbook.
  - source: command-not-found 23.04.0, CommandNotFound/CommandNotFound.py
    log: |
      Command 'ansible-playbook' not found, but can be installed with:
  - recorded: ansible-core 2.14.18, zsh 5.9
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ansible-playbook site.yml", "delta": "0:00:00.064861", "end": "2026-12-31 00:36:56.445644", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:36:56.380783", "stderr": "zsh:1: command not found: ansible-playbook", "stderr_lines": ["zsh:1: command not found: ansible-playbook"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/autowarefoundation/autoware/issues/2440
    log: |
      ./setup-dev-env.sh: line 105: ansible-galaxy: command not found
near_misses:
  - like: ansible-install-broken
