schema: 1
id: mail-refused
title: The mail server refused the message
modules: [mail]
match:
  pattern:
    - 'Failed to send mail to ''[^'']*'': (?P<reply>[({].{1,200})'
    - 'SMTP(?:RecipientsRefused|SenderRefused|DataError): (?P<reply>.{1,200})'
cause: 'The mail server was reached, and refused the message: %{reply}.'
fix:
  - do: Correct the address or header that the reply names; the server's mail log has the rule that refused it.
causes:
  - when: {text: Must issue a STARTTLS}
    confidence: medium
    cause: The mail server takes mail only over an encrypted connection, and the task sent it in plain text.
    fix:
      - do: 'Set `secure: starttls`, with the account''s `username` and `password`.'
  - when: {value: {reply: '\(4\d\d, '}}
    confidence: medium
    retryable: true
    cause: 'The mail server put the message off for now, as greylisting and rate limits do: %{reply}.'
    fix:
      - do: Send it again after some minutes, or through a local mail server, which queues it.
  - when: {pattern: 'relay access denied|authentication required|not authenticated'}
    confidence: medium
    cause: 'The mail server does not pass on mail from %{host} without a login: %{reply}.'
    fix:
      - do: >-
          Give the task `username` and `password` on port 587, or have the host added to the server's trusted networks.
  - when: {pattern: '\((?:50[0-4]|55[0134]), .*, u?''root''\)'}
    confidence: medium
    cause: >-
      The task sets no sender, so the module sent the mail from plain `root`, and the server refused that as an address.
    fix:
      - do: 'Give a whole address that this account may send from:'
        yaml: |
          sender: ansible@example.com
  - when: {pattern: 'user unknown|\b5\.1\.1\b'}
    confidence: medium
    cause: 'The mail server has no mailbox for the recipient: %{reply}.'
    fix:
      - do: Correct the address in `to`, `cc` or `bcc`. It must be whole, with its domain.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/mail.py
examples:
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to send mail to 'ops@example.com': (552, b'Message size exceeds limit')"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to send mail to 'ops@example.com': (501, b'Bad sender address syntax', 'root')"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to send mail to 'ops@example.com': {'ops@example.com': (554, b'Relay access denied')}"}
  - source: Python 3.11, smtplib.py
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: SMTPRecipientsRefused: {'ops': (550, b'User unknown')}
      fatal: [web1]: FAILED! => {"changed": false, "rc": 1}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to send mail to 'ops@example.com': (530, b'5.7.0 Must issue a STARTTLS command first', 'root')"}
  - source: community.general 12.4.0, plugins/modules/mail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to send mail to 'ops@example.com': (451, b'Try again later')"}
near_misses:
  - like: mail-login-refused
