schema: 1
id: iscsi-login-failed
title: iscsiadm could not log in to the target
confidence: medium
modules: [open_iscsi]
match:
  pattern:
    - 'iSCSI login failed due to authorization failure'
    - 'iscsiadm: No records found'
    - 'iscsiadm: .{0,40}requested, but \d+ already present'
cause: The iSCSI target refused %{host}. Its access list lacks this host's initiator name, or the CHAP user or password differs.
fix:
  - do: Allow the name in /etc/iscsi/initiatorname.iscsi on the target, and restart `iscsid` if a task changed that file. Then compare the CHAP settings.
causes:
  - when: {text: No records found}
    confidence: medium
    title: The iSCSI target has not been discovered
    cause: '%{host} has no record of that target. Discovery has not run there, or found it under another name or portal.'
    fix:
      - do: 'Discover it first (`discover: true` with `portal`), and use a name that `iscsiadm -m node` lists.'
  - when: {text: already present}
    title: The host is logged in to the target already
    cause: '%{host} has a session with that target from an earlier run, and `iscsiadm` fails for that.'
    fix:
      - do: Use `community.general.open_iscsi`, or accept exit code 15 in `failed_when`.
references:
  - https://manpages.debian.org/bookworm/open-iscsi/iscsiadm.8.en.html
examples:
  - source: open-iscsi 2.1.8, sbin/iscsiadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iscsiadm -m node -l", "msg": "non-zero return code", "rc": 24, "stderr": "iscsiadm: initiator reported error (24 - iSCSI login failed due to authorization failure)"}
  - source: open-iscsi 2.1.8, sbin/iscsiadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iscsiadm -m node -l", "msg": "non-zero return code", "rc": 21, "stderr": "iscsiadm: No records found"}
  - source: open-iscsi 2.1.8, sbin/iscsiadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iscsiadm -m node -l", "msg": "non-zero return code", "rc": 15, "stderr": "iscsiadm: default: 1 session requested, but 1 already present."}
near_misses:
  - source: open-iscsi 2.1.8, sbin/iscsiadm
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "iscsiadm -m session", "msg": "non-zero return code", "rc": 21, "stderr": "iscsiadm: No active sessions."}
