schema: 1
id: remote-tmp-not-created
title: Ansible's first command on the host, creating its temporary folder, failed
level: family
confidence: medium
match:
  pattern: '(?:Failed to create temporary directory|Authentication or permission failure)\. ?In some|^Authentication or permission failure\.?$'
unless:
  # The operating system's error says more.
  - pattern: 'No space left|quota exceeded|Read-only file system'
values:
  dir: {pattern: 'echo (\S+?)(?:/ansible-tmp-| `)'}
  code: {pattern: 'exited with result (-?\d+)'}
  said: {pattern: 'std(?:out|err) output: (?:OpenSSH_.*|(.{3,200}))'}
cause: >-
  Ansible could not create its working folder%{?dir: under `%{dir}`} on %{host}%{?code: (exit code
  %{code})}%{?said:: "%{said}"}. Most often the login user's home is missing, full or not writable.
fix:
  - do: "Repair the home's owner or free some space, or use another folder:"
    yaml: |
      ansible_remote_tmp: /tmp/.ansible-${USER}
  - do: 'See the real error. It may be an expired password, or a container that has stopped:'
    run: ansible %{host} -i INVENTORY -m raw -a 'id; df -h ~; mkdir -p ~/.ansible/tmp'
causes:
  - when: {warning: 'Could\snot\schdir\sto\shome\sdirectory\s\S+\sPermission\sdenied'}
    confidence: medium
    title: A task took the home folder from the login user
    cause: >-
      The login user can no longer enter its own home on %{host}, as the warning before this error shows. Most likely the task
      that gave that warning changed the folder's owner or mode, as a copy or unarchive straight into it does.
    fix:
      - do: As root, give the home back to that user, and make that task write to a subfolder or leave `owner` and `mode` alone.
  - when: {text: allows sftp connections only}
    title: The account may only transfer files
    cause: sshd on %{host} limits this account to SFTP (`ForceCommand internal-sftp`), and Ansible must run commands. The advice about the temporary folder is misleading.
    fix:
      - do: Connect as a user with a shell, or take this one out of that `Match` block in sshd_config.
      - do: If the server is only for files, run `sftp` from a task on localhost.
  - when: {value: {code: '^(?:-13|255)$'}}
    confidence: medium
    retryable: true
    title: The connection broke during Ansible's first command
    cause: Exit code %{code} comes from the connection to %{host}, not from `mkdir`, so the advice about the temporary folder is misleading.
    fix:
      - do: 'If it comes and goes, a shared SSH connection closed just as it was used. Keep it longer, in ansible.cfg:'
        code: |
          [ssh_connection]
          ssh_args = -C -o ControlMaster=auto -o ControlPersist=30m
      - do: If it is constant, run again with `-vvvv` for the connection's own error.
  - when: {value: {code: '^6$'}}
    confidence: medium
    title: sshpass stopped at an unknown host key
    cause: Exit code 6 is how `sshpass` says that the key of %{host} is not in the controller's `known_hosts`. The advice about the temporary folder is misleading.
    fix:
      - do: 'Record the host''s key, and compare its fingerprint with the host''s:'
        run: ssh-keyscan %{host} >> ~/.ssh/known_hosts
  - when: {value: {code: '^5$'}}
    confidence: medium
    title: sshpass says that the password is wrong
    cause: Exit code 5 is how `sshpass` says that %{host} rejected the password. The advice about the temporary folder is misleading.
    fix:
      - do: Correct `ansible_user` and `ansible_password`, and try them with plain `ssh`.
  - when: {value: {code: '^7$'}}
    confidence: medium
    title: sshpass stopped at a changed host key
    cause: Exit code 7 is not from `mkdir`. It is how `sshpass` says that the key of %{host} differs from the one that `known_hosts` has for its address, so the login never finished.
    fix:
      - do: Log in with plain `ssh`. Once you know why the key changed, remove the old one with `ssh-keygen -R`, for both the name and the address.
  - when: {value: {code: '^[34]$'}}
    confidence: medium
    title: sshpass itself failed
    cause: Exit code %{code} is not from `mkdir`. Most likely `sshpass` failed on the controller before the login, as in a container where it cannot get a terminal.
    fix:
      - do: Log in with a key and remove the password, or use a controller image in which `sshpass -p PASSWORD ssh` works.
  - when: {os_family: windows}
    confidence: medium
    title: A Windows host was sent Unix commands
    cause: '%{host} looks like a Windows host, and Ansible sent it a command for a Unix shell. Its connection variables are missing or do not reach it.'
    fix:
      - do: 'Set `ansible_connection: winrm` for it, or over SSH `ansible_shell_type: powershell` (`cmd` if that is its default shell).'
  - when: {value: {dir: '^(?:/nonexistent)?/\.ansible'}}
    confidence: medium
    title: The user has no home folder
    cause: Ansible tried to work in `%{dir}` on %{host}, because its user has no home there, as with an arbitrary user ID in a container.
    fix:
      - do: 'Set `HOME` to a writable folder, or use another one:'
        yaml: |
          ansible_remote_tmp: /tmp/.ansible-${USER}
  - when: {value: {dir: '^/(?:var/)?tmp/[^$]+$'}}
    unless: {run_by: molecule}
    confidence: medium
    cause: >-
      The login user cannot create a folder under `%{dir}` on %{host}. All users share that path, so most likely
      another, such as root, made it first and owns it; otherwise the disk is full.
    fix:
      - do: 'Give each user a folder of their own, or remove the shared one:'
        yaml: |
          ansible_remote_tmp: /tmp/.ansible-${USER}
      - do: 'Check its owner and the free space:'
        run: ls -ld %{dir}; df -h /tmp
  - when: {value: {dir: '^/(?:var/)?tmp/?$'}}
    confidence: medium
    cause: >-
      Anyone may write in `%{dir}`, so permissions are not the cause. Most often the connection cannot run any command in %{host}: the container
      is not running, or its tool (docker, podman, buildah, kubectl) does not work. On a real machine the disk is full.
    fix:
      - do: 'See the real error, then start the container, repair that tool''s setup, or free some space:'
        run: ansible %{host} -i INVENTORY -m raw -a 'df -h /tmp' -vvv
  - when:
      - {value: {dir: '^/root/', host: '^(?:localhost|127\.0\.0\.1)$'}}
      - {value: {dir: '^/root/'}, task: 'synchroni[sz]e|rsync'}
    confidence: medium
    title: A local step uses root's home without being root
    cause: This step runs on the controller as you, but Ansible took its working folder, `%{dir}`, from root's home, because the remote user or `HOME` is root's.
    fix:
      - do: 'Use a folder that you may write, and keep `ansible_user: root` and `become` off local tasks:'
        yaml: |
          ansible_remote_tmp: /tmp/.ansible-${USER}
  - when: {value: {dir: '^/root/'}}
    unless: {run_by: molecule}
    confidence: medium
    title: The disk is full or read-only
    cause: >-
      root could not create a folder in its own home on %{host}, so most likely the disk is full or has turned read-only.
      Otherwise the command does not really run as root.
    fix:
      - do: 'Free some space or enlarge the disk. To check:'
        run: ansible %{host} -i INVENTORY -m raw -a 'df -h /root; df -i /root; id; mkdir -p /root/.ansible/tmp'
      - do: 'If it runs as another user, set `ansible_remote_tmp: /tmp/.ansible-${USER}`.'
  - when: {value: {code: '^127$'}}
    unless: {run_by: molecule}
    confidence: medium
    title: The shell for Ansible's commands is not found
    cause: >-
      Exit code 127 means that a command was not found on %{host}, so the advice about the temporary folder is misleading. Most likely it is
      the shell: `executable` or `ansible_shell_executable` names one that is not there, or the image or device has no `/bin/sh` or `mkdir`.
    fix:
      - do: 'Remove that setting, or set `ansible_shell_executable` to a shell that the host has. To see what is missing:'
        run: ansible %{host} -i INVENTORY -m raw -a 'ls /bin/*sh; command -v mkdir' -vvv
      - do: If `-vvv` shows a word in the ssh command without its `-o`, correct `ansible_ssh_common_args`.
  - when: {value: {code: '^2$'}}
    confidence: medium
    title: The login shell rejects Ansible's commands
    cause: >-
      The login to %{host} worked, but Ansible's first command failed%{?said: with "%{said}"}. Exit code 2 is a shell's syntax error, so most likely
      the account's shell rejects it, as an appliance's menu or a restricted shell does.
    fix:
      - do: 'Connect as a user with an ordinary shell and home, such as root on an appliance. To see what this one answers:'
        run: ansible %{host} -i INVENTORY -m raw -a '/bin/sh -c "mkdir -p ~/.ansible/tmp"' -vvv
  # Ansible leaves `~` as it is when the `echo ~` before has failed too.
  - when:
      value: {dir: '^~/'}
      jq: '$host | test("^$|^[\\d.]+$|\\.[a-z]{2,}$")' # a real machine's name, or none
    unless: {pattern: 'mkdir: '}
    confidence: medium
    title: The login does not run Ansible's commands
    cause: >-
      Ansible could not run even its first command on %{host}%{?said: ("%{said}")}, so the advice about the temporary folder is misleading.
      Most likely the connection does not lead to a Unix shell: the host is Windows or an appliance with its own menu, or the login is blocked.
    fix:
      - do: 'See what it answers, and correct the connection: `ansible_shell_type: powershell` or WinRM for Windows, elsewhere a user with an ordinary shell:'
        run: ansible %{host} -i INVENTORY -m raw -a '/bin/sh -c "mkdir -p ~/.ansible/tmp"' -vvv
      - do: 'If it is `mkdir` that complains, repair the home or set `ansible_remote_tmp: /tmp/.ansible-${USER}`.'
  - when:
      - run_by: molecule
      - value: {dir: '^~/', code: '^1?$'}
    unless: {pattern: 'mkdir: '}
    confidence: medium
    cause: >-
      Ansible could not run its first command on %{host}%{?said: ("%{said}")}. Most likely it is a container that has stopped
      or does not exist; on a real machine, the account's shell is `/bin/false` or a restricted one. The advice about the temporary folder is misleading.
    fix:
      - do: >-
          Look for it in `docker ps -a`; it needs a command that keeps running. With Molecule, run `molecule
          destroy` and start again.
      - do: On a real machine, connect as a user with an ordinary shell.
        unless: {run_by: molecule}
      - do: "If it runs, its user's home is missing or not writable, so use another folder:"
        yaml: |
          ansible_remote_tmp: /tmp/.ansible-${USER}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/molecule/issues/3094
  - https://github.com/ansible/molecule/issues/4170
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir \"` echo ~/.ansible/tmp/ansible-tmp-1798229876.5984821-67-43979611454776 `\" && echo ansible-tmp-1798229876.5984821-67-43979611454776=\"` echo ~/.ansible/tmp/ansible-tmp-1798229876.5984821-67-43979611454776 `\" ), exited with result 1", "unreachable": true}
  - reported: https://github.com/ansible-collections/community.kubernetes/issues/391
    log: |
      fatal: [etcd-master_etcd]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /tmp `\"&& mkdir \"` echo /tmp/ansible-tmp-1616421106.3971975-5916-190151137213666 `\" ), exited with result 1", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/41727
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Authentication or permission failure. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp/ansible-tmp-1529484705.7173536-247808703412310 `\" ), exited with result 6", "unreachable": true}
  - reported: https://github.com/opoplawski/ansible-pfsense/issues/33
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Authentication or permission failure. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp/ansible-tmp-1576870605.3-68562282288037 `\" ), exited with result 2, stderr output: OpenSSH_7.6p1 Ubuntu-4ubuntu0.3, OpenSSL 1.0.2n  7 Dec 2017", "unreachable": true}
  - reported: https://github.com/openwisp/ansible-openwisp2/issues/335
    log: |
      fatal: [openwisp]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory.In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir ... ), exited with result 7", "unreachable": true}
  - reported: https://github.com/William-Yeh/docker-ansible/issues/43
    log: |
      fatal: [nodename]: UNREACHABLE! => {"changed": false, "msg": "Authentication or permission failure. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp/ansible-tmp-1532358609.48-136631691249635 `\" && echo ... ), exited with result 3", "unreachable": true}
  - reported: https://github.com/fgci-org/fgci-ansible/pull/222
    log: |
      TASK [ansible-role-fgci-install : synchronize group_vars/ to /var/www/html/group_vars/ - for ansible-pull - secrets and firewalls are not needed] ***
      fatal: [myserver.example.com]: UNREACHABLE! => {"changed": false, "msg": "Authentication or permission failure. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /root/.ansible/tmp/ansible-tmp-1527766374.13-139832550625802 `\" && echo ... ), exited with result 1", "unreachable": true}
  - reported: https://github.com/openshift/openshift-ansible/issues/7449
    log: |
      fatal: [192.168.99.63]: UNREACHABLE! => {"changed": false, "msg": "Authentication or permission failure. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /root/.ansible/tmp/ansible-tmp-1520519569.19-148082352682404 `\" && echo ... ), exited with result 1", "unreachable": true}
  - reported: https://github.com/ansible/workshops/issues/2276
    log: |
      {
        "unreachable": true,
        "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir ... ), exited with result 1",
        "changed": false
      }
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /tmp/.ansible/tmp `\"&& mkdir \"` echo /tmp/.ansible/tmp/ansible-tmp-1798700327.9027243-776-20118671741925 `\" && echo ansible-tmp-1798700327.9027243-776-20118671741925=\"` echo /tmp/.ansible/tmp/ansible-tmp-1798700327.9027243-776-20118671741925 `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1 -> localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /root/.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\" ), exited with result 255", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\" ), exited with result 5", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [windows1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      PLAY [Converge] ***
      TASK [Gathering Facts] ***
      fatal: [debian12]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /root/.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      PLAY [Converge] ***
      TASK [Gathering Facts] ***
      fatal: [debian12]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /tmp/.ansible/tmp `\" ), exited with result 1", "unreachable": true}
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [192.0.2.10]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\" ), exited with result 1, stderr output: mkdir: cannot create directory '/home/deploy/.ansible': Permission denied", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo This service allows sftp connections only./.ansible/tmp `\"&& mkdir \"` echo This service allows sftp connections only./.ansible/tmp/ansible-tmp-1798703615.8266838-15277-167566150028274 `\" && echo ansible-tmp-1798703615.8266838-15277-167566150028274=\"` echo This service allows sftp connections only./.ansible/tmp/ansible-tmp-1798703615.8266838-15277-167566150028274 `\" ), exited with result 1, stdout output: This service allows sftp connections only.\n", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir \"` echo ~/.ansible/tmp/ansible-tmp-1798703624.5439746-16842-112419678829431 `\" && echo ansible-tmp-1798703624.5439746-16842-112419678829431=\"` echo ~/.ansible/tmp/ansible-tmp-1798703624.5439746-16842-112419678829431 `\" ), exited with result 127", "unreachable": true}
  - reported: https://github.com/splunk/attack_range/issues/896
    log: |
      [WARNING]: Error deleting remote temporary files (rc: 1, stderr: Could not
      chdir to home directory /home/vagrant: Permission denied bash:
      /home/vagrant/.bashrc: Permission denied })
      changed: [web1]
      
      TASK [prepare the install script] ***
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory.In some cases, you may have been able to authenticate and did not have permissions on the target directory.", "unreachable": true}
near_misses:
  - like: remote-tmp-unresolved
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo /home/deploy/.ansible/tmp `\" ), exited with result 1, stderr output: mkdir: cannot create directory '/home/deploy/.ansible': Read-only file system", "unreachable": true}
proof:
  setup: |
    start-sshd
    chown root: /home/deploy
  broken:
    playbook: |
      - hosts: web1
        gather_facts: false
        tasks:
          - ansible.builtin.ping:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy
  fixed:
    command: ansible-playbook -i hosts site.yml -u deploy --private-key ~/.ssh/deploy -e 'ansible_remote_tmp=/tmp/.ansible-${USER}'
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo /home/deploy/.ansible/tmp `\"&& mkdir \"` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518217.3765264-69-91981905023911 `\" && echo ansible-tmp-1798518217.3765264-69-91981905023911=\"` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518217.3765264-69-91981905023911 `\" ), exited with result 1", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      PLAY [web1] ********************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in "/tmp", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p "` echo /home/deploy/.ansible/tmp `"&& mkdir "` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518229.2034445-96-43443815842841 `" && echo ansible-tmp-1798518229.2034445-96-43443815842841="` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518229.2034445-96-43443815842841 `" ), exited with result 1
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.ping:
              ^ column 7

      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo /home/deploy/.ansible/tmp `\"&& mkdir \"` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518229.2034445-96-43443815842841 `\" && echo ansible-tmp-1798518229.2034445-96-43443815842841=\"` echo /home/deploy/.ansible/tmp/ansible-tmp-1798518229.2034445-96-43443815842841 `\" ), exited with result 1", "unreachable": true}

      PLAY RECAP *********************************************************************
      web1                       : ok=0    changed=0    unreachable=1    failed=0    skipped=0    rescued=0    ignored=0
