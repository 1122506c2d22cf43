schema: 1
id: uri-body-not-encoded
title: uri was given a mapping as its body without a body_format
confidence: high
match:
  pattern: 'An unknown error occurred: (?:can''t concat (?:str|dict) to bytes|unhashable type|message_body should be a bytes-like object|must be (?:convertible to a|string or) buffer, not (?:dict|list)|memoryview: a bytes-like object is required)'
also:
  - pattern: 'Status code was'
cause: >-
  `body` is a mapping, list or number, but `body_format` is still `raw`, so Python could not send it. Before
  ansible-core 2.19, a template that renders JSON is turned into a mapping too.
fix:
  - do: 'Say how to encode it (`form-urlencoded` for a form):'
    yaml: |
      body_format: json
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: An unknown error occurred: can't concat str to bytes", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/api/items"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: An unknown error occurred: can't concat dict to bytes", "redirected": false, "status": -1, "url": "http://127.0.0.1:18741/ok"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: An unknown error occurred: message_body should be a bytes-like object or an iterable, got <class 'int'>", "redirected": false, "status": -1, "url": "http://localhost:8080/"}
near_misses:
  - like: http-request-rejected
  - like: http-header-invalid
