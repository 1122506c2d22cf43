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
  - when: {pattern: 'transfer file to \S+ \[Errno 1\]'}
    confidence: medium
    title: A security tool blocks Ansible's module file
    cause: >-
      This is a local copy, not SSH, and the system forbade Ansible to open its own temporary module file. Most likely
      fapolicyd, which hardening roles turn on, or an endpoint scanner blocks it as an untrusted script.
    fix:
      - do: 'Send modules without a file, and enable fapolicyd last in a hardening play:'
        yaml: |
          ansible_pipelining: true
      - do: Or add a fapolicyd rule that allows Ansible's temporary folder; `ausearch -m fanotify` shows what it denied.
  - when: {pattern: 'transfer file to \S+ \[Errno 2\]'}
    confidence: medium
    title: The local connection's working folder is missing
    cause: >-
      This is a local copy, not SSH: Ansible's working folder on the controller is not there. Most likely `remote_tmp` leads
      into a home that this user does not have or cannot write to; otherwise something deleted the folder during the run.
    fix:
      - do: 'Use a folder that this user may write to:'
        yaml: |
          ansible_remote_tmp: /tmp/.ansible-${USER}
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
  - when: {pattern: 'curl: \(\d+\)|curl: (?:command )?not found'}
    confidence: medium
    title: The instance cannot fetch files from S3
    cause: >-
      The aws_ssm connection passes files through an S3 bucket, and `curl` on %{host} could not fetch from it. The instance has
      no way to S3, or no `curl`.
    fix:
      - do: >-
          Give the instance a route or a VPC endpoint to S3, check `ansible_aws_ssm_bucket_name` and its region, and install
          `curl` in the image.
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
  - source: ansible-core 2.14.18, plugins/connection/local.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to transfer file to /home/dev/.ansible/tmp/ansible-tmp-1/AnsiballZ_setup.py: [Errno 2] No such file or directory: b'/home/dev/.ansible/tmp/ansible-tmp-1/AnsiballZ_setup.py'"}
  - source: ansible-core 2.14.18, plugins/connection/local.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to transfer file to /home/dev/.ansible/tmp/ansible-tmp-1/AnsiballZ_setup.py: [Errno 1] Operation not permitted: b'/home/dev/.ansible/tmp/ansible-local-1/tmpa'"}
  - source: amazon.aws 10.2.0, plugins/plugin_utils/ssm/filetransfermanager.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "failed to transfer file to /tmp/a /tmp/AnsiballZ_setup.py:\n\ncurl: (28) Connection timed out"}
near_misses:
  - like: ssh-key-refused
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to transfer file to /srv/app.tgz /tmp/source:\n\ndd: error writing '/tmp/source': No space left on device"}
