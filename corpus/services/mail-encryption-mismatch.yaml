schema: 1
id: mail-encryption-mismatch
title: The mail task's encryption does not fit the server's port
modules: [mail]
match:
  pattern:
    - 'Unable to start an encrypted session to (?P<server>[^\s:]+:\d+): .{0,30}(?:WRONG_VERSION_NUMBER|UNKNOWN_PROTOCOL)'
    - 'StartTLS is not offered on server (?P<server>\S+)'
cause: >-
  `secure` does not fit `%{server}`. `always` speaks TLS from the first byte, as port 465 expects; ports 587 and 25
  start in plain text and may then offer STARTTLS.
fix:
  - do: 'Use `secure: starttls` with port 587, or `secure: always` with port 465.'
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/mail.py
examples:
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start an encrypted session to mail.example.com:587: [SSL: WRONG_VERSION_NUMBER] wrong version number (_ssl.c:992)"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "StartTLS is not offered on server mail.example.com:25"}
near_misses:
  - like: mail-login-refused
