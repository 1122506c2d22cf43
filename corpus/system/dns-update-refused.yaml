schema: 1
id: dns-update-refused
title: The DNS server did not accept a dynamic update
modules: [nsupdate]
match:
  pattern:
    - 'TSIG (?:update|key) error'
    - 'Zone lookup failure: ''[^'']+'' will not respond to queries regarding'
    - 'record must be absolute when omitting zone parameter'
cause: >-
  The TSIG key does not match the DNS server's. Its name, secret and algorithm must all agree, and `key_algorithm` is
  often left at a default that the key does not use.
fix:
  - do: >-
      Copy `key_name`, `key_secret` and `key_algorithm` from the server's key statement. If they agree, compare the two
      clocks.
causes:
  - when: {pattern: 'Zone lookup failure|must be absolute'}
    confidence: medium
    cause: The task has no `zone`, and the module could not work it out from `record`.
    fix:
      - do: Set `zone`, with `record` relative to it, and make `server` that zone's primary.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/nsupdate.py
examples:
  - source: community.general 12.4.0, plugins/modules/nsupdate.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "TSIG key error: Incorrect padding"}
  - source: community.general 12.4.0, plugins/modules/nsupdate.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zone lookup failure: '192.0.2.53' will not respond to queries regarding 'www.example.com.'."}
  - source: community.general 12.4.0, plugins/modules/nsupdate.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "record must be absolute when omitting zone parameter"}
near_misses:
  - like: name-not-resolved
