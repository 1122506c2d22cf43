schema: 1
id: jinja-foreign-braces
title: Braces meant for another tool are read as Jinja
confidence: medium
match:
  pattern:
    - '(?:templating string|error in template): unexpected (?:''\.''|char u?''\$'')'
    # Go's `{{ range .Alerts }}` parses, as a field of Jinja's own `range`.
    - '(?:''type object''|object of type ''range'') has no attribute ''(?:(?-i:[A-Z])|items'')'
probes:
  - ask: jinja-syntax
cause: >-
  Ansible tried to evaluate `{{ ... }}` that starts with `.` or holds `$`. That is usually a Go
  template meant for Docker, Prometheus, Helm or Consul, such as `{{.Names}}` or `{{ $labels.job
  }}`.
fix:
  - do: 'Wrap that text so that Jinja leaves it alone:'
    code: |
      {% raw %}{{.Names}}{% endraw %}
  - do: >-
      In a variable, tag the value instead: `format: !unsafe '{{.Names}}'`. For a file with no
      Ansible variables, use `copy`, not `template`.
causes:
  - when: {pattern: '^\{u?''[^\n]*''(?:changed|cmd|results)'': [^\n]*\}: template error'}
    confidence: medium
    title: A registered result was templated again
    cause: The braces are in a registered result, which holds the command as it ran. This old Ansible templates that text again when the result is used, although it was escaped.
    fix:
      - do: Upgrade Ansible. Until then, get the value without Go's braces, for example from the command's JSON output.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected char '$' at 3. String: {{ $labels.x }}. unexpected char '$' at 3"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'type object' has no attribute 'Alerts'. 'type object' has no attribute 'Alerts'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: object of type 'range' has no attribute 'Alerts'"}
  - reported: https://github.com/chrismeyersfsu/provision_docker/issues/37
    log: |
      TASK [provision_docker : Add docker hosts with connection docker] ***
      fatal: [localhost]: FAILED! => {
          "failed": true,
          "msg": "{'msg': u'All items completed', 'changed': False, 'results': [...]}: template error while templating string: unexpected '.'. String: docker inspect --format '{{ .NetworkSettings.IPAddress }}' optimus"
      }
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Finalization of task args for 'ansible.builtin.command' failed: Error while resolving value for '_raw_params': object of type 'range' has no attribute 'items'"}
near_misses:
  - like: template-syntax-error
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "docker ps --format '{{.Names}}'"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "docker ps --format '{% raw %}{{.Names}}{% endraw %}'"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "template error while templating string: unexpected '.'. String: docker ps --format '{{.Names}}'. unexpected '.'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '.'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': Syntax error in template: unexpected '.'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "docker ps --format '{{.Names}}'"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': Syntax error in template: unexpected '.'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
