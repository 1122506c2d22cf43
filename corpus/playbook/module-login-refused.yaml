schema: 1
id: module-login-refused
title: A service refused the login of a module
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:invalid|incorrect|wrong|expired) (?:(?:login |user )?credentials|user ?name or password|password\pP*$|api[ _-]?key|(?:access|auth|api) token|token(?: supplied| specified|\pP*$))|\bbad credentials|\btoken (?:is |has )?(?:invalid|expired))'
    - '(?P<said>\b(?:authentication|authorization|login|logon) (?:has )?(?:failed|failure)\b|\b(?:failed to|unable to|cannot) (?:authenticate|login|log in|sign in)\b(?:[^:.\n]|[:.]\S)*\.?$|\b401:? unauthorized|\bunauthorized\pP*$)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # No server answered, or no login was tried.
  - pattern: '\b(?:timed out|resolve|connection|certificate|is required|are required)\b'
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  The service did not accept the task's login: "%{line}". The password or token is wrong, empty or expired, or is of another
  account, server or kind.
fix:
  - do: Try the same credentials against the same address by hand, then correct or renew them in the variable that the task uses.
  - do: If they work there, check that the task gets them; one from the environment must be set where the module runs.
causes:
  - when: {pattern: 'kinit: Cannot read password'}
    confidence: medium
    cause: >-
      kinit asked for more than the one password that it was given. Most likely that password has expired, and Kerberos
      wants a new one.
    fix:
      - do: Run `kinit` for that account by hand, set a new password when it asks, and update the task's variable.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/modules/ipwcli_dns.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "access denied at ipwcli login: Invalid username or password"}
  - source: community.general 12.4.0, plugins/module_utils/rundeck.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Token authorization failed"}
  - reported: https://github.com/ansible-collections/community.general/issues/7163
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to create runner: 403: 403 Forbidden - invalid token supplied "}
near_misses:
  - source: community.general 12.4.0, plugins/modules/onepassword_info.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to sign in to 1Password. 'auto_login.master_password' is required."}
