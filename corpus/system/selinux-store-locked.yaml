schema: 1
id: selinux-store-locked
title: Another process is changing the SELinux policy
confidence: high
retryable: true
match:
  pattern: 'semanage_get_lock: Could not get direct (?:transaction|read) lock at \S+ \(Resource temporarily unavailable'
cause: Another process holds the lock on the SELinux policy store of %{host}. A package's script or another task is rebuilding the policy, which takes a while.
fix:
  - do: Retry the task with `until` and `retries`. If several hosts share the machine, give it `throttle` of 1.
references:
  - https://man7.org/linux/man-pages/man8/semodule.8.html
examples:
  - source: libsemanage2 3.4, libsemanage.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -i app.pp", "msg": "non-zero return code", "rc": 1, "stderr": "libsemanage.semanage_get_lock: Could not get direct transaction lock at /etc/selinux/targeted/semanage.trans.LOCK. (Resource temporarily unavailable)."}
near_misses:
  - source: libsemanage2 3.4, libsemanage.so.2
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "semodule -i app.pp", "msg": "non-zero return code", "rc": 1, "stderr": "libsemanage.semanage_get_lock: Could not get direct transaction lock at /etc/selinux/targeted/semanage.trans.LOCK. (Permission denied)."}
