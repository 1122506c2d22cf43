schema: 1
id: module-reported-error
title: The task's module reported an error, and gave its reason
level: wrapper
confidence: low
match:
  # A message that gives no reason stays without an answer.
  jq:
    # What failed, a colon or "because", and why.
    - >-
      .msg | strings | sub("^(Task failed: )?(Module failed: )?"; "") | .[:600]
      | test("^[^\n:]{0,120}\\b(fail(ed|ure)|unable to|could not|couldn't|cannot|can't|error|exception)\\b[^\n]{0,200}?(:\\s+|,? (because|due to) |\\. Error was )[^\\s:][^\n]* [^\n]* "; "i")
    # The reason is in another field of the result.
    - '(.msg | strings | test("^[^\n]*(fail|unable to|could not|error)[^\n]*$"; "i")) and any(.stderr, .response.json?; . != null and . != "" and . != {})'
unless:
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  message: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | sub(":\\s+"; ": ") | split("\n")[0]'}
  attempt: {pattern: '^(.+?)(?: ?: |,? (?:because|due to) |\. Error was |\.?$)', in: message}
  stated: {pattern: '(?:: |,? (?:because(?: of)?|due to):? |\. Error was:? )(.+?)\.?$', in: message}
  reason:
    jq: >-
      first(($stated | select(contains(" "))), (.response.json? | values | tojson), (.stderr | strings | [splits("\\s*\n\\s*") | select(. != "")][-2:] | join(" ")), $stated
      | select(. != "")) | .[:400]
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
  - reported: https://github.com/ansible/awx/commit/8b37cfe69c2b493cce4f484fb56941dfeca6fd1d
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to launch command, see response for details", "response": {"json": {"extra_vars": ["Not a valid string."]}, "status_code": 400}}
  - source: community.general 12.4.0, plugins/modules/launchd.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to read plist file /Library/LaunchDaemons/app.plist due to mismatched tag: line 4, column 2"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"age": "soon", "changed": false, "msg": "failed to process age"}
