schema: 1
id: module-object-missing
title: A task names something that does not exist
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '\S (?:does not exist|doesn.t exist|could not be found|(?:was |is )?not found\.?$)'
    - '\S (?:do not exist|not exist\b|(?:cannot|can not|can.t) be found|could not be located|not able to be found|wasn.t found|not found(?:[!:,]|\. | (?:in|on|for|at|with|under)\b))'
    - '(?:^|[:.] )(?:unable to|failed to|could not|couldn.t|cannot|can not|can.t|did not) (?:find|locate) \S'
    - '(?:^|[:.] )(?:there (?:is|are) no \w+ (?:with|named|called|of name)\b|no such \w|no (?:[\w-]+ ){1,4}(?:found|matched|exists?)\b)'
    - '\bnon-?exist[ei]n[gt] \w'
  # One short sentence, so that these words are its point.
  jq: '.msg | strings | length < 200 and (rtrimstr("\n") | contains("\n") | not)'
unless:
  # An XML parser misses a character, not an object.
  - text: start tag expected
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
  # So has the system's own error.
  - text: No such file or directory
values:
  line: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | sub("[.\\s]+$"; "")'}
cause: >-
  The task names something that is not there: "%{line}". It has not been created yet, or has another name, or lies outside
  what this account can see.
fix:
  - do: Correct the name and scope in the task, or create it in an earlier one.
  - do: If it exists, list it with the task's own account, and give its name exactly as that list does.
  - do: If the task is to remove it, accept this message in `failed_when`, or upgrade the collection.
causes:
  - when: {jq: '.msg | test("\\w  (does not exist|(was |is )?not found)")'}
    confidence: medium
    title: The name that a module was given is empty
    cause: >-
      The message has a gap where a name should be, so the task passed an empty one. Most likely the variable or registered
      output that supplies it is empty.
    fix:
      - do: Print that value with `debug`, and mend the variable or the earlier task that should fill it; a piped command can fail unnoticed.
  - when: {pattern: '(?:^|[ ''"])(?P<file>/[^\s''"]+)[''"]? (?:does not exist|(?:was |is )?not found)'}
    confidence: low
    cause: >-
      The task needs `%{file}`, and does not find it on %{host}. Most often the step or package that creates it was
      skipped or comes later; otherwise it has another path here, or is a broken link.
    fix:
      - do: Create it in an earlier task, or correct the path. If it is optional, `stat` it and add a `when`.
      - do: 'To see which part of the path is missing:'
        run: namei -l %{file}
probes:
  - ask: value-source
references:
  - https://github.com/grafana/grafana-ansible-collection/issues/160
examples:
  - reported: https://github.com/grafana/grafana-ansible-collection/issues/160
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Alert Contact point does not exist"}
  - reported: https://github.com/ansible-lockdown/UBUNTU24-CIS/issues/51
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Path /usr/share/pam-configs/pam_unix does not exist"}
  - reported: https://github.com/openstack/openstack-ansible-lxc_hosts/commit/3260f590352865ba728fb87b3dfab8e84f0d06c0
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Device /var/lib/machines.raw not found."}
  - reported: https://github.com/openshift/openshift-ansible/commit/684135111ac2be334438f4de00bb15160951b8e6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "path /etc/origin/node/node-client-ca.crt does not exist", "path": "/etc/origin/node/node-client-ca.crt", "state": "absent"}
  - reported: https://github.com/elastic/ansible-elasticsearch/pull/447
    log: |
      TASK [elasticsearch : correct java version selected] ***
      fatal: [192.0.2.1]: FAILED! => {"changed": false, "failed": true, "msg": "Specified path  does not exist"}
  - source: ansible-core 2.20.3, ansible/plugins/lookup/file.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "File not found. Use -vvvvv to see paths searched."}
  - source: ansible-core 2.20.3, ansible/modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "unable to find rc.d script"}
  - source: community.general 12.4.0, plugins/modules/one_vm.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "There are no instances with specified `instance_ids`."}
  - source: community.general 12.4.0, plugins/modules/pipx.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Trying to reinstall a non-existent application: app01"}
near_misses:
  - like: command-not-found
  - reported: https://github.com/HuaweiSwitch/CloudEngine-Ansible/issues/57
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Command: display version, start tag expected, '<' not found, line 1, column 1 (line 1)."}
