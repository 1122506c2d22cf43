schema: 1
id: url-not-ascii
title: The URL holds a character outside ASCII
confidence: medium
modules: [uri, get_url]
match:
  pattern: '''ascii'' codec can''t encode character'
  jq: '.url | strings | explode | any(. > 127)'
cause: The task's URL holds a character outside ASCII, which an HTTP request cannot carry. The locale is not at fault.
fix:
  - do: Pass that part of the URL through `| urlencode`, or remove the character if it was pasted in by mistake.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/uri_module.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'ascii' codec can't encode character '\\xe9' in position 8: ordinal not in range(128)", "status": -1, "url": "http://localhost:8080/café"}
near_misses:
  - like: text-encoding-error
