schema: 1
id: paramiko-login-failed
title: The host refused a login made through paramiko
confidence: medium
match:
  pattern:
    - '^(?:ERROR! |FAILED: )?Authentication failed\.$'
    - 'Failed to authenticate: (?:Authentication (?:failed|timeout)|Bad authentication type)'
    - 'No authentication methods available'
    - 'not a valid \w+ private key file'
    - 'encountered \w+ key, expected \w+ key'
  status: unreachable
values:
  unread: {pattern: '(not a valid \w+ private key|key, expected \w+ key)'}
  nothing: {pattern: '(No authentication methods)'}
cause: >-
  This connection uses the paramiko library instead of the ssh program, and it could not log in to %{host}.
  %{?unread:It tried the key as each type in turn, so the host refused the key, or its format is unknown.}%{!unread:%{?nothing:It was given no key or
  password.}%{!nothing:The host refused the user with this key or password.}} paramiko takes no user or key
  from ~/.ssh/config.
fix:
  - do: >-
      Name the user and key (or pass `--ask-pass`), and check them with plain `ssh`:
    yaml: |
      ansible_user: USER
      ansible_ssh_private_key_file: ~/.ssh/KEY
  - do: >-
      If plain `ssh` works, set `ansible_connection: ssh`, and remove `transport = paramiko` from
      ansible.cfg.
references:
  - https://github.com/ansible/ansible/blob/v2.3.3.0-1/lib/ansible/plugins/connection/paramiko_ssh.py
  - https://github.com/paramiko/paramiko/blob/2.7.2/paramiko/auth_handler.py
examples:
  - source: paramiko 2.7.2, paramiko/auth_handler.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Authentication failed.", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to authenticate: Authentication failed.", "unreachable": true}
  - source: paramiko at 86971581, paramiko/client.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "No authentication methods available", "unreachable": true}
  - source: paramiko at 86971581, paramiko/pkey.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "not a valid RSA private key file", "unreachable": true}
  - source: paramiko 2.12.0, paramiko/pkey.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "encountered RSA key, expected OPENSSH key", "unreachable": true}
near_misses:
  - like: ssh-password-rejected
  - like: network-login-failed
