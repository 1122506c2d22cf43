schema: 1
id: ssh-host-key-changed
title: The host's SSH key differs from the recorded one
confidence: high
match:
  pattern:
    - 'REMOTE HOST IDENTIFICATION HAS CHANGED'
    - 'POSSIBLE DNS SPOOFING DETECTED'
    - 'host key for \S+ differs from the key for the IP address'
    - 'host key mismatch for'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered|host key mismatch for|If this change in host keys is expected'
unless:
  # With checking off, ssh only warns and then fails for another reason.
  - pattern: 'Permission denied \(publickey\)|Shared connection to|Offending .*\n(?:remove with:\n.*\n)?(?:UpdateHostkeys .*\n)?\S+: Permission denied \('
values:
  name: {pattern: ['-R ["'']?([^\s"'']+)', 'key for (\S+) has changed', 'mismatch for (\S+)']}
  file: {pattern: 'Offending (?:\w+ )?key (?:for IP )?in (\S+):\d+'}
cause: >-
  %{host} presented a different SSH key from the one in %{file|known_hosts}. Usually the machine was
  rebuilt or its address now belongs to another; if neither is so, someone may be intercepting the
  connection.
fix:
  - do: 'Once you know why it changed, remove the old key:'
    run: 'ssh-keygen -R %{name|HOST}%{?file: -f %{file}}'
  - do: Record the new one by logging in once with `ssh`, or with `ssh-keyscan`, and run again.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/roots/trellis/pull/745
examples:
  - reported: https://github.com/roots/trellis/pull/745
    log: |
      WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!

      If this change in host keys is expected (e.g., if you rebuilt the server
  - source: ansible-core 2.20.3, plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "host key mismatch for web1", "unreachable": true}
  - source: OpenSSH at 0ef0f5a83, sshconnect.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Warning: the ECDSA host key for 'web1' differs from the key for the IP address '192.0.2.10'\nOffending key for IP in /home/ci/.ssh/known_hosts:4", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@       WARNING: POSSIBLE DNS SPOOFING DETECTED!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nThe ED25519 host key for web1 has changed,\r\nand the key for the corresponding IP address 192.0.2.10\r\nis unknown. This could either mean that\r\nDNS SPOOFING is happening or the IP address for the host\r\nand its host key have changed at the same time.\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nIT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!\r\nSomeone could be eavesdropping on you right now (man-in-the-middle attack)!\r\nIt is also possible that a host key has just been changed.\r\nThe fingerprint for the ED25519 key sent by the remote host is\nSHA256:UnhxcUB8dkUy9/qfA91EYZW5PjLCIJi3G2R6mfElXfw.\r\nPlease contact your system administrator.\r\nAdd correct host key in /root/.ssh/known_hosts to get rid of this message.\r\nOffending ED25519 key in /root/.ssh/known_hosts:1\r\n  remove with:\r\n  ssh-keygen -f \"/root/.ssh/known_hosts\" -R \"web1\"\r\nHost key for web1 has changed and you have requested strict checking.\r\nHost key verification failed.", "unreachable": true}
near_misses:
  - like: ssh-host-key-unknown
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nIT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!\r\nSomeone could be eavesdropping on you right now (man-in-the-middle attack)!\r\nIt is also possible that a host key has just been changed.\r\nThe fingerprint for the ED25519 key sent by the remote host is\nSHA256:gR4xEcpzKaOgUqvwv5qLhPiY9Oc2W7aTqQylSr3U5gU.\r\nPlease contact your system administrator.\r\nAdd correct host key in /root/.ssh/known_hosts to get rid of this message.\r\nOffending ED25519 key in /root/.ssh/known_hosts:1\r\n  remove with:\r\n  ssh-keygen -f \"/root/.ssh/known_hosts\" -R \"127.0.0.1\"\r\nUpdateHostkeys is disabled because the host key is not trusted.\r\ndeploy@127.0.0.1: Permission denied (publickey).", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nIT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!\r\nSomeone could be eavesdropping on you right now (man-in-the-middle attack)!\r\nIt is also possible that a host key has just been changed.\r\nThe fingerprint for the ED25519 key sent by the remote host is\nSHA256:i0kGxPOXHDex2lueG/HOQ8FF3tCE+DH3dcZmegLKfD0.\r\nPlease contact your system administrator.\r\nAdd correct host key in /root/.ssh/known_hosts to get rid of this message.\r\nOffending ED25519 key in /root/.ssh/known_hosts:1\r\n  remove with:\r\n  ssh-keygen -f \"/root/.ssh/known_hosts\" -R \"[127.0.0.1]:2222\"\r\nUpdateHostkeys is disabled because the host key is not trusted.\r\nubuntu@127.0.0.1: Permission denied (publickey,password,keyboard-interactive).", "unreachable": true}
proof:
  setup: |
    start-sshd
    echo "[127.0.0.1]:2222 $(cat ~/.ssh/deploy.pub)" >~/.ssh/known_hosts
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    apply: |
      ssh-keygen -R '[127.0.0.1]:2222' -f /root/.ssh/known_hosts
      ssh-keyscan -p 2222 127.0.0.1 >>~/.ssh/known_hosts # Record the new one
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nIT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!\r\nSomeone could be eavesdropping on you right now (man-in-the-middle attack)!\r\nIt is also possible that a host key has just been changed.\r\nThe fingerprint for the ED25519 key sent by the remote host is\nSHA256:LJ5VqhK7IZgm1ILPpEzRSY19k8g6bGxqDY0zIQUlaA8.\r\nPlease contact your system administrator.\r\nAdd correct host key in /root/.ssh/known_hosts to get rid of this message.\r\nOffending ED25519 key in /root/.ssh/known_hosts:1\r\n  remove with:\r\n  ssh-keygen -f \"/root/.ssh/known_hosts\" -R \"[127.0.0.1]:2222\"\r\nHost key for [127.0.0.1]:2222 has changed and you have requested strict checking.\r\nHost key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
      @    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @
      @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
      IT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!
      Someone could be eavesdropping on you right now (man-in-the-middle attack)!
      It is also possible that a host key has just been changed.
      The fingerprint for the ED25519 key sent by the remote host is
      SHA256:XkPrq1cs3oOyEsKpBrmFivs1UajaNusFkOeufS7EQQc.
      Please contact your system administrator.
      Add correct host key in /root/.ssh/known_hosts to get rid of this message.
      Offending ED25519 key in /root/.ssh/known_hosts:1
        remove with:
        ssh-keygen -f "/root/.ssh/known_hosts" -R "[127.0.0.1]:2222"
      Host key for [127.0.0.1]:2222 has changed and you have requested strict checking.
      Host key verification failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: @@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nIT IS POSSIBLE THAT SOMEONE IS DOING SOMETHING NASTY!\r\nSomeone could be eavesdropping on you right now (man-in-the-middle attack)!\r\nIt is also possible that a host key has just been changed.\r\nThe fingerprint for the ED25519 key sent by the remote host is\nSHA256:XkPrq1cs3oOyEsKpBrmFivs1UajaNusFkOeufS7EQQc.\r\nPlease contact your system administrator.\r\nAdd correct host key in /root/.ssh/known_hosts to get rid of this message.\r\nOffending ED25519 key in /root/.ssh/known_hosts:1\r\n  remove with:\r\n  ssh-keygen -f \"/root/.ssh/known_hosts\" -R \"[127.0.0.1]:2222\"\r\nHost key for [127.0.0.1]:2222 has changed and you have requested strict checking.\r\nHost key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
