schema: 1
id: mail-login-refused
title: The mail server did not let the mail module log in
modules: [mail]
match:
  pattern:
    - 'Authentication to (?P<server>\S+) failed, please check your username and/or password'
    - 'No Authentication on the server at (?P<server>\S+)'
    - 'No Suitable authentication method was found on (?P<server>\S+)'
cause: The mail server `%{server}` rejected the task's `username` and `password`.
fix:
  - do: >-
      Correct them. The user is usually the whole mail address, and an account with two-factor login needs an app
      password.
causes:
  - when: {pattern: 'Authentication to smtp\.(?:gmail|googlemail|mail\.yahoo|mail\.me)\.com'}
    confidence: medium
    cause: '`%{server}` rejected the login. It takes an app password over SMTP, not the account''s own password.'
    fix:
      - do: >-
          Turn on two-step verification for the account, create an app password, and give that as `password`, with the
          whole address as `username`.
  - when: {pattern: 'Authentication to \S*(?:office365|outlook)\.com'}
    confidence: medium
    cause: >-
      `%{server}` rejected the login. Microsoft 365 usually has password logins over SMTP turned off, so even the right
      password fails.
    fix:
      - do: >-
          Have Authenticated SMTP enabled for the mailbox and check the password, or send through a relay that needs no
          login.
  - when: {pattern: 'No Authentication on|No Suitable authentication'}
    confidence: medium
    cause: >-
      The task has a `username` and `password`, and `%{server}` offers no login that the module can use. Most servers
      offer one only on the submission port, after STARTTLS.
    fix:
      - do: 'Use that port:'
        yaml: |
          port: 587
          secure: starttls
      - do: If the server is a relay that trusts this host, remove `username` and `password`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/mail.py
examples:
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Authentication to mail.example.com:587 failed, please check your username and/or password"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Authentication to smtp.gmail.com:587 failed, please check your username and/or password"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Authentication to smtp.office365.com:587 failed, please check your username and/or password"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No Authentication on the server at mail.example.com:25"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No Suitable authentication method was found on mail.example.com:25"}
near_misses:
  - like: module-login-refused
