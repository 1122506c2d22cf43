schema: 1
id: validation-failed
title: The validate command rejected the new file
confidence: medium
modules: [template, copy, lineinfile, blockinfile, replace]
match:
  pattern: '^(?:Task failed: )?(?:Module failed: )?failed to validate(?:$|: rc:)'
unless:
  # sshd failed on its surroundings, not on the new file.
  - pattern: 'Missing privilege separation directory|no hostkeys available|Could not load host key'
  # nginx's entry knows its reasons.
  - text: '[emerg]'
values:
  last_words: {jq: '[.stdout, .stderr | strings | splits("\r?\n") | select(. != "" and (test("\\bWARN(ING)?\\b") | not))] | last | strings | .[:160]'}
  complaint: {pattern: '(?:source(?:\.\w+)?|/tmp\w{6,8})[:, ] ?((?:line )?\d.*)', default: '%{last_words|}'}
cause: >-
  The `validate` command rejected the new content%{?complaint: (`%{complaint}`)}, so the file on the host was
  left as it was. Most often the content has an error, or an option that this version lacks. If it is right, the
  checker cannot judge the file alone from a temporary path.
fix:
  - do: 'See the content that was checked, and correct the line in the template or its variables:'
    run: ansible-playbook PLAYBOOK --check --diff
  - do: >-
      For a fragment or a file with relative includes (an nginx site), drop `validate` and check the
      whole configuration in the next task.
