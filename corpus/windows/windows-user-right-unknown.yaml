schema: 1
id: windows-user-right-unknown
title: Windows has no user right of that name
modules: [win_user_right]
match:
  pattern: 'the specified right (?P<name>.+) is not a valid right'
cause: '`name` takes the right''s constant, not its title in the policy editor, and `%{name}` is not one.'
fix:
  - do: Use the constant, such as `SeServiceLogonRight` for "Log on as a service".
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_user_right.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_user_right.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "the specified right Log on as a service is not a valid right"}
near_misses:
  - like: windows-security-policy-rejected
