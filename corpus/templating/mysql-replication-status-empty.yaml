schema: 1
id: mysql-replication-status-empty
title: A MySQL or MariaDB server has no replication status to read
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?:Slave|Replica)_(?:IO|SQL)_\w+|Seconds_Behind_\w+|(?:Master|Source)_(?:Host|Log_File)|Last_(?:IO|SQL)_Err\w+)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_primary>(?-i:File|Position)))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
cause: >-
  `%{key}` is read from the replica status of a MySQL or MariaDB server, which is empty until replication is configured there.
  MySQL 8.0.22 and later also say `Replica` and `Source` for `Slave` and `Master`.
fix:
  - do: Test `Is_Replica` (formerly `Is_Slave`) in that result first, and configure replication where it is false. For a third-party role, upgrade it.
  - do: If it is a replica, print the result and use the name that it has.
causes:
  - when: {value: {of_primary: .}}
    confidence: medium
    title: The primary database has no binary log
    cause: >-
      `%{key}` is most likely read from the status of a MySQL or MariaDB primary, which is empty while binary logging is off on that server.
    fix:
      - do: Set `log_bin` and `server_id` on the primary, and restart it before the replica's tasks run; a handler that is still waiting needs `flush_handlers`.
      - do: If its binary log is on, the task that asks for the status was skipped. Check the setting that names the primary.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/404
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'File'"}
  - reported: https://github.com/fauust/ansible-role-mariadb/issues/38
    log: |
      fatal: [sql-replica]: FAILED! =>
        msg: |-
          The conditional check 'replica2.Slave_IO_Running == "No"' failed. The error was: error while evaluating conditional (replica2.Slave_IO_Running == "No"): 'dict object' has no attribute 'Slave_IO_Running'. 'dict object' has no attribute 'Slave_IO_Running'
near_misses:
  - like: dict-missing-key
