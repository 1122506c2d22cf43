schema: 1
id: uri-method-malformed
title: The uri task's method is not one word
modules: [uri]
match:
  pattern: 'Parameter ''method'' needs to be a single word in uppercase'
cause: '`method` is empty, or holds more than letters, such as a comma, quotes or the path.'
fix:
  - do: 'Give just the word, such as `method: POST`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/uri.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Parameter 'method' needs to be a single word in uppercase, like GET or POST."}
near_misses:
  - like: url-malformed
