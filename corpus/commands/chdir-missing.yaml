schema: 1
id: chdir-missing
title: The chdir folder cannot be entered
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'Unable to change directory before execution(?:: \[Errno \d+\] [\w ]+: [bu]?''(?P<dir>[^'']*)'')?'
    - 'os\.chdir\(chdir\)\s\w+Error: \[Errno \d+\] [\w ]+: [bu]?''(?P<dir>[^'']*)'''
    - 'cd: can''t cd to (?P<dir>\S+)'
    - '\bcd: (?P<dir>\S+): No such file or directory'
    - 'Provided cwd is not a valid directory: [bu]?''?(?P<dir>[^\s'']+)'
missing: {folder: dir}
cause: >-
  The command should run in %{?dir:`%{dir}`}%{!dir:the `chdir` folder}, which does not exist on %{host}%{!dir:
  or is closed to the task's user}. Most often the step that creates it has not run; an archive may also have
  unpacked under another name.
fix:
  - do: >-
      Create, clone or unpack it in an earlier task, and use its absolute path. To see what is
      there:
    run: namei -l %{dir|FOLDER}
causes:
  - when: {jq: '$dir != "" and (.cmd | strings | split("cd " + $dir + " ")[1] // "" | test("^[\\w(]") and (test("^\\d?>") | not))'}
    title: A path with a space was not quoted
    cause: The folder's path has a space and is not quoted, so the shell split it and `cd` got only `%{dir}`.
    fix:
      - do: Quote the path (`{{ path | quote }}`), or give it as the task's `chdir`.
  - when: {text: '[Errno 13]'}
    cause: The task's user may not enter %{?dir:`%{dir}`}%{!dir:the `chdir` folder} on %{host}.
    fix:
      - do: >-
          Run the task as the folder's owner with `become_user`, or open the folder and those above it
          to this user.
  - when: {text: '[Errno 20]'}
    title: chdir names a file
    cause: '`chdir` is %{?dir:`%{dir}`, }a file and not a folder on %{host}.'
    fix:
      - do: Set `chdir` to the folder that holds the file.
  - when: {value: {dir: '^(?P<parent>/(?:.*/)?)[a-z][\w-]*[-_]v?\d+\.\d[^/]*/?$'}}
    unless: {check_mode: true}
    confidence: medium
    title: The archive did not unpack under that name
    cause: >-
      The command should run in `%{dir}`, which %{host} does not have. Most likely the archive unpacked under another name, as when its
      URL and the version variable disagree; otherwise the unpacking was skipped.
    fix:
      - do: 'See what is there, then build the URL and the folder from the same version variable, or let the unpacking run first:'
        run: ls %{parent}
  # dash gives no reason.
  - when: {text: can't cd to}
    confidence: medium
    cause: The shell cannot enter `%{dir}` on %{host}, and does not say why. The folder has not been created, or is closed to the task's user.
    fix:
      - do: 'If this shows that it is missing, create, clone or unpack it in an earlier task. If it is there, run the task as its owner or with `become`:'
        run: namei -l %{dir}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["ls"], "delta": null, "end": null, "msg": "Unable to change directory before execution.", "rc": null, "start": null, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: cd: can't cd to /srv/app
  - recorded: bash 5.2.15
    log: |
      bash: line 1: cd: /srv/app: No such file or directory
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Provided cwd is not a valid directory: /srv/app"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cd /srv/my app && make", "delta": "0:00:00.054393", "end": "2026-12-31 00:38:47.848106", "msg": "non-zero return code", "rc": 2, "start": "2026-12-31 00:38:47.793713", "stderr": "/bin/sh: 1: cd: can't cd to /srv/my", "stderr_lines": ["/bin/sh: 1: cd: can't cd to /srv/my"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["ls"], "delta": null, "end": null, "msg": "Unable to change directory before execution: [Errno 13] Permission denied: b'/root'", "rc": null, "start": null, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Build the app] ****
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["make"], "msg": "Unable to change directory before execution: [Errno 20] Not a directory: b'/srv/shop/Makefile'", "rc": null, "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Build the app] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cd /srv/shop && make", "msg": "non-zero return code", "rc": 2, "stderr": "/bin/sh: 1: cd: can't cd to /srv/shop", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-ruby/issues/45
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stdout": "Traceback (most recent call last):\r\n  File \"/tmp/ansible_h2woCs/ansible_module_command.py\", line 192, in main\r\n    os.chdir(chdir)\r\nOSError: [Errno 2] No such file or directory: '/root/ruby-2.5.1'\r\n", "msg": "MODULE FAILURE", "rc": 1}
near_misses:
  - like: file-not-found
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command:
              cmd: ls
              chdir: /srv/app
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app
              state: directory
          - ansible.builtin.command:
              cmd: ls
              chdir: /srv/app
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["ls"], "delta": null, "end": null, "msg": "Unable to change directory before execution: [Errno 2] No such file or directory: b'/srv/app'", "rc": null, "start": null, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: Unable to change directory before execution: [Errno 2] No such file or directory: b'/srv/app'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["ls"], "delta": null, "end": null, "msg": "Unable to change directory before execution.", "rc": null, "start": null, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
