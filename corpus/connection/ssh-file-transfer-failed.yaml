schema: 1
id: ssh-file-transfer-failed
title: SSH works but copying a file to the host does not
level: family
confidence: medium
match:
  pattern:
    - 'Failed to connect to the host via (?:sftp|scp)'
    - 'failed to transfer file to'
    - 'failed to open a SFTP connection'
    - 'subsystem request failed on channel'
unless:
  # The operating system's error says more.
  - pattern: 'No space left|quota exceeded|Read-only file system|Permission denied'
cause: >-
  Ansible logged in to %{host} but could not upload a file. Usually the host has no working SFTP
  server (a minimal image, a wrong `Subsystem` path, Packer's proxy), which scp also needs from
  OpenSSH 9; a full disk fails the same way.
fix:
  - do: 'Send files through the SSH session itself:'
    yaml: |
      ansible_ssh_transfer_method: piped
  - do: >-
      Or set `Subsystem sftp internal-sftp` in the host's sshd_config. With Packer, set `use_proxy =
      false` or pass `--scp-extra-args '-O'`.
  - do: 'Check the free space on the host:'
    run: df -h ~ /tmp
causes:
  - when: {pattern: 'dd: failed to open [''‘](?P<target>[^''’]+)[''’]: No such file'}
    confidence: medium
    title: The folder for the upload does not exist
    cause: The upload to `%{target}` failed because its folder is not there on %{host}. Either a `~` or variable in Ansible's temporary path was not expanded, or something deleted the folder.
    fix:
      - do: 'Use an absolute path that nothing cleans during the run:'
        yaml: |
          ansible_remote_tmp: /var/tmp/ansible-USER
  - when: {run_by: packer}
    confidence: medium
    cause: Ansible could not upload a file through Packer's SSH proxy. From OpenSSH 9 scp speaks SFTP, and the proxy's SFTP command does not work on this image.
    fix:
      - do: 'In the provisioner, set `use_proxy = false`, or keep the old protocol:'
        code: extra_arguments = ["--scp-extra-args", "'-O'"]
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via sftp: Connection closed\r\n", "unreachable": true}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to connect to the host via sftp: Connection closed", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to open a SFTP connection (Channel closed.)"}
  - source: ansible-core 2.14.18, plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to transfer file to /home/deploy/.ansible/tmp/AnsiballZ_setup.py"}
  - source: OpenSSH at 0ef0f5a83, clientloop.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: subsystem request failed on channel 0", "unreachable": true}
  - reported: https://github.com/openstack/openstack-ansible-plugins/commit/7d123f416e06800f403aa1d2b6f03d88d2d7abc7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to transfer file to /home/zuul/.ansible/tmp/ansible-local-5893pv8hvtki/tmp5likarkj /proc/548/root/~zuul/.ansible/tmp/AnsiballZ_file.py:\ndd: failed to open '/proc/548/root/~zuul/.ansible/tmp/AnsiballZ_file.py': No such file or directory\n"}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [default]: FAILED! => {"msg": "failed to transfer file to /tmp/packer-provisioner-ansible1/app.conf /tmp/source:\n\n"}
near_misses:
  - like: ssh-key-refused
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to transfer file to /srv/app.tgz /tmp/source:\n\ndd: error writing '/tmp/source': No space left on device"}
