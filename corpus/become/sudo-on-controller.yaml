schema: 1
id: sudo-on-controller
title: sudo on the controller wants a password
confidence: high
match:
  pattern:
    - 'sudo(?:-rs)?: (?:a password is required|interactive authentication is required)'
    - 'sudo: (?:Ein Passwort ist notwendig|il est nécessaire de saisir un mot de passe|è necessaria una password|uma senha é necessária|é necessária uma senha|een wachtwoord is verplicht|wymagane jest hasło|je vyžadováno heslo|ett lösenord krävs|se requiere una contraseña|требуется указать пароль|слід вказати пароль|需要密[码碼]|パスワードが必要です|암호가 필요합니다)'
  jq: '(if $delegate == "" then $host else $delegate end | IN("localhost", "127.0.0.1")) or (.msg // "" | contains("waiting for become success"))'
unless:
  # sudo was run by the task's own command, not by become.
  - jq: has("cmd")
  # These end with the same words for another reason.
  - pattern: 'account validation failure|PAM account management|Account or password is expired'
  # SSH to a forwarded port leads to another machine.
  - text: Shared connection to
values:
  aliased: {jq: '$delegate == "" and ($host | IN("", "localhost", "127.0.0.1") | not)'}
  direct: {jq: '$delegate == ""'}
cause: >-
  The task runs on the controller%{?aliased: (%{host} has a local connection)} with `become`, and sudo there wants your password. A local or
  delegated task inherits `become` from its play or from `-b`. From ansible-core 2.19, a password
  that sudo cached in your terminal no longer counts.
fix:
  - do: >-
      If only the other hosts need root, turn `become` off for this task. The variable is needed
      when the inventory sets `ansible_become`:
    if: delegate
    yaml: |
      become: false
      vars:
        ansible_become: false
  - do: >-
      If the task needs root on this machine, have Ansible ask for the password:
    run: ansible-playbook PLAYBOOK --ask-become-pass
  - do: >-
      If it does not, turn `become` off for it. The variable is needed when the inventory sets
      `ansible_become`:
    if: direct
    yaml: |
      become: false
      vars:
        ansible_become: false
  - do: If a `NOPASSWD` rule should apply, look for it in `sudo -l`. sudo skips a file in `/etc/sudoers.d` whose name has a dot.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/local.py
  - https://github.com/ansible/ansible/issues/86149
  - https://github.com/ironicbadger/ansible-role-docker-compose-generator/issues/51
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/ironicbadger/ansible-role-docker-compose-generator/issues/51
    log: |
      fatal: [pve3 -> localhost]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\nsudo: a password is required"}
  - reported: https://github.com/redhat-nfvpe/kube-ansible/issues/255
    log: |
      fatal: [node1 -> localhost]: FAILED! => {"changed": false, "module_stderr": "sudo: a password is required\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - recorded: ansible-core 2.14.18
    log: |
      localhost | FAILED! => {
          "changed": false,
          "module_stderr": "sudo: Ein Passwort ist notwendig\n",
          "module_stdout": "",
          "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error",
          "rc": 1
      }
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\nsudo: a password is required"}
near_misses:
  - like: sudo-password-missing
  - like: sudo-account-invalid
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- sudo -n id", "delta": "0:00:00.091404", "end": "2026-12-31 00:39:51.168855", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:39:51.077451", "stderr": "sudo: a password is required", "stderr_lines": ["sudo: a password is required"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/ansible/ansible/issues/48146
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 127.0.0.1 closed.\r\n", "module_stdout": "sudo: a password is required\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
