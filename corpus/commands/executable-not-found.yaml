schema: 1
id: executable-not-found
title: The program that the task runs does not exist on the host
level: family
confidence: medium
modules: [command, expect]
match:
  pattern:
    - '\[Errno 2\] \S'
    - 'No such file or directory\.?: b''[\w.+-]+'''
    - 'Error executing command'
    - 'The command was not found or was not executable'
  jq:
    - 'select(.rc | IN(null, 129)) | (.cmd | strings | split(" ")[0]) as $word | .msg | tostring | endswith(": b''\($word)''")' # 129 is z/OS's ENOENT
    - '((.rc == 2 and ((.cmd | type) == "string" or (has("cmd") | not) and .stdout == "") and (.stderr // "") == "" and (.msg | tostring | test("^.Errno 2|Error executing command"))) or (.msg | tostring | test("command was not found")))'
values:
  first_word: {jq: '.cmd | strings | capture("^''(?<word>[^'']+)''|^(?<bare>\\S+)") | .word // .bare'}
  named: {pattern: 'No such file or directory: b''([^'']+)'''}
  program: {pattern: 'was not executable: (\S+?)\.?$', default: '%{first_word|%{named|}}'}
missing: {command: program}
cause: >-
  %{?program:`%{program}`}%{!program:The program} could not be started, most often because it is not installed on %{host}. If it is,
  it is not on the task's `PATH`. The missing file is the program itself, not one of its arguments.
fix:
  - do: Install it on %{host} in an earlier task, or give its full path. Tasks read no login profile, and sudo resets `PATH`.
  - do: >-
      If it is installed, call it by its full path, or gather facts and add its folder on the task (Homebrew on Apple silicon uses
      /opt/homebrew/bin):
    yaml: |
      environment:
        PATH: "/usr/local/bin:/opt/homebrew/bin:{{ ansible_facts.env.PATH }}"
