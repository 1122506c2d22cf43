schema: 1
id: nfs-exports-invalid
title: exportfs cannot use a line of the exports
confidence: high
match:
  pattern:
    - 'exportfs: (?P<file>/\S+):(?P<line>\d+): (?P<fault>unknown keyword "[^"]*"|syntax error(?:: bad option list)?)'
    - 'exportfs: (?:incompatible )?duplicated export entries'
    - 'exportfs: Failed to resolve (?P<client>\S+)'
cause: '`exportfs` cannot read line %{line} of `%{file}` on %{host}: %{fault}.'
fix:
  - do: Correct the template or variable behind it. A line reads `/PATH CLIENT(rw,sync)`, with no space before or inside the brackets.
causes:
  - when: {text: duplicated export entries}
    title: A folder is exported twice to the same client
    cause: The exports of %{host} list the same folder twice for one client. Most often `lineinfile` added a line when the options changed.
    fix:
      - do: Remove the older line from /etc/exports or /etc/exports.d, and give `lineinfile` a `regexp` for the folder.
  - when: {value: {client: .}}
    confidence: medium
    title: A client in the exports does not resolve
    cause: The exports of %{host} name the client `%{client}`, which is no address and does not resolve there.
    fix:
      - do: Write that client as an IP address or network, or add it to DNS or /etc/hosts first.
references:
  - https://man7.org/linux/man-pages/man5/exports.5.html
examples:
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: /etc/exports:1: unknown keyword \"no_root_sqash\""}
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: duplicated export entries:\nexportfs: \t*:/srv/nfs\nexportfs: \t*:/srv/nfs"}
  - source: nfs-kernel-server 2.6.2, sbin/exportfs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "exportfs -ra", "msg": "non-zero return code", "rc": 1, "stderr": "exportfs: Failed to resolve web2"}
near_misses:
  - like: nfs-export-refused
