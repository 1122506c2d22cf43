schema: 1
id: quota-not-enabled
title: The filesystem is not mounted with quotas
confidence: medium
match:
  text: Cannot find filesystem to check or filesystem not mounted with quota option
cause: '`quotacheck` found no filesystem on %{host} that is mounted with quotas and needs its check. A new option in /etc/fstab counts only after a remount.'
fix:
  - do: Add `usrquota,grpquota` to the mount's options, and remount it before this task.
  - do: Skip the task for XFS, which checks its quotas itself when it is mounted.
references:
  - https://manpages.debian.org/bookworm/quota/quotacheck.8.en.html
examples:
  - source: quota 4.06, sbin/quotacheck
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "quotacheck -avug", "msg": "non-zero return code", "rc": 1, "stderr": "quotacheck: Cannot find filesystem to check or filesystem not mounted with quota option."}
near_misses:
  - like: disk-quota-exceeded
