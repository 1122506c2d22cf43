schema: 1
id: ssh-option-invalid
title: ssh does not understand one of its options
confidence: high
match:
  pattern:
    - 'Bad configuration option: (?P<option>\S+)'
    - 'line \d+: (?:Bad SSH2 \w+|Bad key types|garbage at end|no argument after|missing argument|keyword \w+ extra arguments|invalid quotes)'
    # Without the full stop, ssh only warns about a keyword that it was built without.
    - 'line \d+: unsupported option(?: "[^"]*"\.|$)'
    - 'Can''t open user config file'
    - '(?:unknown|illegal) option -- \S+\nusage: ssh'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  file: {pattern: '(\S+?):? line \d+:'}
  unopened: {pattern: 'open user config file (\S+):'}
cause: >-
  ssh on the controller stopped before connecting, because it cannot use %{?option:the option
  `%{option}`}%{!option:its configuration}%{?file: (from %{file})}. The setting is mistyped, badly quoted,
  or belongs to another ssh version, as macOS's `UseKeychain` does.
fix:
  - do: >-
      Correct or remove it. `command-line` means `ssh_args` in ansible.cfg, or
      `ansible_ssh_common_args`. This checks the files:
    run: ssh -G %{host}
  - do: 'To share one ssh config between machines, put this at its top:'
    if: option
    code: IgnoreUnknown %{option}
causes:
  - when: {value: {unopened: .}}
    title: The ssh config file that -F names is missing
    cause: >-
      ssh was told with `-F` to read `%{unopened}`, and cannot open it on the controller. A relative path is taken from the
      current folder, and in a container the file must exist inside it.
    fix:
      - do: Put the file there, or correct or remove `-F` in `ssh_args` in ansible.cfg or in `ansible_ssh_common_args`.
  - when: {value: {option: '^pubkeyacceptedalgorithms$'}}
    cause: The controller's ssh is older than OpenSSH 8.5, which introduced the name `PubkeyAcceptedAlgorithms`.
    fix:
      - do: Write `PubkeyAcceptedKeyTypes` in its place (in %{file|ssh's settings}), which old and new versions both take.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: command-line line 0: Bad SSH2 cipher spec 'arcfour'.", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: command-line line 0: unsupported option \"maybe\".", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Can't open user config file ssh.cfg: No such file or directory", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the output of OpenSSH 9.2p1
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: unknown option -- -\r\nusage: ssh [-46AaCfGgKkMNnqsTtVvXxYy] [-B bind_interface]", "unreachable": true}
  - reported: https://github.com/techiescamp/devops-projects/issues/22
    log: |
      TASK [Gathering Facts] ***
      fatal: [default]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: command-line: line 0: Bad configuration option: pubkeyacceptedalgorithms", "unreachable": true}
near_misses:
  - like: ssh-config-permissions
  - recorded: ansible-core 2.14.18
    log: |
      web1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: /home/ci/.ssh/config line 1: Unsupported option \"afstokenpassing\"\r\ndeploy@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).",
          "unreachable": true
      }
proof:
  setup: |
    start-sshd
    echo 'UseKeychain yes' >~/.ssh/config
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    apply: |
      sed -i '1i IgnoreUnknown usekeychain' ~/.ssh/config # put this at its top
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: /root/.ssh/config: line 1: Bad configuration option: usekeychain\r\n/root/.ssh/config: terminating, 1 bad configuration options", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: /root/.ssh/config: line 1: Bad configuration option: usekeychain
      /root/.ssh/config: terminating, 1 bad configuration options
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: /root/.ssh/config: line 1: Bad configuration option: usekeychain\r\n/root/.ssh/config: terminating, 1 bad configuration options", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
