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
  - when: {value: {host: '^-'}}
    title: A YAML marker was read as a host
    cause: >-
      The inventory has a host called `%{host}`, which ssh took for an option. A YAML marker or list dash stands in a file that
      Ansible reads as INI.
    fix:
      - do: Delete that line from an INI inventory. If the file is YAML, name it `.yml` and write its hosts as a mapping, without dashes.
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
  - when: {pattern: 'command-line:? line 0: no argument after keyword "(?P<word>[^"]+)"'}
    confidence: medium
    title: An -o has lost its option
    cause: >-
      An `-o` in Ansible's ssh arguments has no `Name=value` after it, so ssh took `%{word}` for the option. Most often the
      value was cut at its first space, as happens to an unquoted one in `-e` or an INI inventory.
    fix:
      - do: 'Quote the whole value, or set it in a YAML file:'
        yaml: |
          ansible_ssh_common_args: '-o StrictHostKeyChecking=accept-new'
  - when: {value: {file: crypto-policies}}
    confidence: medium
    cause: >-
      The system's crypto policy file has options that only the distribution's own ssh knows, and another build, as from conda
      or Homebrew, comes first on the PATH.
    fix:
      - do: 'Use the system''s ssh:'
        yaml: |
          ansible_ssh_executable: /usr/bin/ssh
  - when: {value: {option: '^usekeychain$'}}
    cause: >-
      `UseKeychain` in %{file|the ssh configuration} is known only to Apple's ssh. This one is another build, as in a container
      or execution environment that mounts your ~/.ssh, or from Homebrew.
    fix:
      - do: 'To keep that file as it is for macOS, put this at its top, and add any other option that ssh names:'
        code: IgnoreUnknown %{option}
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
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [---]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: unknown option -- -\r\nusage: ssh [-46AaCfGgKkMNnqsTtVvXxYy] [-B bind_interface]", "unreachable": true}
  - reported: https://github.com/ansible/terraform-provider-ansible/issues/124
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"server1.example.net\". Make sure this host can be reached over ssh: command-line line 0: no argument after keyword \"server1.example.net\"\r\n", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, readconf.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: /etc/crypto-policies/back-ends/openssh.config: line 3: Bad configuration option: gssapikexalgorithms", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, readconf.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: /root/.ssh/config: line 3: Bad configuration option: usekeychain", "unreachable": true}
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
