schema: 1
id: package-manager-needs-root
title: The package manager was run without root
confidence: high
modules: [apt, dnf, yum, package, pacman, zypper, apk, snap]
match:
  pattern:
    - 'Could not open lock file /var/(?:lib|cache)/(?:dpkg|apt)\S* - open \(13'
    - 'Unable to (?:acquire the dpkg frontend lock|lock the administration directory) \(\S+\), are you root'
    - 'requested operation requires superuser privilege'
    - 'This command has to be run (?:under the root user|with superuser privileges)'
    - 'You need to be root to perform this command'
    - 'you cannot perform this operation unless you are root'
    - 'Root privileges are required (?:for .{0,40}(?:packages|repositories|refreshing services|distribution upgrade|this operation)|to run this command)'
    - 'Unable to lock database: Permission denied'
    - 'can''t create transaction lock on \S+ \(Permission denied'
    - 'E: This command can only be used by root'
    - 'error: access denied \(try with sudo\)'
    - 'Interacting with subscription-manager requires root'
    - 'pkg: Insufficient privileges to'
    - '(?:List directory|Archives directory|temporary file for) /var/(?:lib|cache)/apt/\S+ (?:is missing\. )?- \w+ \(13: Permission denied'
    - 'Flatpak system operation \w+ not allowed for user'
cause: >-
  The task ran on %{host} as an ordinary user, and only root may change packages. Most often `become: true` is
  missing; `become_user` alone does not switch user. If it is set, `become_user` names another account.
fix:
  - do: 'Set this on the task or the play, level with the module name and not under it:'
    yaml: |
      become: true
  - do: >-
      For an ad hoc command pass `--become`, and add `--ask-become-pass` if sudo wants a password.
  - do: >-
      If it is set already, look for `ansible_become: false` or `ansible_become_user` in the
      inventory: variables beat the keyword.
causes:
  - when: {pattern: 'Could not open lock file (?P<folder>/\S+)/[\w-]+ - open \(2:'}
    title: The package manager's folder is missing
    cause: apt cannot make its lock file because `%{folder}` does not exist on %{host}, as in an image that was stripped of it. Being root does not help.
    fix:
      - do: Use an image that keeps that folder, or restore it from a backup. An empty dpkg database would not know what is installed.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to lock apt for exclusive operation: Failed to lock directory /var/lib/apt/lists/: E:Could not open lock file /var/lib/apt/lists/lock - open (13: Permission denied)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dpkg", "-i", "/srv/repo/lib_1_all.deb"], "msg": "non-zero return code", "rc": 2, "stderr": "dpkg: error: requested operation requires superuser privilege", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "This command has to be run under the root user.", "results": []}
  - reported: https://github.com/ansible/ansible/issues/57934
    log: |
      Could not update catalogue [77]:  pkg: Insufficient privileges to update the repository catalogue.
  - source: community.general 12.4.0, plugins/modules/rhsm_release.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Interacting with subscription-manager requires root permissions ('become: true')"}
  - source: yum at 4ed25525, yumcommands.py
    log: |
      You need to be root to perform this command.
  - source: rpm at a8f0192ae, lib/rpmlock.cc
    log: |
      error: can't create transaction lock on /var/lib/rpm/.rpm.lock (Permission denied)
  - source: apt 2.6.1, apt-key
    log: |
      E: This command can only be used by root.
  - source: pacman 6.0.2, bin/pacman
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pacman -S nginx", "msg": "non-zero return code", "rc": 1, "stderr": "error: you cannot perform this operation unless you are root."}
  - source: zypper 1.14.42, bin/zypper
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "zypper -n install nginx", "msg": "non-zero return code", "rc": 5, "stderr": "Root privileges are required to run this command."}
  - source: apk-tools 2.14.4, src/database.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "apk add nginx", "msg": "non-zero return code", "rc": 99, "stderr": "ERROR: Unable to lock database: Permission denied"}
  - source: snapd 2.57.6, bin/snap
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "snap install lxd", "msg": "non-zero return code", "rc": 1, "stderr": "error: access denied (try with sudo)"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["apt-get", "remove", "-y", "nano"], "msg": "non-zero return code", "rc": 100, "stderr": "E: Could not open lock file /var/lib/dpkg/lock-frontend - open (2: No such file or directory)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?", "stdout": ""}
  - source: apt 3.1.12, apt-pkg/acquire.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: List directory /var/lib/apt/lists/partial is missing. - Acquire (13: Permission denied)"}
  - source: apt 3.1.12, apt-pkg/contrib/fileutl.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'/usr/bin/apt-mark manual bzip2' failed: E: Could not create temporary file for /var/lib/apt/extended_states - mkstemp (13: Permission denied)"}
  - source: flatpak 1.16.6, flatpak-system-helper
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "flatpak install -y org.example.Shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: Flatpak system operation Deploy not allowed for user"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["./a.sh"], "msg": "non-zero return code", "rc": 1, "stderr": "Root privileges are required to configure swap"}
  - like: apt-lock-held
proof:
  setup: |
    make-apt-repo app=1.0
    useradd --create-home deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
    command: setpriv --reuid deploy --regid deploy --init-groups env HOME=/home/deploy USER=deploy ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Install app
            ansible.builtin.apt:
              name: app
            become: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230338, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?\n", "rc": 100, "stderr": "E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?\n", "stderr_lines": ["E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)", "E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Install app] *************************************************************
      fatal: [localhost]: FAILED! => {"cache_update_time": 1798230356, "cache_updated": false, "changed": false, "msg": "'/usr/bin/apt-get -y -o \"Dpkg::Options::=--force-confdef\" -o \"Dpkg::Options::=--force-confold\"       install 'app=1.0'' failed: E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?\n", "rc": 100, "stderr": "E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)\nE: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?\n", "stderr_lines": ["E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)", "E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
