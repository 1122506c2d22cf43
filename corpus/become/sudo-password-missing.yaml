schema: 1
id: sudo-password-missing
title: sudo wants a password and Ansible has none
confidence: high
match:
  pattern:
    - 'Missing (?:sudo|become) password'
    - 'sudo(?:-rs)?: (?:a password is required|interactive authentication is required)'
    - 'invalid output was: \[sudo via ansible, key=\w+\] password:\s*\z'
    - 'sudo: (?:Ein Passwort ist notwendig|il est nécessaire de saisir un mot de passe|è necessaria una password|uma senha é necessária|é necessária uma senha|een wachtwoord is verplicht|wymagane jest hasło|je vyžadováno heslo|ett lösenord krävs|se requiere una contraseña|требуется указать пароль|слід вказати пароль|der kræves en adgangskode|vaaditaan salasana|du må oppgi et passord|jelszó szükséges|es requereix una contrasenya|o parolă este necesară|需要密[码碼]|パスワードが必要です|암호가 필요합니다)'
    - 'sudo: (?:no tty present and no askpass program|a terminal is required to read the password)'
unless:
  # sudo was run by the task's own command, not by become.
  - jq: has("cmd")
  # These end with the same words for another reason.
  - pattern: 'account validation failure|PAM account management|Account or password is expired'
  # The sudo of a script, a raw command or a module's program has another entry.
  - pattern: 'sudo: (?:no tty present|a terminal is required)'
    jq: has("module_stderr") | not
cause: >-
  The task uses `become`, and sudo on %{host} wants the login user's password, which Ansible was not
  given. With a local connection, it is the controller's sudo that asks.
fix:
  - do: 'Have Ansible ask for it, or set `ansible_become_password` from a vault:'
    run: ansible-playbook PLAYBOOK --ask-become-pass
  - do: >-
      If the task does not need root, give it `become: false`.
  - do: >-
      For unattended runs, allow it in a file under `/etc/sudoers.d` with no dot in its name. A rule for single commands is
      not enough, and the last matching rule wins:
    code: 'USER ALL=(ALL) NOPASSWD: ALL'
causes:
  - when: {earlier: '(?P<sudo_task>.*(?:nopasswd|provide password for).*)'}
    confidence: medium
    title: sudo wants a password after a change to sudoers
    cause: sudo on %{host} wants a password after "%{sudo_task}", and Ansible has none. Most likely that task removed or overrode the login user's `NOPASSWD` rule.
    fix:
      - do: Give the user a password and pass `--ask-become-pass`, or keep its `NOPASSWD` rule as the last one that matches.
  - when: {task: '\b(?:locally|localhost|(?:to|on|in) (?:the )?(?:local (?:folder|directory|machine|host)|(?:ansible )?control(?:ler| node| machine| host)))\b', text: a password is required}
    unless: {text: Shared connection to}
    confidence: medium
    title: A task for the controller inherits become
    cause: >-
      By its name the task runs on the controller, not on %{host}. It inherits `become` from its play or from `-b`, and
      sudo on the controller wants a password.
    fix:
      - do: 'Give the task `become: false`, or set `become` only on the tasks that need it.'
      - do: If it does need root, pass `--ask-become-pass`.
  - when: {run_by: [awx, semaphore]}
    cause: The task uses `become`, and sudo on %{host} wants a password, which the job's credential does not hold.
    fix:
      - do: Add the privilege escalation password to the job's credential, or give the login user a `NOPASSWD` rule.
      - do: 'If the task does not need root, give it `become: false`.'
  # Over SSH, Ansible words it "Missing sudo password".
  - when: {pattern: 'information on remote file \((?P<file>[^)]*)\): sudo: a password is required\s*\z'}
    confidence: medium
    title: A local copy or template runs with become
    cause: >-
      sudo wants a password before `%{file}` is written, and Ansible has none. Most likely the task is delegated to the
      controller, and inherits `become` from its play.
    fix:
      - do: 'Give the task `become: false`, or pass `--ask-become-pass` if it needs root.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/become/sudo.py
  - https://github.com/ansible/ansible/issues/32157
examples:
  - reported: https://github.com/ansible/ansible/issues/32157
    log: |
      www-dev | FAILED! => {
          "changed": false,
          "module_stderr": "Shared connection to www-dev closed.\r\n",
          "module_stdout": "sudo: a password is required\r\n",
          "msg": "MODULE FAILURE",
          "rc": 1
      }
  - source: sudo 1.9.13p3, the German message catalog
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: Ein Passwort ist notwendig\n", "module_stdout": "", "rc": 1}
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo 1.9.13p3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper\nsudo: a password is required\n", "module_stdout": "", "rc": 1}
  - source: ansible 1.7.2, callbacks.py and utils/__init__.py
    log: |
      failed: [web1] => {"failed": true, "parsed": false}
      invalid output was: [sudo via ansible, key=abcdefgh] password:
  - source: ansible-core 2.14.18, plugins/action/__init__.py, around the output of sudo's Russian message catalog
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "sudo: требуется указать пароль\n", "module_stdout": "", "rc": 1}
  - reported: https://github.com/hitachienergy/epiphany/issues/1209
    log: |
      fatal: [master1]: FAILED! => {"msg": "Failed to get information on remote file (/shared/build/newcluster1/vault//../preflight_facts.yml): sudo: a password is required\n"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Remove the NOPASSWD rule] ***
      ok: [web1]
      TASK [ping] ***
      fatal: [web1]: FAILED! => {"msg": "Missing sudo password"}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Gathering Facts] ***
      task path: /runner/project/site.yml:1
      fatal: [web1]: FAILED! => {"msg": "Missing sudo password"}
  - reported: https://github.com/UnderGreen/ansible-prometheus-node-exporter/pull/50
    log: |
      TASK [node-exporter : download prometheus node exporter binary locally] ***
      fatal: [db1]: FAILED! => changed=false
        module_stderr: |-
          sudo: a password is required
        module_stdout: ''
        msg: |-
          MODULE FAILURE
          See stdout/stderr for the exact error
        rc: 1
near_misses:
  - reported: https://github.com/kewlfft/ansible-aur/issues/86
    log: |
      [ERROR]: Task failed: Module failed: ==> WARNING: Using existing $srcdir/ tree
      sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper
      sudo: a password is required
  - like: sudo-password-wrong
  - like: sudo-account-invalid
  - like: sudo-inside-command
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- sudo -n id", "delta": "0:00:00.091404", "end": "2026-12-31 00:39:51.168855", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:51.077451", "stderr": "sudo: a password is required", "stderr_lines": ["sudo: a password is required"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper\nsudo: a password is required\n", "stderr_lines": ["sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper", "sudo: a password is required"], "stdout": "", "stdout_lines": []}
proof:
  setup: |
    start-sshd
    echo 'deploy ALL=(ALL) ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        become: true
        tasks:
          - ansible.builtin.ping:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy -e ansible_become_password=deploy-password
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: FAILED! => {"msg": "Missing sudo password"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Missing sudo password
      Origin: /home/ci/project/site.yml:5:7

      3   become: true
      4   tasks:
      5     - ansible.builtin.ping:
              ^ column 7

      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Missing sudo password"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
