schema: 1
id: program-cannot-reach-server
title: A program cannot connect to its server
level: wrapper
confidence: low
retryable: true
match:
  speaker: program
  pattern: '(?P<said>\b(?:unable to|cannot|can.t|could not|couldn.t|failed to) (?:contact|connect to|reach|communicate with) |\bfailed (?:connecting to |binding to ldap))'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
  # The server answered, or curl's entry reads its exit code.
  - pattern: 'denied|authenticat|password|certificate|\b(?:tls|ssl)\b|FATAL: |curl: \(\d+\)|Internal Server Error'
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  The program on %{host} got no connection to its server: "%{line}". Most often that service is not up yet at this point
  of the play, or exited after its start; otherwise the program has the wrong address for it.
fix:
  - do: >-
      Start the service before this task (`state: started`, or `meta: flush_handlers`), and `wait_for` its port or
      socket. If it does not stay up, its own log says why.
  - do: If it is up, compare the address that it listens on with the program's setting, and open that port.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - reported: https://github.com/Azure/az-hop/issues/684
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["sinfo", "-l"], "msg": "non-zero return code", "rc": 1, "stderr": "slurm_load_partitions: Unable to contact slurm controller (connect failure)", "stdout": ""}
  - reported: https://github.com/clustervision/trinityX/issues/515
    log: |
      TASK [trinity/sssd : Adding access controler groups to the system] ****
      failed: [trix-1] (item=admins) => {"changed": true, "cmd": "/usr/local/sbin/obol group list | grep admins || /usr/local/sbin/obol group add admins", "item": "admins", "msg": "non-zero return code", "rc": 1, "stderr": "[ConnectionError] Failed binding to ldap\n[ConnectionError] Failed binding to ldap", "stdout": ""}
near_misses:
  - like: program-server-error