causes:
  - when: {pattern: 'calling kinit cmd ''(?P<kinit>\S+) (?P<arguments>[^'']+)'''}
    title: The kinit command has arguments
    cause: Ansible takes the whole of `ansible_winrm_kinit_cmd` for the name of a program on the controller, and it holds arguments too.
    fix:
      - do: Set it to `%{kinit}` alone, and put `%{arguments}` in `ansible_winrm_kinit_args`.
  - when: {text: calling kinit cmd}
    title: The controller has no kinit
    cause: Ansible runs `kinit` on the controller to get a Kerberos ticket, and does not find it there.
    fix:
      - do: Install `krb5-user` (`krb5-workstation` on Red Hat) on the controller, or in its execution environment.
  - when: {command: '^None -s (?:system|bios|baseboard|chassis)-'}
    title: Gathering facts needs dmidecode
    cause: '%{host} has no `dmidecode`, which Ansible asks for hardware facts. This version has a bug, and runs `None` in its place.'
    fix:
      - do: Upgrade Ansible, or install the `dmidecode` package on %{host}.
  - when: {value: {program: '^(?P<environment>(?:\S*/)?(?:(?:[^/]*[-_.])?(?:v|virtual)?env[^/]*|\.virtualenvs/[^/]+))/bin/(?:pip|python)[\d.]*$'}}
    confidence: medium
    title: The virtualenv is missing or incomplete
    cause: >-
      `%{program}` could not be started on %{host}. The virtualenv `%{environment}` was never made, was left half-made, or was made
      with another Python than the host now uses.
    fix:
      - do: Move `%{environment}` aside if it exists, so that it is built afresh.
      - do: 'Have the `pip` task build it with Python 3 (Debian and Ubuntu need python3-venv):'
        yaml: |
          virtualenv_command: python3 -m venv
  - when: {value: {program: '^(?:microk8s|nextcloud)\.[\w-]+$'}}
    confidence: medium
    cause: >-
      `%{program}` normally comes from a snap, and /snap/bin is not on the task's `PATH` on %{host}. A login profile
      adds it, and tasks read none.
    fix:
      - do: Call it by its full path, `/snap/bin/%{program}`.
      - do: If that file does not exist, install the snap in an earlier task.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "composer install", "msg": "Error executing command.", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/524
    log: |
      fatal: [default]: FAILED! => {"changed": false, "cmd": "vendor/bin/drush si -y '--site-name=Drupal Test'", "msg": "[Errno 2] No such file or directory: b'vendor/bin/drush'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/tiny-pilot/ansible-role-tinypilot/issues/28
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/opt/app/venv/bin/pip3 list --format=freeze", "msg": "[Errno 2] No such file or directory: b'/opt/app/venv/bin/pip3'", "rc": 2}
  - reported: https://github.com/lablabs/ansible-role-rke2/issues/319
    log: |
      "msg": "[Errno 2] No such file or directory: b'rke2'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-homebrew/issues/163
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "brew bundle", "msg": "[Errno 2] No such file or directory", "rc": 2, "stderr": "", "stdout": ""}
  - source: pexpect at fc8f062518, pexpect/pty_spawn.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The command was not found or was not executable: mysql_secure_installation."}
  - reported: https://github.com/accanto-systems/ansible-role-microk8s/issues/2
    log: |
      fatal: [allinone]: FAILED! => {"changed": false, "cmd": "microk8s.status --wait-ready", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/issues/128
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory", "cmd": "yarn --version", "rc": 2}
  - reported: https://github.com/ComplianceAsCode/content/pull/7929
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory", "cmd": "authselect enable-feature with-faillock", "rc": 2}
  - reported: https://github.com/StreisandEffect/streisand/issues/1254
    log: |
      TASK [Gathering Facts] ****
      fatal: [vpn1]: FAILED! => {"changed": false, "cmd": "None -s system-product-name", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/nusenu/ansible-relayor/issues/246
    log: |
      fatal: [relay1]: FAILED! => {"changed": false, "cmd": "sysctl -n kern.ipc.somaxconn", "msg": "[Errno 2] No such file or directory: b'sysctl'"}
  - reported: https://github.com/geerlingguy/ansible-collection-mac/issues/79
    log: |
      TASK [geerlingguy.mac.dock : Install dockutil.] ****
      ok: [127.0.0.1]

      TASK [geerlingguy.mac.dock : Ensure Dock item Mail exists.] ****
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "cmd": "dockutil --add /Applications/Mail.app/", "msg": "[Errno 2] No such file or directory: b'dockutil'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/samdoran/ansible-role-pgsql-replication/issues/15
    log: |
      fatal: [db1]: FAILED! => {"changed": false, "cmd": "pg_basebackup -X stream -D /var/opt/rh/rh-postgresql10/lib/pgsql/data", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/bobbyrenwick/ansible-pip/issues/23
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pip install pip==9.0.3", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/ceph/ceph-ansible/commit/7f474ba8fd8a35a3ec99a3aecf25fda3ea24fbda
    log: |
      fatal: [mon1]: FAILED! => {"changed": false, "cmd": "docker --version", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/6ded971c4809846a2dcd05943c3ad4a25d533f1b
    log: |
      TASK [rhol_crc : Delete RHOL/CRC instance and associated configuration] ****
      fatal: [hypervisor]: FAILED! => {"changed": false, "cmd": "/root/ci-framework-data/bin/crc cleanup", "msg": "[Errno 2] No such file or directory: b'/root/ci-framework-data/bin/crc'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/AdnanHodzic/containerized-wordpress-project/issues/11
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/lib/update-notifier/apt-check --package-names", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/geerlingguy/mac-dev-playbook/issues/197
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dockutil --add '/Applications/Sublime Text.app/' --label 'Sublime Text'", "msg": "[Errno 2] No such file or directory: b'dockutil'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/ansible/ansible/issues/28043
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory", "cmd": "gtar: -zxf /opt/jdk-8u5-linux-x64.tar.gz -C /opt", "rc": 2}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/11340
    log: |
      fatal: [k8s-m01]: FAILED! => {"changed": false, "cmd": "/usr/local/bin/etcd --version", "msg": "[Errno 2] No such file or directory: b'/usr/local/bin/etcd'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/7187
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: b'/usr/local/bin/pip3'", "cmd": "/usr/local/bin/pip3 install wheel", "rc": 2}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/libexec/platform-python app.py", "msg": "[Errno 2] No such file or directory: b'/usr/libexec/platform-python'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "pm2 start app.js", "msg": "[Errno 2] No such file or directory: b'pm2'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Stop the cluster now] ****
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "shopctl stop", "msg": "[Errno 2] No such file or directory: b'shopctl'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Remove the agent now] ****
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/opt/shop/bin/uninstall", "msg": "[Errno 2] No such file or directory: b'/opt/shop/bin/uninstall'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/opt/shop/bin/git status", "msg": "[Errno 2] No such file or directory: b'/opt/shop/bin/git'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "noexec.sh", "msg": "[Errno 2] No such file or directory: b'noexec.sh'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "./configure", "msg": "[Errno 2] No such file or directory: b'./configure'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/ANXS/postgresql/pull/384
    log: |
      TASK [postgresql : PostgreSQL | Update systemd | Debian] ***********************
      fatal: [ubuntu-trusty]: FAILED! => {"changed": false, "cmd": "systemctl daemon-reload", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - reported: https://github.com/ansible-collections/ibm_zos_core/issues/310
    log: |
      fatal: [zos1]: FAILED! => {"rc": 129, "msg": "[Errno 129] EDC5129I No such file or directory.: b'mvscmdauth'", "cmd": "mvscmdauth --pgm=IKJEFT01"}
  - source: ansible-core 2.14.18, lib/ansible/plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Kerberos auth failure when calling kinit cmd '/usr/bin/kinit -f': The command was not found or was not executable: /usr/bin/kinit -f.", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/etc/init.d/tomcat status", "msg": "[Errno 2] No such file or directory: b'/etc/init.d/tomcat'", "rc": 2, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "./configure", "msg": "[Errno 2] No such file or directory: b'./configure'", "rc": 2, "stderr": "", "stdout": ""}
  - reported: https://github.com/workleap/ansible-role-azure-devops-agent/issues/30
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "./svc.sh status", "msg": "[Errno 2] No such file or directory", "rc": 2}
  - source: ansible-core 2.14.18, lib/ansible/plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Kerberos auth failure when calling kinit cmd 'kinit': The command was not found or was not executable: kinit.", "unreachable": true}
near_misses:
  - like: file-not-found
  - like: command-not-found
proof:
  setup: |
    mkdir -p /opt/app/bin && cp /bin/true /opt/app/bin/migrate
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: migrate
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: /opt/app/bin/migrate
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "migrate", "msg": "[Errno 2] No such file or directory: b'migrate'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: Error executing command: [Errno 2] No such file or directory: b'migrate'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: migrate
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "migrate", "msg": "Error executing command.", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
