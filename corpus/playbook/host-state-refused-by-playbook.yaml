schema: 1
id: host-state-refused-by-playbook
title: The playbook checks the host, and finds it in another state
confidence: medium
match:
  pattern:
    - 'assertion: \(?\W(?P<package>[\w.+-]+)\W in (?:ansible_facts\W+)packages'
    - 'assertion: \(?ansible_facts\W+services\W+(?P<service>[\w@.-]+)\W+state\W* ?== ?\Wrunning'
    - 'assertion: \(?not (?P<result>\w+)\.stat\.exists\)?$'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: >-
  The playbook requires the package `%{package}`, and %{host} has none of exactly that name.%{?said: It says:
  "%{said}".}
fix:
  - do: Install `%{package}`, or correct the name for this distribution. Run `package_facts` again after installing.
causes:
  - when: {pattern: 'assertion: \(?ansible_facts\W+services\W+(?:[\w@.-]+)\W+state\W* ?== ?\Wrunning'}
    confidence: medium
    cause: 'The playbook requires `%{service}` to be running on %{host}, and it is not.%{?said: It says: "%{said}".}'
    fix:
      - do: 'Start it, and run `service_facts` after that. If it does not stay up, its log says why:'
        run: 'journalctl -n 50 -u %{service}'
  - when: {value: {result: 'reboot'}}
    confidence: medium
    cause: '%{host} is waiting for a reboot, by the file that `%{result}` found, and the playbook does not go on until then.'
    fix:
      - do: Reboot the host when it can be spared, and run the playbook again.
  - when: {pattern: 'assertion: \(?not (?:\w+)\.stat\.exists\)?$'}
    confidence: medium
    cause: >-
      The playbook demands that a path does not exist, and its `stat` result, `%{result}`, found it on %{host}. Most
      often an earlier installation or run left it.%{?said: It says: "%{said}".}
    fix:
      - do: 'See which path that is. Such a check often guards data, so move it away only if nothing needs it:'
        run: 'grep -rn -B8 ''register: ''%{result} .'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/assert_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "'nginx' in ansible_facts.packages", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_facts.services['nginx.service'].state == 'running'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "not result.stat.exists", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "not reboot_required.stat.exists", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
