schema: 1
id: domain-join-failed
title: The host could not join the FreeIPA or Active Directory domain
level: family
confidence: medium
match:
  pattern:
    - 'realm: (?:Couldn''t join realm|No such realm found)'
    - 'Joining realm failed: '
    - 'Failed to verify that ?.{1,200} is an IPA Server'
    - 'Cannot obtain CA certificate'
    - 'Unable to find IPA Server to join'
    - 'IPA Server not found'
    - 'realm: Already joined to this domain'
values:
  reason: {pattern: '(?:Couldn''t join realm|Joining realm failed): (.{1,200}?)\.?$'}
cause: >-
  %{host} could not join the domain%{?reason:: "%{reason}".}%{!reason:. Most often it does not use the domain's
  DNS servers, and so cannot find the controllers.} A join also needs a fully qualified host name, a correct
  clock and an account that may add hosts.
fix:
  - do: 'Point its resolver at the domain''s DNS servers, then check discovery, the name and the clock:'
    run: dig +short SRV _ldap._tcp.DOMAIN; hostname -f; timedatectl
  - do: >-
      Try the join account with `kinit USER@REALM`, and give several servers as a list. The full
      reason is in `/var/log/ipaclient-install.log` or `journalctl -u realmd`.
causes:
  - when: {pattern: 'Failed to verify that ?(?P<servers>[\w-]+\.[\w.-]+(?: [\w-]+\.[\w.-]+)+) is an IPA Server'}
    confidence: medium
    title: Several IPA servers were taken for one
    cause: '`%{servers}` was taken as the name of one IPA server. It is several names in one string.'
    fix:
      - do: Give the servers as a YAML list (`ipaclient_servers`), or with one `--server` each.
  - when: {text: Already joined to this domain}
    title: The host has joined the domain already
    cause: '%{host} is in the domain already, from an earlier run, and `realm join` fails for that.'
    fix:
      - do: Run the join only when `realm list` does not show the domain.
references:
  - https://github.com/freeipa/ansible-freeipa/issues/337
  - https://github.com/freeipa/ansible-freeipa/issues/91
examples:
  - reported: https://github.com/freeipa/ansible-freeipa/issues/337
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to verify thatipaserver1.example.com ipaserver2.example.com is an IPA Server."}
  - reported: https://github.com/Azure/az-hop/issues/241
    log: |
      realm: Couldn't join realm: Extracting host keytab failed
  - source: FreeIPA 4.9.11, ipaclient/install/client.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Joining realm failed: Host is already joined."}
  - source: FreeIPA 4.9.11, ipaclient/install/client.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Cannot obtain CA certificate"}
  - source: FreeIPA 4.9.11, ipaclient/install/client.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to find IPA Server to join"}
  - source: FreeIPA 4.9.11, ipaclient/install/client.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "IPA Server not found"}
  - source: realmd 0.17.1, sbin/realm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "realm join example.com", "msg": "non-zero return code", "rc": 1, "stderr": "realm: Already joined to this domain"}
near_misses:
  - source: FreeIPA 4.9.11, ipaclient/install/client.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "IPA client is already configured on this system."}
