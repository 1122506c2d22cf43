schema: 1
id: module-cannot-reach-service
title: A module cannot reach the service that it works through
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:unable to|cannot|can not|can.t|could not|couldn.t|failed to) (?:connect to|contact|reach|communicate with) (?:[^\s:]+ ){0,4}(?:(?:server|daemon|service|agent|api|proxy|cluster|database|socket|host)\b|\S*[.:]\w+)\pP*$|\bconnection (?:failed|failure)\pP*$)'
    - '(?P<said>\b(?:daemon|service|server|agent) (?:\S+ )?is not running\b|\bis (?:the )?[\w-]+ (?:daemon |service |server )?running\?|\b(?:check|make sure|ensure) (?:if |that |whether )?(?:the )?[\w-]+ (?:daemon |service |server )?is (?:running|operational|started)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The service answered.
  - pattern: 'denied|authenticat|authori[sz]|credentials|password|certificate|\b(?:tls|ssl)\b|\b[45]\d\d\b|installed|version|not found|not exist'
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  The module got no connection to the service that it works through: "%{line}". Most often that service is not running at this point
  of the play; otherwise the task has the wrong address for it.
fix:
  - do: >-
      Start the service before this task (`state: started`, or `meta: flush_handlers`), and `wait_for` its port or
      socket. If it does not stay up, its own log says why.
  - do: If it is up, check the task's address and port for it from the machine that runs the module.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/lookup/chef_databag.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to connect to Chef Server API."}
  - source: community.general 12.4.0, plugins/modules/lldp.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "lldpctl command failed. is lldpd running?"}
  - reported: https://github.com/geerlingguy/ansible-role-glusterfs/issues/34
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "error running gluster (/usr/sbin/gluster --mode=script peer status) command (rc=1): Connection failed. Please check if gluster daemon is operational.\n"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/github_deploy_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to https://api.example.com/v1 due to invalid credentials"}
