schema: 1
id: ssh-key-unreadable
title: The SSH private key file is damaged or is not a private key
confidence: high
match:
  pattern: 'Load key "(?P<key>[^"]+)": (?P<reason>invalid format|error in libcrypto|Permission denied|Is a directory)'
values:
  closed: {pattern: '(Permission denied|Is a directory)', in: reason}
  damaged: {jq: '$closed == ""'}
cause: >-
  ssh could not load `%{key}` (%{reason}), so it had no key to log in with. %{?closed:The file
  belongs to another user, or is a folder, which is what Docker mounts when the source path does not
  exist.}%{!closed:A key pasted into a CI secret often loses its final newline or gains Windows line
  ends; a public key, a PuTTY `.ppk` or a file still under Ansible Vault fails too.}
fix:
  - do: >-
      Make it a file that belongs to the user who runs Ansible:
    if: closed
    run: id; ls -ld %{key}
  - do: >-
      Test it as the user who runs Ansible. A good key prints its public half:
    run: ssh-keygen -y -f %{key}
  - do: >-
      Make a copy without carriage returns and with the final newline, and use that:
    if: damaged
    run: (umask 077; { tr -d '\r' < %{key}; echo; } > %{key}.fixed)
  - do: >-
      Convert a PuTTY key with `puttygen KEY.ppk -O private-openssh -o KEY`.
    if: damaged
causes:
  - when: {value: {reason: directory, key: '(?:/|\.ssh|/keys)$'}}
    title: A folder was given in place of the key
    cause: The private key setting names the folder `%{key}`, and ssh needs the key file in it.
    fix:
      - do: Add the file's name, such as `id_ed25519`, in `ansible_ssh_private_key_file`, `private_key_file` in ansible.cfg or `--private-key`.
  - when: {value: {key: '^(?P<private>.+)\.pub$'}}
    title: The public key was given in place of the private one
    cause: '`%{key}` is the public half of the key, and ssh needs the private one to log in.'
    fix:
      - do: Name `%{private}` in `ansible_ssh_private_key_file`, `--private-key` or `IdentityFile`.
  - when: {value: {reason: Permission denied}, text: Failed to add the host to the list of known hosts}
    confidence: medium
    title: ssh is kept out of the whole .ssh folder
    cause: >-
      ssh may neither read `%{key}` nor write `known_hosts`, so the process is kept out of that folder. It runs confined (a snap,
      SELinux or a container), or as another user than the folder's owner.
    fix:
      - do: Put the key where that process may read it, such as the tool's own key store, and point Ansible there.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/hashicorp/packer/issues/9488
examples:
  - reported: https://github.com/hashicorp/packer/issues/9488
    log: |
      fatal: [172.28.98.222]: UNREACHABLE! => {"changed": false, "msg": "Data could not be sent to remote host \"172.28.98.222\". Make sure this host can be reached over ssh: load pubkey \"/tmp/ansible-key278994780\": invalid format\r\nLoad key \"/tmp/ansible-key278994780\": invalid format\r\ndeploy@172.28.98.222: Permission denied (publickey,password).\r\n", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Load key \"/root/.ssh/k.pub\": error in libcrypto\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}
      mkdir: cannot create directory ‘/home/deploy/.ansible’: File exists
  - reported: https://github.com/semaphoreui/semaphore/issues/718
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Failed to add the host to the list of known hosts (/root/.ssh/known_hosts).\r\nLoad key \"/root/.ssh/id_rsa\": Permission denied", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, sshconnect2.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Load key \"/home/dev/.ssh\": Is a directory\r\ndeploy@web1: Permission denied (publickey,password).", "unreachable": true}
near_misses:
  - like: ssh-key-too-open
proof:
  setup: |
    start-sshd
    sed -i 's/$/\r/' ~/.ssh/deploy
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.raw: id
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    apply: |
      (umask 077; { tr -d '\r' < /root/.ssh/deploy; echo; } > /root/.ssh/deploy.fixed)
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy.fixed
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Load key \"/root/.ssh/deploy\": error in libcrypto\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.raw] *****************************************************
      [ERROR]: Task failed: Failed to connect to the host via ssh: Load key "/root/.ssh/deploy": error in libcrypto
      deploy@127.0.0.1: Permission denied (publickey,password).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.raw: id
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via ssh: Load key \"/root/.ssh/deploy\": error in libcrypto\r\ndeploy@127.0.0.1: Permission denied (publickey,password).", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