causes:
  - when: {pattern: '(?P<lack>No module named \S+|[\w./-]+: command not found|error while loading shared libraries: [^:]+)'}
    confidence: medium
    title: The validate command could not start
    cause: The `validate` command itself lacks something on %{host} (`%{lack}`), so it could not judge the new content.
    fix:
      - do: Install that on %{host} before this task, where the `validate` command looks for it.
  - when: {pattern: '(?P<refusal>Extra argument|(?:unknown|invalid|illegal|unrecognized) option (?:-- \S+|''--\S+)|(?:^|error:)usage: \S+)'}
    title: The validate command has wrong arguments
    cause: The `validate` command refused its own arguments (`%{refusal}`), and never read the new content.
    fix:
      - do: Correct `validate`. Most checkers need an option before the file, as in `sshd -t -f %s`, `visudo -cf %s` or `nginx -t -c %s`.
  - when: {pattern: 'line \d+: .{0,80}(?:argument|option):? "?(?P<boolean>True|False)\b'}
    title: YAML turned yes or no into True or False
    cause: >-
      The new file has `%{boolean}` where the program wants `yes` or `no` (`%{complaint|}`). YAML reads those words as booleans
      unless they are quoted.
    fix:
      - do: 'Quote the value of the variable behind that line: `"yes"` or `"no"`.'
  - when: {text: not in connection test specification}
    title: sshd -T needs a connection to test Match blocks
    cause: The file has a `Match` block, and this OpenSSH's `sshd -T` refuses one unless it is given a connection to test. The file itself may be right.
    fix:
      - do: 'Upgrade the role, or check only the syntax:'
        yaml: |
          validate: /usr/sbin/sshd -t -f %s
  - when: {text: Failed to prepare filename}
    title: The checker needs the file's real name
    cause: '`systemd-analyze verify` takes only a file that is named like a unit, and Ansible''s temporary copy is not. It never read the content.'
    fix:
      - do: Drop `validate`, and verify the unit at its real path in the next task. From systemd 250, `%s:NAME.service` gives the copy a name.
  - when: {pattern: 'env file \S*ansible-(?:module)?tmp[^/]*/(?P<env_file>\S+) not found'}
    title: Compose looks for its env file beside the temporary copy
    cause: '`validate` checks a temporary copy, and Compose looks for `%{env_file}` beside that copy.'
    fix:
      - do: Add `--project-directory` with the real folder to the `validate` command, and write `%{env_file}` there first.
  - when: {pattern: 'Bad configuration option|Bad SSH2 (?:cipher|mac|KexAlgorithms)|Bad key types|Unsupported KEX algorithm'}
    confidence: medium
    title: This OpenSSH does not know an option or algorithm
    cause: >-
      The OpenSSH on %{host} rejected the new file%{?complaint: (`%{complaint}`)}. Most often the role's options or algorithm lists
      are for another OpenSSH version.
    fix:
      - do: Remove that option or algorithm through the role's variables, or upgrade the role. `ssh -Q cipher`, `mac` and `kex` list what the host knows.
  - when: {pattern: '(?P<absent>/[^\s"'':]+)["'']?(?:: (?:file not found|No such file)| failed \(2:)', jq: '$absent | test("ansible-(module)?tmp") | not'}
    confidence: medium
    title: The new content names a file that is not there yet
    cause: The `validate` command could not open `%{absent}`, which the new content most likely includes or names. That file is not on %{host} yet.
    fix:
      - do: Deploy `%{absent}` before this task, or leave out the line that names it where it is not needed.
  - when: {value: {complaint: '^$'}}
    unless: {pattern: 'error:\s?\S'}
    confidence: medium
    cause: The `validate` command failed, so the file on the host was left as it was. The log does not show its reason; most often the new content has an error.
    fix:
      - do: 'See the content that was checked, and run the `validate` command on a copy of it by hand:'
        run: ansible-playbook PLAYBOOK --check --diff
  - when: {pattern: 'Directive ''(?P<directive>\w+)'' is not allowed within a Match block'}
    title: A global sshd setting stands after a Match line
    cause: >-
      `%{directive}` stands after a `Match` line, and such a block runs to the end of the file. `lineinfile` and `blockinfile` add at the
      end when nothing matches.
    fix:
      - do: 'Put it before the first `Match` line; with `lineinfile`:'
        yaml: |
          insertbefore: ^Match
          firstmatch: true
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/lineinfile.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to validate: rc:255 error:/root/.ansible/tmp/ansible-moduletmp-1798225477.7614949-u6wt9_au/tmp0c3cghzy: line 123: Bad configuration option: PermitRoot\r\n/root/.ansible/tmp/ansible-moduletmp-1798225477.7614949-u6wt9_au/tmp0c3cghzy: terminating, 1 bad configuration options\r\n"}
  - reported: https://github.com/dev-sec/ansible-ssh-hardening/pull/113
    log: |
      fatal: [default]: FAILED! => {"changed": true, "exit_status": 255, "failed": true, "msg": "failed to validate", "stderr": "/home/vagrant/.ansible/tmp/ansible-tmp-1494819613.2-15252609610528/source line 164: Directive 'UseDNS' is not allowed within a Match block\r\n"}
  - reported: https://github.com/dev-sec/ansible-collection-hardening/commit/b655c8ca5c2817878297a4d3db9f7fba7b939729
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "exit_status": 255, "msg": "failed to validate", "stderr": "/home/debian/.ansible/tmp/ansible-tmp-1728530891.493071-72386-149151737175948/source line 123: bad PermitTunnel argument True\r\n", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-security/pull/68
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to validate: rc:255 error:'Match Group' in configuration but 'user' not in connection test specification."}
  - reported: https://github.com/bertvv/ansible-role-bind/issues/114
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "exit_status": 1, "msg": "failed to validate", "stderr": "", "stdout": "/home/vagrant/.ansible/tmp/ansible-tmp-1588965959.41-9257-122598536422986/source:58: open: /etc/bind//auth_transfer.conf: file not found\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "exit_status": 1, "msg": "failed to validate", "stderr": "", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Disable root login] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to validate: rc:1 error:Extra argument /root/.ansible/tmp/ansible-tmp-1798699556.1375272-84-84970147806813/tmpc61cd419.\n"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Write the settings] ****
      fatal: [web1]: FAILED! => {"changed": false, "exit_status": 1, "msg": "failed to validate", "stderr": "/srv/venv/bin/python: No module named yamllint\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "exit_status": 255, "msg": "failed to validate", "stderr": "/root/.ansible/tmp/ansible-tmp-1798700987.1189067-26839-208948102392659/source: line 2: Bad configuration option: PermitRootLogn\r\n/root/.ansible/tmp/ansible-tmp-1798700987.1189067-26839-208948102392659/source: terminating, 1 bad configuration options\r\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to validate: rc:1 error:rejected\n"}
  - reported: https://github.com/notthebee/ansible-easy-vpn/issues/28
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to validate: rc:255 error:/root/.ansible/tmp/ansible-tmp-1658779648.3071914-342945-79180311113602/tmpzfbob8dh line 135: Directive 'Port' is not allowed within a Match block"}
  - source: systemd 252, systemd-analyze
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to validate", "stderr": "Failed to prepare filename /root/.ansible/tmp/ansible-tmp-1/source: Invalid argument\n"}
  - source: compose-go e70e961, types/project.go
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to validate", "stderr": "env file /root/.ansible/tmp/ansible-tmp-1/.env not found: stat /root/.ansible/tmp/ansible-tmp-1/.env: no such file or directory\n"}
near_misses:
  - like: validate-needs-placeholder
  - like: sshd-runtime-directory-missing
  - like: nginx-config-invalid
  - like: sshd-host-keys-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: 'deploy ALL

                '
              dest: /etc/sudoers.d/deploy
              validate: visudo -cf %s
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              content: 'deploy ALL=(ALL) ALL

                '
              dest: /etc/sudoers.d/deploy
              validate: visudo -cf %s
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "af1715cdab342e91ca81ed11d3259b1e7c181106", "exit_status": 1, "msg": "failed to validate", "stderr": "/root/.ansible/tmp/ansible-tmp-1798230196.53255-49-211244340092952/source:1:11: syntax error\ndeploy ALL\n          ^\n", "stderr_lines": ["/root/.ansible/tmp/ansible-tmp-1798230196.53255-49-211244340092952/source:1:11: syntax error", "deploy ALL", "          ^"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: failed to validate
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "checksum": "af1715cdab342e91ca81ed11d3259b1e7c181106", "exit_status": 1, "msg": "failed to validate", "stderr": "/root/.ansible/tmp/ansible-tmp-1798230208.0693164-74-98375889315555/.source:1:11: syntax error\ndeploy ALL\n          ^\n", "stderr_lines": ["/root/.ansible/tmp/ansible-tmp-1798230208.0693164-74-98375889315555/.source:1:11: syntax error", "deploy ALL", "          ^"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
