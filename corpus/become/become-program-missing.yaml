schema: 1
id: become-program-missing
title: sudo is not installed on the host
confidence: high
match:
  pattern:
    - '(?:sh|\d): (?P<program>sudo|doas|sudo\.ws|dzdo|pbrun|pfexec|machinectl): (?:command )?not found'
    - 'command not found: (?P<program>sudo|doas)'
    - 'sh: (?:(?:line )?\d+: )?(?P<program>/\S*/(?:sudo|dzdo|pbrun|doas|pfexec|ksu|sesu)): No such file'
unless:
  # The task's own command calls it.
  - jq: has("cmd")
cause: >-
  The task uses `become`, but `%{program}` is not installed where it runs. Minimal Debian, Proxmox,
  Alpine and container images leave it out; with `delegate_to: localhost` it is the controller or
  execution environment that lacks it.
fix:
  - do: 'If Ansible already logs in as root, or the task is local and needs no root, turn it off:'
    yaml: |
      become: false
  - do: 'Otherwise install it first, with `become_method: su` or by logging in as root:'
    yaml: |
      - ansible.builtin.package:
          name: %{program}
        vars:
          ansible_become: false
          ansible_user: root
causes:
  - when: {value: {program: ^/}}
    confidence: medium
    title: The become program is not at that path
    cause: Ansible runs `%{program}` to switch user, and %{host} has no program at that path.
    fix:
      - do: Set `ansible_become_exe` to where it is on this host, or `ansible_become_method` to one that the host has.
  - when: {value: {program: '^sudo\.ws$'}}
    cause: '`become_exe` is set to `sudo.ws`, the classic sudo of Ubuntu 25.10 and later, and %{host} does not have it.'
    fix:
      - do: Set `ansible_become_exe` only for the hosts that have it, in their group_vars. On such an Ubuntu, it comes in the `sudo` package.
  - when: {value: {program: '^(?:dzdo|pbrun|pfexec|machinectl)$'}}
    cause: '`become_method` is `%{program}`, and %{host} has no such program on its PATH.'
    fix:
      - do: >-
          Set `ansible_become_method` only for the hosts that have it, or give its full path in `ansible_become_exe`.
          `machinectl` comes in the systemd-container package.
  - when: [{value: {delegate: '^(?:localhost|127\.0\.0\.1)$'}}, {task: '\b(?:junos|nxos|iosxr|ios|eos|vyos|cisco|arista|juniper)(?:\b|_)'}]
    unless: {connection: ssh}
    cause: The task runs on the controller, which has no `%{program}`, as execution environments do not. It inherits `become` from its play, inventory or job.
    fix:
      - do: 'Turn it off for this task. For a network device, set `ansible_become_method: enable` instead:'
        yaml: |
          become: false
          vars:
            ansible_become: false
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "/bin/sh: 1: sudo: not found\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "/bin/sh: 1: sudo: not found\r\n", "msg": "Module result deserialization failed: No start of json char found", "rc": 127}
  - recorded: ansible-core 2.14.18, zsh 5.9
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "zsh:1: command not found: sudo\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/network-automation/toolkit/issues/25
    log: |
      TASK [../roles/backup : backup junos configuration] ***
      fatal: [rtr3]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: sudo: command not found\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/osism/testbed/issues/1241
    log: |
      TASK [osism.commons.sosreport : Create local required directories] ***
      fatal: [testbed-manager.example -> localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: sudo: not found\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - reported: https://github.com/consuldemocracy/installer/issues/225
    log: |
      TASK [system : Update and upgrade apt packages (this may take a few minutes)] ***
      fatal: [10.10.8.81]: FAILED! => changed=false
        module_stderr: |-
          Shared connection to 10.10.8.81 closed.
        module_stdout: |-
          /bin/sh: 1: sudo: not found
        msg: |-
          MODULE FAILURE
          See stdout/stderr for the exact error
        rc: 127
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: sudo.ws: not found\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: dzdo: not found\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\n/bin/sh: 1: machinectl: not found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "/bin/bash: line 1: /opt/bin/sudo: No such file or directory\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 127}
near_misses:
  - like: command-not-found
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "doas true", "delta": "0:00:00.040064", "end": "2026-12-31 00:39:30.909638", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:39:30.869574", "stderr": "/bin/sh: 1: doas: not found", "stderr_lines": ["/bin/sh: 1: doas: not found"], "stdout": "", "stdout_lines": []}
