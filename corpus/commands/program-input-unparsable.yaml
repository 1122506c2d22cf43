schema: 1
id: program-input-unparsable
title: A program cannot parse its YAML, JSON or TOML input
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<error>\byaml: line \d+: .{1,120})'
    - '(?P<error>yaml\.(?:scanner|parser)\.\w+Error: .{1,120}(?:\nin ".{1,160})?)'
    - '(?P<error>\btoml: line \d+.{1,120}|TOML parse error at line \d+)'
    - '(?P<error>invalid character ''.{1,2}'' (?:looking for|after|in) .{1,60}|unexpected end of JSON input)'
    - 'SyntaxError: (?P<error>(?s:.{1,120}?)(?:is not valid JSON|in JSON at position \d+))'
    - '(?P<error>Expecting (?:value|property name[^:]*|''.'' delimiter): line \d+ column \d+)'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
cause: >-
  The program cannot parse what it was given: "%{error}". In a file that Ansible wrote, the usual reason is a value that
  went in unquoted, empty, wrongly indented or in Python's spelling (`True`, single quotes).
fix:
  - do: >-
      Read the file as it is on %{host}, at that place, and correct its template. Write values as
      `{{ value | to_json }}`, which is valid in JSON and YAML.
causes:
  - when: {value: {error: 'character ''<''|token ''?<|end of JSON input|line 1 column 1$'}}
    confidence: medium
    cause: >-
      The program expected JSON and got nothing, or other text such as an error page: "%{error}". The request or
      command that was to supply it failed.
    fix:
      - do: Look at the file or answer that it reads, and correct the address, login or earlier step behind it.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/usr/bin/python3 load.py", "msg": "non-zero return code", "rc": 1, "stderr": "Traceback (most recent call last):\n  File \"/home/ci/project/load.py\", line 2, in <module>\n    yaml.safe_load(open(\"bad.yml\"))\nyaml.scanner.ScannerError: mapping values are not allowed here\n  in \"bad.yml\", line 1, column 5", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "node -e 'JSON.parse(require(\"fs\").readFileSync(\"bad.json\"))' ", "msg": "non-zero return code", "rc": 1, "stderr": "<anonymous_script>:1\n{\"debug\": True}\n\nSyntaxError: Unexpected token 'T', \"{\"debug\": True}\n\" is not valid JSON\n    at JSON.parse (<anonymous>)\n    at [eval]:1:6\n    at runScriptInThisContext (node:internal/vm:209:10)\n    at node:internal/process/execution:118:14\n    at [eval]-wrapper:6:24\n    at runScript (node:internal/process/execution:101:62)\n    at evalScript (node:internal/process/execution:133:3)\n    at node:internal/main/eval_string:51:3\n\nNode.js v20.20.2", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 -m json.tool bad.json", "msg": "non-zero return code", "rc": 1, "stderr": "Expecting value: line 1 column 11 (char 10)", "stdout": ""}
  - reported: https://github.com/EnterpriseDB/tpa/commit/32f466548307b6b9153ba73296c7be5ebbc098ee
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "Error: error reading config file: While parsing config: yaml: line 4: did not find expected '-' indicator"}
  - source: BurntSushi/toml d733fc5, error.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "shopctl check", "msg": "non-zero return code", "rc": 1, "stderr": "toml: line 3: expected '.' or '=', but got ':' instead", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["node", "-e", "JSON.parse('')"], "msg": "non-zero return code", "rc": 1, "stderr": "<anonymous_script>:1\n\n\nSyntaxError: Unexpected end of JSON input\n    at JSON.parse (<anonymous>)\n    at [eval]:1:6\n    at runScriptInThisContext (node:internal/vm:209:10)\n    at node:internal/process/execution:118:14\n    at [eval]-wrapper:6:24\n    at runScript (node:internal/process/execution:101:62)\n    at evalScript (node:internal/process/execution:133:3)\n    at node:internal/main/eval_string:51:3\n\nNode.js v20.20.2", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Skipped one record: unexpected end of JSON input\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Skipped one record: unexpected end of JSON input"}
