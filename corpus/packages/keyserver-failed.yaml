schema: 1
id: keyserver-failed
title: A signing key could not be fetched from the keyserver
confidence: medium
retryable: true
modules: [apt_key, apt_repository]
match:
  pattern:
    - 'Error fetching key (?P<key>\S+) from keyserver: ?(?P<server>[\w:/.-]*)'
    - 'Key (?P<key>\S+) not found on keyserver (?P<server>[\w:/.-]+)'
    - 'gpg: keyserver (?:receive failed|timed out|communications error)'
unless:
  # dirmngr is not installed, so no server was asked.
  - pattern: 'No dirmngr|start the dirmngr'
values:
  port: {in: server, pattern: '(:80|:443|^hkps|^https?)\b'}
  retired: {pattern: '(sks-keyservers\.net|keys\.gnupg\.net)'}
cause: >-
  %{host} could not get %{?key:key %{key}}%{!key:the key} from %{server|the keyserver}. Most often the
  keyserver is down or overloaded, or a firewall or proxy is in the way%{!port:, as many are for its port 11371}.
fix:
  - do: Download the key from the vendor's HTTPS address instead, with `url:` or `get_url`.
  - do: 'Or use Ubuntu''s keyserver on port 80, and retry the task:'
    yaml: |
      keyserver: hkp://keyserver.ubuntu.com:80
  - do: Behind a proxy, set `http_proxy` under the task's `environment`.
causes:
  - when: {pattern: 'no writable keyring found|keyblock resource \W/etc/apt/\S+ Permission denied'}
    retryable: false
    title: The key cannot be added without root
    cause: gpg may not write to apt's keyring on %{host}, because the task runs as an ordinary user. The keyserver is not at fault.
    fix:
      - do: 'Add `become: true`.'
  - when: {value: {retired: .}}
    unless: {pattern: 'imported: \d|too large'} # it did answer
    confidence: medium
    retryable: false
    title: The keyserver was shut down
    cause: '%{retired} belonged to the SKS keyserver pool, which was shut down in 2021, so the key cannot be fetched there.'
    fix:
      - do: 'Download the key from the vendor''s HTTPS address with `url:`, or name another keyserver:'
        yaml: |
          keyserver: hkp://keyserver.ubuntu.com:80
  - when: [{value: {server: '\.(?:key|asc|gpg|pub)$'}}, {text: no handler for keyserver scheme}]
    confidence: medium
    retryable: false
    cause: '`keyserver` was given %{server|an address}, which gpg on %{host} cannot ask as a keyserver. The address of a key file belongs in `url`.'
    fix:
      - do: Pass the key file's address as `url:` and drop `keyserver:`, or name a keyserver with `hkp://`.
  - when: {text: no keyserver host provided}
    retryable: false
    cause: >-
      gpg on %{host} cannot parse the keyserver%{?server: `%{server}`}, because a name with a port needs `hkp://` before it.
    fix:
      - do: 'Add the scheme:'
        yaml: |
          keyserver: hkp://keyserver.ubuntu.com:80
  - when: {pattern: 'packet\(\d+\) too large|read_block: read error|keyblock.{0,20}too large'}
    confidence: medium
    retryable: false
    cause: >-
      %{server|The keyserver} did send %{?key:key %{key}}%{!key:the key}, but gpg on %{host} cannot read that copy. Anyone can attach data to a key on a
      keyserver, and this one has most likely been spoilt that way.
    fix:
      - do: Download the key from the vendor's HTTPS address instead, with `url:` or `get_url`.
  - when: {pattern: 'receive failed: (?:Server indicated a failure|No name)'}
    confidence: medium
    cause: gpg's dirmngr on %{host} could not look up %{server|the keyserver} in DNS. It has a resolver of its own, which can fail where other programs work.
    fix:
      - do: Download the key from the vendor's HTTPS address instead, with `url:` or `get_url`; or repair the name servers in /etc/resolv.conf.
      - do: Where only a proxy can resolve names, set `http_proxy` under the task's `environment`.
  - when: {pattern: 'not found on keyserver|receive failed: No data'}
    confidence: medium
    cause: >-
      %{server|The keyserver} answered %{host}, but gave no key%{?key: for %{key}}. Either that server does not hold the key or is failing, or the
      id is wrong.
    fix:
      - do: 'Download the key from the vendor''s HTTPS address instead, or check the id and ask another keyserver:'
        yaml: |
          keyserver: hkp://keyserver.ubuntu.com:80
  - when: {pattern: 'receive failed: Connection timed out', value: {port: '^$'}}
    confidence: medium
    cause: '%{host} got no answer from %{server|the keyserver}. Most likely a firewall blocks port 11371, which gpg uses for keyservers.'
    fix:
      - do: 'Use Ubuntu''s keyserver on port 80, or download the key from the vendor''s HTTPS address with `url:`:'
        yaml: |
          keyserver: hkp://keyserver.ubuntu.com:80
      - do: Behind a proxy, set `http_proxy` under the task's `environment`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_key.py
  - https://github.com/ansible/ansible/issues/55590
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/262
    log: |
      Error fetching key 04EE7237B7D453EC from keyserver: hkp://keyserver.ubuntu.com:80
  - reported: https://github.com/ansible/ansible/issues/55590
    log: |
      Warning: apt-key output should not be parsed (stdout is not a terminal)
      gpg: keyserver receive failed: Connection timed out
  - source: ansible-core 2.20.3, modules/apt_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Key 0123456789ABCDEF not found on keyserver keyserver.ubuntu.com"}
  - reported: https://github.com/UnderGreen/ansible-role-mongodb/pull/78
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key EA312927 from keyserver: keyserver.ubuntu.com:80", "stdout": "gpgkeys: no keyserver host provided\n"}
  - reported: https://github.com/StreisandEffect/streisand/issues/1545
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key A3C4F0F979CAA22CDBA8F512EE8CBC9E886DDD89 from keyserver: keyserver.ubuntu.com", "stderr": "gpg: packet(13) too large\ngpg: read_block: read error: invalid packet\n"}
  - reported: https://github.com/geerlingguy/internet-pi/issues/24
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key 04EE7237B7D453EC from keyserver: keyserver.ubuntu.com", "stderr": "gpg: keyserver receive failed: Server indicated a failure\n"}
  - reported: https://github.com/roots/trellis/issues/1213
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key ABF5BD827BD9BF62 from keyserver: https://nginx.org/keys/nginx_signing.key", "stderr": "gpg: no handler for keyserver scheme `https'\ngpg: keyserver receive failed: keyserver error\n"}
  - reported: https://github.com/nickjj/ansible-docker/issues/32
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key 9DC858229FC7DD38854AE2D88D81803C0EBFCD88 from keyserver: hkp://pool.sks-keyservers.net"}
  - reported: https://github.com/geerlingguy/ansible-role-passenger/pull/16
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error fetching key 561F9B9CAC40B2F7 from keyserver: keyserver.ubuntu.com", "stderr": "gpg: keyserver receive failed: Connection timed out\n"}
  - reported: https://github.com/nickjj/ansible-docker/issues/11
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "Error fetching key 9DC858229FC7DD38854AE2D88D81803C0EBFCD88 from keyserver: hkp://pool.sks-keyservers.net", "rc": 1, "stderr": "gpg: Total number processed: 1\ngpg:               imported: 1  (RSA: 1)\ngpg: no writable keyring found: eof\ngpg: error reading `[stdin]': general error"}
near_misses:
  - like: gnupg-not-installed
