schema: 1
id: postfix-setting-unusable
title: Postfix cannot use one of its settings on this host
confidence: high
match:
  pattern:
    - 'parameter inet_interfaces: no local interface found for (?P<address>\S+)'
    - 'fatal: unsupported dictionary type: (?P<map_type>\w+)'
cause: >-
  %{?address:Postfix is set to listen on `%{address}`, which %{host} does not have.}%{!address:The Postfix on %{host} has no support for `%{map_type}` tables installed.}
fix:
  - do: 'IPv6 is off on this host, so set `inet_protocols = ipv4` in main.cf.'
    when: {value: {address: '^::1$'}}
  - do: Set `inet_interfaces` to addresses that the host has.
    if: address
  - do: This Postfix was built without Berkeley DB, so write `lmdb:` in place of `%{map_type}:`, in main.cf and the command.
    when: {value: {map_type: '^(?:hash|btree)$'}}
  - do: Install the package for that type, such as `postfix-%{map_type}`. `postconf -m` lists the types.
    if: map_type
    unless: {value: {map_type: '^(?:hash|btree)$'}}
references:
  - https://www.postfix.org/postconf.5.html
examples:
  - source: postfix 3.7.11, lib/postfix/libpostfix-global.so
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "newaliases", "msg": "non-zero return code", "rc": 1, "stderr": "newaliases: fatal: parameter inet_interfaces: no local interface found for ::1"}
  - source: postfix 3.7.11, lib/postfix/libpostfix-global.so
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "postmap /etc/postfix/transport", "msg": "non-zero return code", "rc": 1, "stderr": "postmap: fatal: unsupported dictionary type: hash"}
near_misses:
  - like: address-not-available
