schema: 1
id: http-negotiate-challenge
title: The server asks for a login that Python cannot answer
confidence: medium
match:
  pattern: 'AbstractDigestAuthHandler does not support the following scheme: ''(?P<scheme>\w+)'''
cause: >-
  The server answered 401 and offers %{scheme} first. The module sends its password only after a Basic or Digest
  challenge, and stops at this one.
fix:
  - do: 'If the server takes Basic too, send the password at once:'
    yaml: |
      force_basic_auth: true
  - do: 'Otherwise log in as it asks: `use_gssapi: true` for Kerberos, or an `Authorization` header for a token.'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/uri_module.html
examples:
  - source: Python 3.11.7, urllib/request.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "AbstractDigestAuthHandler does not support the following scheme: 'Negotiate'", "status": -1}
near_misses:
  - like: http-unauthorized
