schema: 1
id: bigip-config-rejected
title: A BIG-IP rejected a configuration change
level: family
confidence: medium
match:
  pattern:
    - '(?P<code>01[0-9a-f]{6}):3: (?P<reason>(?:The requested|Configuration error|Invalid|Virtual|Monitor|Pool |Node |Cannot|Profile|Rule |You must|The \w+ )[^"\\\n]{1,200})'
values:
  absent: {pattern: '(not found|does not exist|doesn''t exist)', in: reason}
cause: >-
  The BIG-IP itself refused the change (%{code}): %{reason}%{?absent: That object is not created yet, or is
  in another partition.}
fix:
  - do: 'Check `partition`, and write objects from another one in full, as `/Common/name`.'
  - do: >-
      Create in order (monitors, nodes, pools, profiles, virtual servers) and delete in reverse.
      /var/log/ltm on the device has the same error in context.
causes:
  - when: {pattern: already exists}
    confidence: medium
    cause: 'The BIG-IP already has that name or address on another object (%{code}): %{reason}'
    fix:
      - do: >-
          Use the existing object's name and partition in the task, or choose another address. An address can belong to only
          one node or virtual address, in whichever partition.
  - when: {pattern: 'must remove all objects|cannot be deleted|in use by|referenced by'}
    confidence: medium
    cause: 'Other objects on the BIG-IP still use this one (%{code}): %{reason}'
    fix:
      - do: 'Remove or change those first: virtual servers, then pools, then nodes and monitors, and the partition last.'
references:
  - https://github.com/mcgonagle/ansible_f5/issues/9
examples:
  - reported: https://github.com/mcgonagle/ansible_f5/issues/9
    log: |
      01020036:3: The requested Re-Key (system device) was not found.
  - source: F5 AS3 at b44d5a039c, which quotes the device
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "0107176c:3: Invalid Virtual Address, the IP address 192.0.2.10 already exists"}
  - source: F5 AS3 at b44d5a039c, which quotes the device
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "0107082a:3: You must remove all objects from a partition before removing the partition (T1), type ID (4032)"}
near_misses:
  - like: network-command-rejected
