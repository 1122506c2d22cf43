schema: 1
id: network-namespace-missing
title: The network namespace does not exist
confidence: medium
match:
  pattern: 'Cannot open network namespace "(?P<name>[^"]*)": No such file'
cause: '%{host} has no network namespace "%{name|}". It is not created yet, or was lost at the last boot.'
fix:
  - do: Create it with `ip netns add` before this task, or use a name that `ip netns list` shows. A container's namespace is not listed there.
references:
  - https://man7.org/linux/man-pages/man8/ip-netns.8.html
examples:
  - source: iproute2 6.1.0, bin/ip
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ip netns exec lab ip link", "msg": "non-zero return code", "rc": 255, "stderr": "Cannot open network namespace \"lab\": No such file or directory"}
near_misses:
  - like: network-interface-missing
