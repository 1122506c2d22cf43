schema: 1
id: assertion-failed
title: A check written into the playbook did not hold
level: wrapper
confidence: medium
modules: [assert]
match:
  jq: '.evaluated_to == false'
values:
  assertion: {jq: '.assertion | tostring'}
  # A condition in braces is reported by its value.
  expression: {jq: '$assertion | select(ascii_downcase | IN("false", "null") | not)'}
  said: {jq: '.msg // empty | if type == "array" then map(tostring) | join(" ") else tostring end | select(. != "Assertion failed") | gsub("\\s+"; " ") | gsub("\""; "''") | sub("[. ]+$"; "") | if length > 400 then .[:400] + "…" else . end'}
  request: {pattern: '(?:^|[.!:;,] )((?:please|make sure|ensure|you (?:must|need to|have to|should)|set|define|specify|provide|run|re-?run|use|install|upgrade|update|remove|add|enable|disable|stop|reboot) .{6,200}?)(?:\. |\.?$)', in: said}
  # "Upgrade failed" reports, and asks for nothing.
  asks: {jq: '$request | select(test("^\\w+ (failed|error|is|was|has|did|of|not)\\b"; "i") | not)'}
cause: >-
  The playbook stopped itself on purpose%{?said:, and says why: "%{said}"}. %{?expression:Its `assert` found
  `%{expression}` false for this host.}%{!expression:The log does not show what its `assert` tests.}
fix:
  - do: 'Do what it asks: "%{asks}".'
    if: asks
  - do: 'Change the setting or the host so that the expression holds. To see the values in it:'
    yaml: |
      - ansible.builtin.debug:
          var: THE_VARIABLE
  - do: >-
      If the values look right, check their types (`"8"` is not `8`) and read the role's README; a newer
      release may accept your setup.
