schema: 1
id: selinux-rule-exists
title: SELinux already has a rule for the port or path
confidence: high
modules: [seport, sefcontext]
match:
  pattern:
    - 'ValueError: (?P<rule>Port \w+/[\d-]+|File context for \S+) already defined'
    - '(?P<rule>File spec \S+) conflicts with equivalency rule'
    - '(?P<rule>Port \w+/[\d-]+|File context for \S+) is defined in policy, cannot be deleted'
values:
  instead: {pattern: 'Try adding ''([^'']+)'' instead'}
cause: >-
  %{rule} is already covered by the SELinux policy or by an earlier run, perhaps with another type.
  `semanage` can modify such a rule, but not add it again, and it cannot delete a built-in one.
fix:
  - do: The path is an alias of another one; label `%{instead}` instead.
    if: instead
  - do: 'See the present type; if it suits, drop the task:'
    run: sudo semanage port -l; sudo semanage fcontext -l
  - do: >-
      Otherwise change it with `semanage ... -m` in place of `-a`, or choose a port that has no
      label.
causes:
  - when: {text: cannot be deleted}
    title: A rule of the policy itself cannot be deleted
    cause: '%{rule} is defined by the SELinux policy itself, and `semanage` deletes only rules that were added locally.'
    fix:
      - do: 'Drop the removal, or limit it to local rules with `local: true` on `community.general.seport`.'
references:
  - https://github.com/SELinuxProject/selinux/blob/3.4/python/semanage/seobject.py
  - https://github.com/ansible/ansible/issues/77745
examples:
  - source: selinux 3.4, python/semanage/seobject.py
    log: |
      ValueError: Port tcp/8080 already defined
  - reported: https://github.com/ansible/ansible/issues/77745
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ValueError: File context for /var/run/haproxy-master\\.sock already defined\n"}
  - source: SELinux userspace 3.11, python/semanage/seobject.py
    log: |
      ValueError: Port tcp/22 is defined in policy, cannot be deleted
  - source: SELinux userspace 3.11, python/semanage/seobject.py
    log: |
      ValueError: File spec /run/app conflicts with equivalency rule '/run /var/run'
near_misses:
  - like: selinux-name-unknown
