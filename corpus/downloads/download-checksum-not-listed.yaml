schema: 1
id: download-checksum-not-listed
title: The checksum file has no line for the download
confidence: medium
modules: [get_url, uri]
match:
  pattern: 'Unable to find a checksum for file ''(?P<file>[^'']*)'' in ''(?P<list>[^'']+)'''
cause: >-
  `get_url` looked for `%{file}`, the last part of the URL, in `%{list}` and found no such line. Most often the
  list names the file differently, as with a folder in front or another version. Otherwise it has a layout that
  this Ansible cannot read.
fix:
  - do: 'Look at the list, and make both URLs name the same release:'
    run: curl -sSL %{list}
  - do: 'If the names cannot match, give the value itself, as `checksum: sha256:HEX_DIGITS`.'
causes:
  - when: {jq: '$list | contains("/" + $file + ".")'}
    confidence: medium
    title: get_url cannot read the layout of the checksum file
    cause: >-
      `%{list}` belongs to this one file, so most likely it holds only the hash, or has another layout than
      `HASH  NAME`. Before ansible-core 2.14, `get_url` cannot read a bare hash.
    fix:
      - do: 'Upgrade Ansible, or read the hash with the `url` lookup and give the value itself, as in `checksum: sha512:HEX_DIGITS`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/get_url.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to find a checksum for file 'app.tgz' in 'http://127.0.0.1:8080/SUMS'"}
  - reported: https://github.com/tecris/ansible-maven/pull/35
    log: |
      fatal: [default]: FAILED! => {"changed": false, "msg": "Unable to find a checksum for file 'apache-maven-3.9.6-bin.tar.gz' in 'https://dlcdn.apache.org/maven/maven-3/3.9.6/binaries/apache-maven-3.9.6-bin.tar.gz.sha512'"}
near_misses:
  - like: download-checksum-mismatch
