schema: 1
id: ssh-password-needs-host-key
title: A password login needs the host's key in known_hosts first
confidence: medium
match:
  pattern: 'Using a SSH password instead of a key is not possible because Host Key checking is enabled'
values:
  maybe_changed: {pattern: '(is enabled\. Please add)'} # this wording also covers a changed key
  address: {pattern: '([^@]+)$', in: host} # an inventory name may be user@host
cause: >-
  %{host} is not yet in the controller's `known_hosts`%{?maybe_changed:, or its key differs from the
  one there}. With a password login Ansible cannot answer ssh's question whether to trust the host,
  so it stops before it sends the password.
fix:
  - do: >-
      Connect once with plain `ssh`. If it warns that the key has changed, find out why before you
      remove the old one with `ssh-keygen -R`.
    if: maybe_changed
  - do: >-
      Record the key of the host's `ansible_host` and port, and compare its fingerprint with the
      host's:
    run: ssh-keyscan -p 22 %{address|HOST} >> ~/.ssh/known_hosts
  - do: 'For freshly created machines, accept new keys but still refuse changed ones:'
    yaml: |
      ansible_ssh_common_args: -o StrictHostKeyChecking=accept-new
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
near_misses:
  - like: ssh-host-key-unknown
proof:
  setup: |
    PORT=22 start-sshd
    rm ~/.ssh/known_hosts
    echo 127.0.0.1 web1 >>/etc/hosts
    echo web1 >hosts
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy -e ansible_password=deploy-password -e ansible_ssh_password_mechanism=sshpass
  fixed:
    apply: |
      ssh-keyscan -p 22 web1 >> ~/.ssh/known_hosts
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: FAILED! => {"msg": "Using a SSH password instead of a key is not possible because Host Key checking is enabled and sshpass does not support this.  Please add this host's fingerprint to your known_hosts file to manage this host."}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Using a SSH password instead of a key is not possible because Host Key checking is enabled. Please add this host's fingerprint to your known_hosts file to manage this host.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Using a SSH password instead of a key is not possible because Host Key checking is enabled. Please add this host's fingerprint to your known_hosts file to manage this host."}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
