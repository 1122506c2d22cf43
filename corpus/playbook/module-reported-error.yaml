schema: 1
id: module-reported-error
title: The task's module reported an error, and gave its reason
level: wrapper
confidence: low
match:
  speaker: module
  # What failed, a colon, and why. A message that gives no reason stays without an answer.
  jq: >-
    .msg | strings
    | test("^(Task failed: )?(Module failed: )?(failed to|unable to|could not|couldn't|cannot|error (while|when|in|[a-z]+ing)) [^\n]{3,200}?: +[^\\s:][^\n]* [^\n]* "; "i")
values:
  attempt: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | split(": ")[0]'}
  reason: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | split("\n")[0] | split(": ")[1:] | join(": ") | rtrimstr(".")'}
cause: >-
  No entry knows this error, but the module gives its own reason for "%{attempt}" on %{host}: "%{reason}".
fix:
  - do: Deal with what that reason names, in the task's options or on the system that the module talks to.
  - do: Run with -vvv, and compare `invocation.module_args` with what you meant to pass.
probes:
  - ask: value-source
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error while obtaining timestamp for time yesterday using format %Y%m%d%H%M.%S: time data 'yesterday' does not match format '%Y%m%d%H%M.%S'"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"age": "soon", "changed": false, "msg": "failed to process age"}
