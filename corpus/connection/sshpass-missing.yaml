schema: 1
id: sshpass-missing
title: Password login needs sshpass on the controller
confidence: high
match:
  pattern: 'you must install the sshpass program'
cause: >-
  An SSH password is set (`ansible_password`, `ansible_ssh_pass` or `--ask-pass`), and Ansible
  passes it to ssh through `sshpass`, which is not installed on the controller.
fix:
  - do: >-
      Install it where Ansible runs, which may be a container or execution environment (`dnf` or
      `brew` elsewhere):
    run: sudo apt install sshpass
  - do: Or log in with a key and remove the password. For sudo's password use `-K`, not `-k`.
  - do: From ansible-core 2.19 the default `password_mechanism`, `ssh_askpass`, needs no sshpass.
causes:
  - when: {os_family: windows}
    confidence: medium
    title: A Windows host was contacted over SSH
    cause: '%{host} looks like a Windows host, and Ansible tried SSH with its password, which needs `sshpass`. Most likely WinRM is meant, and `ansible_connection` does not reach the host.'
    fix:
      - do: 'Set `ansible_connection: winrm` beside its password. If SSH is meant, install `sshpass` where Ansible runs.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "to use the 'ssh' connection type with passwords or pkcs11_provider, you must install the sshpass program"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: to use the password_mechanism=sshpass, you must install the sshpass program"}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [win-01]: FAILED! => {"msg": "to use the 'ssh' connection type with passwords or pkcs11_provider, you must install the sshpass program"}
near_misses:
  - like: ssh-password-needs-host-key
proof:
  ansible: '<2.19'
  setup: |
    start-sshd
    uninstall sshpass
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy -e ansible_password=deploy-password
  fixed:
    apply: |
      apt install sshpass
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: FAILED! => {"msg": "to use the 'ssh' connection type with passwords or pkcs11_provider, you must install the sshpass program"}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
