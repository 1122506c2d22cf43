schema: 1
id: ssh-key-locked
title: The SSH key is locked by a passphrase or its agent
confidence: medium
match:
  pattern:
    - 'signing failed(?: for .*)?: (?:agent refused operation|communication with agent failed|device not found)'
    - 'incorrect passphrase supplied to decrypt private key'
    - 'Private key file is encrypted'
  status: unreachable
values:
  agent: {pattern: '(agent refused operation)'}
cause: >-
  The private key for %{host} could not be used: %{?agent:the SSH agent that holds it would not sign, as
  with a locked keyring or a hardware key waiting for a touch}%{!agent:it has a passphrase, and Ansible
  cannot ask for one}.
fix:
  - do: 'Load the key into an agent in the shell that runs Ansible:'
    run: eval "$(ssh-agent)" && ssh-add ~/.ssh/KEY
  - do: In CI or AWX, use a deploy key, or store the passphrase with the credential.
causes:
  - when: {text: communication with agent failed}
    confidence: medium
    cause: >-
      The SSH agent listed a key and then broke off while signing. Most often it belongs to a password manager that is locked,
      or that waits for an approval which parallel connections do not get.
    fix:
      - do: Unlock it and approve the key with one plain `ssh` to the host, then run again, with a lower `--forks` if it recurs.
  - when: {pattern: signing failed.*device not found}
    confidence: medium
    cause: The private key for %{host} lives on a hardware security key, which ssh did not find on the controller.
    fix:
      - do: Plug it in (under WSL or in a container, pass it through), or use an ordinary key for Ansible.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/connection/paramiko_ssh.py
examples:
  - source: ansible-core 2.14.18, lib/ansible/plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "ssh deploy@web1:22 : Private key file is encrypted\nTo connect as a different user, use -u <username>.", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c and ssherr.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: sign_and_send_pubkey: signing failed for RSA \"/home/dev/.ssh/id_rsa\" from agent: agent refused operation\r\ndeploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c and ssherr.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Load key \"/home/dev/.ssh/id_rsa\": incorrect passphrase supplied to decrypt private key\r\ndeploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c and ssherr.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: sign_and_send_pubkey: signing failed for ED25519-SK \"/home/dev/.ssh/id_ed25519_sk\": device not found\r\ndeploy@web1: Permission denied (publickey).", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c and ssherr.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: sign_and_send_pubkey: signing failed for ED25519 \"deploy\" from agent: communication with agent failed\r\ndeploy@web1: Permission denied (publickey).", "unreachable": true}
near_misses:
  - like: ssh-key-too-open
