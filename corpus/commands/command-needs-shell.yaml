schema: 1
id: command-needs-shell
title: Shell syntax was given to the command module
confidence: high
modules: [command]
match:
  pattern:
    - 'non-zero return code'
    - '^rc: [1-9]'
  jq: '(.cmd | type) == "array" and (.cmd | any(IN("|", "||", "&&", ">", ">>", "<", "2>&1", "2>/dev/null", ">/dev/null"))) and (.cmd[0] | test("(^|/)(ssh|su|eval|watch)$") | not)'
unless:
  # The only bar is the program's field separator.
  - {command: '^(?:cut|awk|sort|column|paste|join) (?:[^|>&]* )?-[dFts] ''?\|[^|>&]*$'}
  # The only operator stands where grep takes its pattern, and grep merely found no match.
  - jq: '.rc == 1 and (.cmd | type) == "array" and (.cmd[0] | test("(^|/)[efz]?grep$")) and ([.cmd[1:][] | select(startswith("-") | not) | test("^(\\|\\|?|&&|>>?|<)$|^2?>[&/]")] | .[0] and (.[1:] | any | not))'
  # The only operator is dpkg's own comparison.
  - {command: '\bdpkg --compare-versions \S+ ''?(?:>>?|<)''? \S+$'}
values:
  operator: {jq: 'first(.cmd[] | select(IN("|", "||", "&&", ">", ">>", "<", "2>&1", "2>/dev/null", ">/dev/null")))'}
  program: {jq: '.cmd[0]'}
cause: >-
  `command` runs no shell, so `%{operator|the operator}` and everything after it went to
  `%{program|the program}` as plain arguments.
fix:
  - do: >-
      Change the task's module from `command` to `ansible.builtin.shell`, and pass variables through
      the `quote` filter.
causes:
  - when: {command: '\{\{ [^{}]*\| (?P<filter>(?P<collection>\w+\.\w+)\.\w+)[^{}]*\}\}'}
    confidence: medium
    title: A Jinja expression was never rendered
    cause: >-
      The command reached `%{program|the program}` with its `{{ ... }}` unrendered, most likely because the filter `%{filter}`
      could not be loaded. An older Ansible then passes the text on without an error.
    fix:
      - do: 'Install the collection on the controller, with the Python libraries that it needs:'
        run: ansible-galaxy collection install %{collection}
      - do: If it is installed, upgrade Ansible, which then names the fault.
  # Go templates, as in `docker ps --format {{.Names}}`, start with a dot or a function and are meant to arrive.
  - when: {command: '\{\{ ?[a-z_]\w*(?:[.\[]\S+)? ?(?:\||\}\})'}
    unless: {command: '\{\{ ?(?:end|else) ?\}\}'}
    title: A Jinja expression was never rendered
    cause: >-
      The command reached `%{program|the program}` with its `{{ ... }}` unrendered. Ansible does not render text
      that comes from a `file` lookup, a registered result or an `!unsafe` value.
    fix:
      - do: Read the command with `lookup('template', ...)`, or write it in the task.
probes:
  - {ask: shell-syntax, with: {operator: '%{operator}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ps", "aux", "|", "grep", "nginx"], "delta": "0:00:00.007355", "end": "2026-12-25 19:04:59.485681", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:04:59.478326", "stderr": "error: garbage option\n\nUsage:\n ps [options]\n\n Try 'ps --help <simple|list|output|threads|misc|all>'\n  or 'ps --help <s|l|o|t|m|a>'\n for additional help text.\n\nFor more details see ps(1).", "stderr_lines": ["error: garbage option", "", "Usage:", " ps [options]", "", " Try 'ps --help <simple|list|output|threads|misc|all>'", "  or 'ps --help <s|l|o|t|m|a>'", " for additional help text.", "", "For more details see ps(1)."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ls", "{{", "app_dir", "}}", "|", "wc", "-l"], "delta": "0:00:00.050037", "end": "2026-12-31 00:38:52.338947", "msg": "non-zero return code", "rc": 2, "start": "2026-12-31 00:38:52.288910", "stderr": "ls: cannot access '{{': No such file or directory\nls: cannot access 'app_dir': No such file or directory\nls: cannot access '}}': No such file or directory\nls: cannot access '|': No such file or directory\nls: cannot access 'wc': No such file or directory", "stderr_lines": ["ls: cannot access '{{': No such file or directory", "ls: cannot access 'app_dir': No such file or directory", "ls: cannot access '}}': No such file or directory", "ls: cannot access '|': No such file or directory", "ls: cannot access 'wc': No such file or directory"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/timothystewart6/k3s-ansible/issues/163
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["k3s", "kubectl", "config", "set-cluster", "default", "--server=https://{{", "apiserver_endpoint", "|", "ansible.utils.ipwrap", "}}:6443"], "msg": "non-zero return code", "rc": 1, "stderr": "error: Unexpected args: [default apiserver_endpoint | ansible.utils.ipwrap }}:6443]"}
  - source: ansible-core 2.14.18, lib/ansible/modules/command.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["sleep", "{{", "pause", "|", "int", "}}"], "msg": "non-zero return code", "rc": 1, "stderr": "sleep: invalid time interval '{{'"}
  - source: ansible-core 2.14.18, lib/ansible/modules/command.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["docker", "ps", "--format", "{{range .Mounts}}{{.}}{{end}}", "|", "sort"], "msg": "non-zero return code", "rc": 1, "stderr": "\"docker ps\" accepts no arguments."}
near_misses:
  - like: command-failed-silently
  - recorded: ansible-core 2.20.3
    log: |
      TASK [List the account ids] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["cut", "-d", "|", "-f", "1", "/srv/export/accounts.psv"], "msg": "non-zero return code", "rc": 1, "stderr": "cut: /srv/export/accounts.psv: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["grep", "-c", "|", "/srv/app/export.csv"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "0"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["dpkg", "--compare-versions", "1.4.2", ">>", "2.0"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: cat /etc/hosts | wc -l
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: cat /etc/hosts | wc -l
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/etc/hosts", "|", "wc", "-l"], "delta": "0:00:00.005020", "end": "2026-12-25 20:37:00.866731", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:37:00.861711", "stderr": "cat: invalid option -- 'l'\nTry 'cat --help' for more information.", "stderr_lines": ["cat: invalid option -- 'l'", "Try 'cat --help' for more information."], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: cat /etc/hosts | wc -l
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/etc/hosts", "|", "wc", "-l"], "delta": "0:00:00.005361", "end": "2026-12-25 20:37:03.288843", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:37:03.283482", "stderr": "cat: invalid option -- 'l'\nTry 'cat --help' for more information.", "stderr_lines": ["cat: invalid option -- 'l'", "Try 'cat --help' for more information."], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