causes:
  - when: {value: {assertion: '^\(?(?P<result>\w+)(?:\.rc ?== ?0| is (?:succe\w+|not failed)|\.failed ?== ?false)\)?$'}}
    title: An earlier task failed, and an assert stopped the run
    confidence: medium
    cause: >-
      An earlier task failed, and the playbook went on only to stop here: `%{result}` holds that
      failure.%{?said: It says: "%{said}".}
    fix:
      - do: Mend the failure that was ignored above, which is the real error.
        when: {ignored: .}
      - do: 'Find the task that registers `%{result}`, and read its output, with `-v` if it shows none:'
        run: 'grep -rn -B8 ''register: ''%{result} .'
  - when: {value: {assertion: '^\(?(?:(?P<result>\w+)(?:\.changed ?(?:!= ?true|== ?false)| is not changed)|not (?P<result>\w+)(?:\.changed| is changed))\)?$'}}
    confidence: medium
    cause: >-
      The playbook demands that the task behind `%{result}` finds nothing to change, and it reported
      `changed`. What it installs or sets was not in place, or it reports a change on every run.%{?said: It says: "%{said}".}
    fix:
      - do: Put in place what that task manages, such as its packages, and run again.
      - do: >-
          If it reports `changed` on every run, it is not idempotent: give it `creates` or `changed_when`.
  - when: {value: {assertion: '^\(?(?P<result>\w+)(?:\.stat\.(?:exists|isdir|isreg)|\[''stat''\]\[''exists''\])(?: ?== ?true| is true| ?\| ?bool)?\)?$'}}
    title: The playbook checks for a file that is not there
    confidence: medium
    cause: >-
      The playbook expects a file or folder where its `stat` result, `%{result}`, found none. It was not
      made, or this system keeps it elsewhere.%{?said: It says: "%{said}".}
    fix:
      - do: 'Do what it asks: "%{asks}".'
        if: asks
      - do: >-
          Put the file in place, or correct the path that is checked. The task that registers
          `%{result}` shows the path:
        run: 'grep -rn -B8 ''register: ''%{result} .'
  - when: {value: {assertion: 'service_mgr\W* ?== ?\W?systemd'}}
    confidence: medium
    cause: >-
      The playbook needs systemd, and it is not running as the init system on %{host}. That is usual in a
      container and in WSL.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Use a virtual machine, or an image that boots systemd as PID 1. In WSL 2, set `systemd=true` under
          `[boot]` in /etc/wsl.conf.
  - when: {value: {assertion: 'groups\W+(?P<group>[\w-]+).*(?:is not (?:divisibleby\W*2|even)|is odd|% ?2 ?(?:== ?1|!= ?0))'}}
    cause: >-
      The group `%{group}` has an even number of hosts, or none, and the playbook wants an odd number so
      that they can form a quorum.%{?said: It says: "%{said}".}
    fix:
      - do: 'Put 1, 3 or 5 hosts in it. To see what Ansible reads:'
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {assertion: 'default_ipv4\W+address\W* ?==.*ansible_host|ansible_host\W* ?==.*default_ipv4'}}
    confidence: medium
    cause: >-
      The playbook wants the inventory's address to be that of the host's default interface, and it is not.
      On a cloud machine the public address is only translated to a private one; otherwise the default route
      uses another interface.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Use the host's own, private address in the inventory, or turn off this check for hosts behind NAT.
  - when: {value: {assertion: '^\(?(?P<setting>[a-z_][\w.]*)(?: ?\| ?\w+)* in (?P<allowed>\[.*\]|\w+)\)?$'}}
    unless: {value: {assertion: '^\(?(?:ansible_|inventory_|item\b)'}}
    confidence: medium
    cause: >-
      `%{setting}` has a value that the playbook does not accept: it must be in `%{allowed}`.%{?said: It
      says: "%{said}".}
    fix:
      - do: 'Do what it asks: "%{asks}".'
        if: asks
      - do: >-
          Set `%{setting}` to one of those values, with the same spelling and case, in the inventory or
          group_vars.
      - do: >-
          If you have, that file is not loaded for this host, or this release of the playbook does not know
          the value.
  - when: {value: {assertion: '^\(?(?P<result>\w+)\.(?:stdout|stdout_lines|resources|files|results) ?\| ?length ?(?:> ?0|>= ?1|!= ?0)\)?$'}}
    confidence: medium
    cause: >-
      An earlier task, the one that registers `%{result}`, found nothing, and the playbook requires what it
      looks for.%{?said: It says: "%{said}".}
    fix:
      - do: 'Do what it asks: "%{asks}".'
        if: asks
      - do: >-
          Create or install what that task looks for, or correct the name that it uses. To find the task:
        run: 'grep -rn -B8 ''register: ''%{result} .'
  - when: {value: {assertion: '^\(?[\x27\x22](?P<wanted>[^\x27\x22]+)[\x27\x22] in (?P<result>\w+)\.(?:stdout|stderr|content|msg)'}}
    confidence: medium
    cause: >-
      The playbook expects `%{wanted}` in the output of an earlier task, `%{result}`, and it is not
      there.%{?said: It says: "%{said}".}
    fix:
      - do: 'Do what it asks: "%{asks}".'
        if: asks
      - do: >-
          Read that task's output with `-v`, and mend what it shows. If it is only worded differently in
          this version, upgrade the role. To find the task:
        run: 'grep -rn -B8 ''register: ''%{result} .'
  - when: {value: {assertion: '^\(?(?P<setting>[a-z_][\w.]*)(?: is not none| ?!= ?none|(?: ?\| ?(?:default\([^)]*\)|trim|string))* ?\| ?length ?(?:> ?0|>= ?1|!= ?0))\)?$'}}
    confidence: medium
    cause: >-
      The playbook requires `%{setting}`, and it is empty for this host.%{?said: It says: "%{said}".}
    fix:
      - do: 'Do what it asks: "%{asks}".'
        if: asks
      - do: >-
          Give `%{setting}` a value in the inventory or group_vars, or with `-e`. If an earlier task fills
          it, that task found nothing.
  - when: {value: {assertion: '^\(?item\b.* is defined', item: '^$'}, jq: 'has("item") or has("ansible_loop_var") | not'}
    confidence: medium
    title: An assert tests item, and has no loop
    cause: The `assert` tests `%{assertion}`, but the task ran without a loop, so there is no `item`. The task is at fault, not your settings.
    fix:
      - do: Give the task a `loop` over the list that it is meant to check, or upgrade the role.
  - when: {value: {assertion: '^\(?(?P<setting>[a-z_][\w.]*) (?:is boolean\)?$|(?:==|is sameas) true\)? or .* false\)?$)'}}
    confidence: medium
    cause: >-
      `%{setting}` must be a boolean, and most likely arrives as text: `-e name=value`, an INI inventory's `:vars` and
      quotes all make `true` a string.%{?said: It says: "%{said}".}
    fix:
      - do: Set it to `true` or `false` without quotes in a YAML vars file, or pass `-e` as JSON.
  - when: {value: {assertion: '^\(?(?P<setting>[a-z_][\w.]*) is (?P<type>string|number|integer|iterable|mapping|sequence)\)?$'}}
    confidence: medium
    cause: >-
      `%{setting}` has the wrong type: the playbook tests it with `is %{type}`.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Write it as that type in a YAML vars file: a number without quotes, text with them, a list with
          dashes. `-e name=value` always gives text.
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [List the releases] *******************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/bin/false"], "delta": "0:00:00.007659", "end": "2026-12-31 04:00:51.061387", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 04:00:51.053728", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
      ...ignoring

      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "releases.rc == 0",
          "changed": false,
          "evaluated_to": false,
          "msg": "Helm is not available"
      }
  - reported: https://github.com/ansible/workshops/pull/1177
    log: |
      fatal: [web1]: FAILED! => {"assertion": "package_state.changed != True", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - reported: https://github.com/ansible/ansible-modules-core/issues/5115
    log: |
      fatal: [web1]: FAILED! => {"assertion": "war_file.stat.exists", "changed": false, "evaluated_to": false}
  - reported: https://github.com/hitachienergy/epiphany/pull/2883
    log: |
      fatal: [web1]: FAILED! => {"assertion": "ansible_default_ipv4.address == hostvars[inventory_hostname].ansible_host", "changed": false, "evaluated_to": false, "msg": "ansible_default_ipv4.address is 10.1.1.214 but inventory uses ip: 203.0.113.174. Check default routing configuration, read more in troubleshooting document"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "ansible_service_mgr == \"systemd\"",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "groups.all | length is not divisibleby 2",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "app_mode in ['single', 'cluster']",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "pods.resources | length > 0",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "'active' in status.stdout",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "app_domain | length > 0",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "app_port is number",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/assert.py
    log: |
      fatal: [web1]: FAILED! => {"assertion": "healthy", "changed": false, "evaluated_to": false, "msg": "Upgrade failed on this node"}
  - reported: https://github.com/robertdebock/ansible-role-fail2ban/pull/6
    log: |
      TASK [robertdebock.fail2ban : test if fail2ban_jail_configuration is set correctly] ***
      fatal: [gepdata-dev]: FAILED! => {
          "assertion": "item.option is defined",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - reported: https://github.com/MonolithProjects/ansible-github_actions_runner/issues/97
    log: |
      TASK [monolithprojects.github_actions_runner : Check runner_org variable (RUN ONCE)] ***
      fatal: [prod-ci-cd-001]: FAILED! => {
          "assertion": "runner_org == True or runner_org == False",
          "changed": false,
          "evaluated_to": false,
          "msg": "runner_org should be a boolean value"
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ***
      fatal: [localhost]: FAILED! => {
          "assertion": "ansible_check_mode in [true]",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - reported: https://github.com/cloudera-labs/cloudera.cluster/issues/89
    log: |
      fatal: []: FAILED! => {
          "assertion": false,
          "changed": false,
          "evaluated_to": false,
          "msg": "Unknown service(s) ['SPARK3_ON_YARN'] defined in cluster 'Spark 3'"
      }
near_misses:
  - like: no-log-hides-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - assert:
              that: replicas | int >= 3
    command: ansible-playbook site.yml -e replicas=1
  fixed:
    command: ansible-playbook site.yml -e replicas=3
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "replicas | int >= 3",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [assert] ******************************************************************
      [ERROR]: Task failed: Action failed: Assertion failed
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - assert:
              ^ column 7

      fatal: [localhost]: FAILED! => {
          "assertion": "replicas | int >= 3",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
