schema: 1
id: module-failure
title: The module crashed or never started
level: wrapper
match:
  text: [MODULE FAILURE, Module result deserialization failed, The following modules failed to execute]
values:
  exception: {pattern: '(?:^|The error was: |^exception: )((?:[\w.]+\.)?\w+(?:Error|Exception): .{1,160})'}
  printed:
    jq: >-
      [.module_stderr, .module_stdout | strings | splits("[\r\n]+") | select(test("\\w") and (test("^(Shared c|C)onnection to |^debug\\d|^OpenSSH_|^Warning: Permanently") | not))]
      | select(length > 0) | (map(select(test("\\b(error|invalid|denied|not found|cannot|unknown|illegal|unrecognized)\\b"; "i")))[-1] // .[-1])[:200]
cause: >-
  The module on %{host} returned no JSON result, and the log does not show why ("Shared connection closed" is normal). Most often
  its Python could not start, or sudo or a login script got in the way.
fix:
  - do: "See whether any module runs there, with and without `-b`:"
    run: ansible %{host} -i INVENTORY -m ping -vvv
  - do: >-
      If ping fails, check `ansible_python_interpreter`, the become settings, and free space in /tmp
      and ~/.ansible/tmp.
  - do: >-
      If ping works, check the task's parameters, upgrade the module's collection and its Python
      library, and search its issue tracker for the traceback's last line.
causes:
  - when: {pattern: 'This service allows sftp connections only|restricted: cannot specify'}
    title: The account may not run commands
    cause: The account that Ansible uses on %{host} is limited to SFTP or a restricted shell, so it cannot start a module.
    fix:
      - do: Connect as a user with an ordinary shell, or lift this one's `ForceCommand` or `rbash`.
  - when: {jq: '.rc == -13'}
    confidence: medium
    retryable: true
    title: The shared SSH connection closed as the task started
    cause: >-
      rc -13 is SIGPIPE: ssh lost its shared connection to %{host} as the module was being sent. That is a known race with the
      expiry of `ControlPersist` (60 seconds by default), and the task is not at fault.
    fix:
      - do: 'Run again, and keep the connection open for longer in ansible.cfg, which makes the race rare:'
        code: |
          [ssh_connection]
          ssh_args = -C -o ControlMaster=auto -o ControlPersist=30m
  - when: {task: '(?P<include>ansible\.builtin\.(?:include|import)_(?:tasks|role))$', jq: '.rc == 0'}
    confidence: medium
    title: An old Ansible ran an include as a module
    cause: >-
      `%{include}` was sent to %{host} as a module, which it is not. Early Ansible 2.9 releases, such as Ubuntu 20.04's, do not
      know an include by its full name.
    fix:
      - do: 'Install a current Ansible, remove the old package, and check which one runs:'
        run: pipx install --include-deps ansible; ansible-playbook --version
  - when: {jq: '.rc == 143 or .rc == -15'}
    confidence: medium
    title: The module was terminated
    cause: >-
      SIGTERM ended the module on %{host} before it could answer. Most often the task itself does that, by a reboot, a `pkill -f` that
      matches it, or a restart of the service or container that it runs in.
    fix:
      - do: Reboot with `ansible.builtin.reboot`, match processes with `pkill -x`, or start the disruptive command with `async` and `poll` set to 0.
  - when: {pattern: 'Bad subset ''(?P<subset>[^'']+)'' given to Ansible'}
    confidence: medium
    title: This Ansible does not know that subset of facts
    cause: "`gather_subset` names `%{subset}`, which this Ansible does not know. It is older than the playbook needs, or the name is misspelt."
    fix:
      - do: Upgrade Ansible, or use one of the subsets that the message lists.
  - when: {text: please use unshare with rootless}
    confidence: medium
    title: podman unshare ran as root
    cause: The `podman_unshare` become method ran `podman unshare` as root on %{host}, and that works only for a rootless user.
    fix:
      - do: Set `become_user` to the user who owns the containers, or log in as that user. For root's containers, use ordinary `sudo`.
  - when: {text: Unable to read crontab}
    confidence: medium
    title: The crontab program does not run
    cause: The cron module could not run `crontab -l` on %{host}. Most likely cron is not installed, as on minimal images.
    fix:
      - do: Install `cron` (`cronie` on Red Hat) in an earlier task.
  - when: {pattern: '(?:The error was: |^exception: |^)(?-i:Exception): (?P<said>.{8,200})'}
    confidence: low
    title: The module gave up with a message of its own
    cause: The module ran on %{host} and gave up with "%{said}". Its author wrote that message, so it describes the service or the input, not a fault of Ansible's.
    fix:
      - do: Mend the state that it describes; the service's own log has more.
  - when: {pattern: 'ValueError: unknown locale: (?P<locale>\S+)'}
    title: The task's locale has no language
    cause: '`LC_CTYPE` or `LANG` is `%{locale}` on %{host}, which Python cannot parse. Most often SSH passed it on from a Mac.'
    fix:
      - do: 'Set a whole locale where you start Ansible:'
        run: export LC_ALL=en_US.UTF-8
  - when: {value: {exception: '^(?:Type|Attribute|Assertion|Recursion)Error'}}
    confidence: low
    title: The module crashed
    cause: >-
      The module started on %{host} and died with `%{exception}`. An error of that kind is most often a bug in this release of the
      module, or a library that does not fit it; otherwise a parameter has a form that it does not expect.
    fix:
      - do: Upgrade the module's collection and its Python library, or pin the release before if this began with an upgrade.
      - do: "`-vvv` shows the arguments and the traceback; compare them with the module's examples."
  - when: {value: {exception: .}}
    confidence: low
    title: The module crashed
    cause: >-
      The module started on %{host} and died with `%{exception}`, which it should have reported as an error. Most often it met a
      parameter, or an answer from its service, that this version of it does not expect.
    fix:
      - do: Deal with what that line names, in the task's parameters or in the service, or upgrade the module's collection and its Python library.
      - do: "`-vvv` shows the arguments and the traceback; search the collection's issue tracker for its last line."
  - when: {pattern: '\bstatus code:? (?P<http_status>[45]\d\d)\b'}
    confidence: low
    title: The module's API request was refused
    cause: >-
      The module ran on %{host}, and ended without a result after its API answered HTTP %{http_status}. That server's log has the reason.
    fix:
      - do: Check the task's credentials, and that account's rights.
        when: {value: {http_status: '^40[13]$'}}
      - do: Use a release of the module that supports the server's version, and compare the task's parameters with what that API requires.
  - when: {value: {printed: .}}
    confidence: low
    title: The module printed something other than its result
    cause: >-
      Ansible got no JSON result from the module on %{host}; what came instead says "%{printed}". That comes from the module, or
      from the shell, sudo or interpreter that starts it.
    fix:
      - do: Deal with what that line names. A module of your own must print one JSON object, as `exit_json` does.
      - do: 'If this fails too, with or without `-b`, the fault is in the host''s login, become or interpreter settings:'
        unless: {os_family: windows}
        run: ansible %{host} -i INVENTORY -m ping -vvv
  - when: {jq: '.module_stdout == "" and .module_stderr == "" and .rc != 0'}
    confidence: low
    title: The module ended without any output
    cause: >-
      The module on %{host} exited%{?rc: with %{rc}} and printed nothing at all, so most likely something stopped it from outside. On Windows that is
      most often antivirus or endpoint protection; elsewhere a failing become, or a shutdown or restart during the task.
    fix:
      - do: Look in the host's security and system logs at that time, and exempt Ansible's processes from whatever ended them.
      - do: 'See whether any module runs there, with and without `-b` (`win_ping` for Windows):'
        run: ansible %{host} -i INVENTORY -m ping -vvv
  - when: {pattern: 'failed to execute: (?:ansible\.\w+\.)?setup\b'}
    confidence: low
    title: No module could run on the host
    cause: >-
      Gathering facts, the first module of a play, could not run on %{host}, and the log does not show why. Most often the host
      has no Python that Ansible can use; otherwise sudo or a login script gets in the way.
    fix:
      - do: Install Python 3 there, or set `ansible_python_interpreter` to the one that it has.
      - do: >-
          This shows the real error; try it with and without `-b`:
        run: ansible %{host} -i INVENTORY -m ping -vvv
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/dev_guide/debugging.rst
  - https://github.com/ansible/ansible/issues/81777
examples:
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to web1 closed.\r\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/gather_facts.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The following modules failed to execute: ansible.legacy.setup\n"}
  - source: ansible-core 2.20.3, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Module result deserialization failed."}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/pull/1108
    log: |
      fatal: [compute1]: FAILED! => changed=false
        module_stderr: ''
        module_stdout: ''
        msg: |-
          MODULE FAILURE
          See stdout/stderr for the exact error
        rc: -13
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/298
    log: |
      fatal: [srv03]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Terminated\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 143}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "Starting the job\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 0}
  - reported: https://github.com/easzlab/kubeasz/issues/77
    log: |
      fatal: [host1]: FAILED! => {"module_stdout": "TypeError: Bad subset 'min' given to Ansible. gather_subset options allowed: all, hardware, ohai, network, virtual, facter\r\n", "msg": "MODULE FAILURE", "rc": 0}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2406
    log: |
      TASK [custom/matrix_playbook_migration : ansible.builtin.include_tasks] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "", "module_stdout": "", "rc": 0}
  - reported: https://github.com/vmware-archive/nsxansible/issues/67
    log: |
      fatal: [localhost]: FAILED! => {
          "changed": false,
          "module_stderr": "receive bad status code 500\n{'error': {'errorCode': '100'}}\n",
          "module_stdout": "",
          "msg": "MODULE FAILURE",
          "rc": 0
      }
  - reported: https://github.com/CentOS/container-pipeline-service/issues/471
    log: |
      TASK [db : Cron job for postgresql db backups hourly] ***
      fatal: [192.168.10.10]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 192.168.10.10 closed.\r\n", "module_stdout": "Traceback (most recent call last):\r\n ... raise CronTabError(\"Unable to read crontab\")\r\n__main__.CronTabError: Unable to read crontab\r\n", "msg": "MODULE FAILURE", "rc": 0}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "RuntimeError: unexpected answer", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: OpenSSH 9.2p1, sshd
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "", "module_stdout": "This service allows sftp connections only.\n", "rc": 1, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error"}
  - reported: https://github.com/containers/ansible-podman-collections/issues/529
    log: |
      failed: [instance] (item=/home/vagrant/containers_cache/redis) => {"ansible_loop_var": "item", "changed": false, "item": "/home/vagrant/containers_cache/redis", "module_stderr": "", "module_stdout": "Error: please use unshare with rootless\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 125}
  - reported: https://github.com/splunk/splunk-ansible/issues/784
    log: |
      TASK [splunk_deployer : Wait for SHC to be ready] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: Exception: SHC failure, setup notcomplete. online_peers:['05BB34E3-9B8F-4916-A60A-493D4534047F', 'B7CE74CB-138D-4E4F-9A6C-B4DB791C155D']
      fatal: [localhost]: FAILED! => {
          "attempts": 60,
          "changed": false,
          "rc": 1
      }

      MSG:

      MODULE FAILURE
      See stdout/stderr for the exact error
  - source: Python 2.7.18, locale.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nValueError: unknown locale: UTF-8\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: plugin-crashed-on-controller
