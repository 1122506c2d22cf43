schema: 1
id: http-header-invalid
title: A request header is not one line of text
confidence: medium
modules: [uri, get_url]
match:
  pattern:
    - 'Invalid header (?:value|name) b?'''
    - 'Status code was -1 and not \[[^\]]*\]: An unknown error occurred: expected string or (?:bytes-like object|buffer)'
cause: >-
  The request was never sent, because a value under `headers` holds a line break or is not a string.
  A token read from a file or a command often ends in a newline, and a registered result is a
  mapping.
fix:
  - do: >-
      Pass the text itself, trimmed:
    yaml: |
      headers:
        Authorization: Bearer {{ token | trim }}
  - do: >-
      From a registered result, take the field that holds the value, such as `.stdout` or
      `.json.token`.
causes:
  - when: {pattern: 'Invalid header value b?''(?P<first>[\w-]+(?:\.[\w-]+)*\.(?:[a-z]{2,8}|\d+)(?::\d+)?)\\+n(?:https?:)?'''}
    confidence: medium
    cause: >-
      The request was never sent, because the server's name in the URL, `%{first}`, is followed by a line break. The
      variable or file behind the URL holds more than that one line.
    fix:
      - do: Keep one address there, and strip the end with `| trim`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Invalid header value b'Bearer abc\\n'", "status": -1, "url": "http://127.0.0.1:8080/"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: An unknown error occurred: expected string or bytes-like object, got 'dict'", "redirected": false, "status": -1, "url": "http://127.0.0.1:8080/"}
  - source: Python 3.11, http/client.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Invalid header value 'ci.example.com\\nhttps:'"}
near_misses:
  - like: uri-body-not-encoded
