schema: 1
id: ssh-to-localhost
title: Ansible tried to reach the controller itself over SSH
confidence: medium
match:
  pattern: 'Connection refused|Permission denied \(|Host key verification failed'
  jq: '(if $delegate == "" then $host else $delegate end | IN("localhost", "127.0.0.1")) or (.msg // "" | contains("connect to host localhost port 22:") or ($host == "" and contains("127.0.0.1 port 22:"))) or ((.msg // "" | contains("@localhost: Permission denied")) and ($task | test("local"; "i")))'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
unless:
  # Another port is a tunnel or a virtual machine.
  - pattern: 'port (?:\d{3,}|[013-9]\d|2[013-9])\b|\]:\d+'
  # The name stands for another machine.
  - pattern: '(?:connect to host |@)(?:(?:[2-9]\d*|1[013-9]\d*|12[0-689])\.\d|[a-km-z][\w.-]*(?: port|: Permission))'
cause: >-
  Ansible tried to log in to localhost over SSH, and that failed. Once `localhost` or `127.0.0.1` is
  listed in an inventory, it is reached by SSH like any other host unless its connection is set to
  `local`.
fix:
  - do: >-
      To manage the controller itself, say so in the inventory (`-c local` would run the other
      hosts' tasks on the controller too):
    code: localhost ansible_connection=local
  - do: >-
      If another machine was meant, set its `ansible_host`. In a container or AWX, localhost is the
      container.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/ansible/ansible/issues/32859
  - https://github.com/risuorg/risu/issues/266
examples:
  - reported: https://github.com/ansible/ansible/issues/32859
    log: |
      127.0.0.1 | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 22: Connection refused\r\n",
          "unreachable": true
      }
  - reported: https://github.com/risuorg/risu/issues/266
    log: |
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Permission denied (publickey,gssapi-keyex,gssapi-with-mic).\r\n", "unreachable": true}
  - reported: https://github.com/prometheus-community/ansible/pull/181
    log: |
      TASK [prometheus.prometheus.node_exporter : Download node_exporter binary to local folder] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ubuntu@localhost: Permission denied (publickey).", "unreachable": true}
near_misses:
  - like: ssh-connection-refused
  - like: ssh-key-refused
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [127.0.0.1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: connect to host 127.0.0.1 port 2222: Connection refused", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect2.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: deploy@192.0.2.10: Permission denied (publickey).", "unreachable": true}
proof:
  setup: |
    PORT=22 start-sshd
    echo localhost >hosts
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml
  fixed:
    apply: |
      echo localhost ansible_connection=local >hosts # say so in the inventory
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Host key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: Host key verification failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: Host key verification failed.", "unreachable": true}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
