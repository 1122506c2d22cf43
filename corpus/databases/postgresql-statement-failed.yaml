schema: 1
id: postgresql-statement-failed
title: PostgreSQL rejected a statement or a session
level: family
confidence: medium
modules: [postgresql_query, postgresql_db, postgresql_user, postgresql_ext]
match:
  pattern:
    - '(?:Database query failed|Management of PostgreSQL extension failed|Unable to add user with given requirement due to ): (?P<reason>.{1,200})'
    - 'Cannot execute SQL ''.*'' (?:None|\[.*\]|\{.*\}): (?P<reason>[a-z].{1,200})'
    - 'psycopg2?\.(?:errors\.\w+|\w+Error): (?P<reason>.{1,200})'
    - '(?:psql|createdb|dropdb|createuser|dropuser|pg_restore|pg_dump):.{0,160}(?:ERROR|FATAL): (?P<reason>.{1,200})'
    - 'ERROR: (?P<reason>syntax error at or near .{1,60}|(?:relation|column|schema|database|role) \\*".{1,80}(?:does not exist|already exists))'
    - 'Cannot execute SQL ''.*'': (?P<reason>[a-z].{1,200})'
    - '(?P<reason>relation "[^"\n]+" does not exist)\nLINE \d'
    - 'Unable to remove user: (?P<reason>role .{1,200})'
    - '(?:\bPG::\w+|SQLSTATE\[\w{5}\]: [\w ]+: 7):? ERROR: (?P<reason>.{1,200})'
    - 'ERROR: (?P<reason>role \S+ cannot be dropped because some objects depend on it|cannot drop (?:the currently open|a template) database|no schema has been selected to create in|function [\w.]+\([^)]*\) does not exist|logical decoding requires wal_level.{0,20}|duplicate key value violates unique constraint \S+)'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  exists: {pattern: '(already exists)'}
  syntax: {pattern: '(syntax error)'}
  depends: {pattern: '(objects depend on it)'}
  hint: {pattern: '^HINT: (.{1,200}?)\.?$'}
  known: {pattern: '(because some objects depend on it|cannot drop the currently open database|no schema has been selected|cannot drop a template database|current user cannot be dropped|cannot be changed without restarting|requires wal_level|all replication slots are in use|violates unique constraint|violates foreign key constraint|function uuid_generate_v4|violates not-null constraint|required extension|could not set permissions on directory|function gen_random_uuid)'}
  meaning:
    of: known
    table:
      'because some objects depend on it': 'The role still owns objects or holds privileges.'
      'cannot drop the currently open database': 'The task is connected to the database that it drops.'
      'no schema has been selected': 'No schema on the `search_path` exists and is open to this role.'
      'cannot drop a template database': 'It is marked as a template.'
      'current user cannot be dropped': 'The task logs in as the role that it drops.'
      'cannot be changed without restarting': 'That setting is read only at start-up.'
      'requires wal_level': 'The server does not write enough WAL for this.'
      'all replication slots are in use': 'The server has no free slot.'
      'violates unique constraint': 'The row or object is there already, from an earlier run or from another host doing the same.'
      'violates foreign key constraint': 'The row refers to one that is missing, or others refer to it.'
      'function uuid_generate_v4': 'That function comes from the `uuid-ossp` extension.'
      'violates not-null constraint': 'A required column got no value.'
      'required extension': 'This extension builds on another.'
      'could not set permissions on directory': 'The tablespace''s folder does not belong to `postgres`.'
      'function gen_random_uuid': 'Before PostgreSQL 13, that function comes from the `pgcrypto` extension.'
  remedy:
    of: known
    table:
      'because some objects depend on it': 'In each database, run `REASSIGN OWNED BY` it to another role, then `DROP OWNED BY` it.'
      'cannot drop the currently open database': 'Connect to another, such as `postgres`.'
      'no schema has been selected': 'Create the schema or grant `USAGE` and `CREATE` on it, or name it in the statement.'
      'cannot drop a template database': 'Run `ALTER DATABASE ... IS_TEMPLATE false` first.'
      'current user cannot be dropped': 'Use another `login_user`.'
      'cannot be changed without restarting': 'Set it with postgresql_set, and restart the server.'
      'requires wal_level': 'Set `wal_level = logical`, and restart it first.'
      'all replication slots are in use': 'Drop unused slots, or raise `max_replication_slots` and restart.'
      'violates unique constraint': 'Add `run_once: true`, and `ON CONFLICT DO NOTHING` to an INSERT.'
      'violates foreign key constraint': 'Load parent tables first, and delete from them last.'
      'function uuid_generate_v4': 'Create it in this database first, with postgresql_ext.'
      'violates not-null constraint': 'Give it one, and check that its variable is not empty.'
      'required extension': 'Create that one first, or add `cascade: true`.'
      'could not set permissions on directory': 'Give it to that user, with mode 0700.'
      'function gen_random_uuid': 'Create it in this database first, with postgresql_ext.'
cause: >-
  PostgreSQL answered: %{reason}. %{?exists:Raw SQL and createdb are not repeatable, so they fail on
  a second run. }%{?syntax:A name with a hyphen or capitals needs double quotes, and an empty
  variable leaves a gap. }%{?hint:Its hint is "%{hint}".}%{!hint:Any DETAIL line after it names the object at fault.}
fix:
  - do: Use postgresql_db, postgresql_user or `IF NOT EXISTS`, which skip what is already there.
    if: exists
  - do: >-
      Run `REASSIGN OWNED BY name TO postgres; DROP OWNED BY name;` in each database before dropping
      a role.
    if: depends
  - do: Follow that hint.
    when: {value: {hint: ., exists: '^$', depends: '^$'}}
  - do: Check that `login_db` names the right database and that its schema was loaded first.
  - do: Run with `-vvv` to see the rendered SQL, and try it in `sudo -u postgres psql`.
causes:
  - when: {pattern: 'loaded (?:via|by|in) \W?shared_preload_libraries|must be preloaded'}
    title: The extension's library is not preloaded
    cause: >-
      PostgreSQL answered: %{reason}. The running server has not loaded that library; the setting counts only after a restart.
    fix:
      - do: >-
          Add the library to `shared_preload_libraries`, and restart PostgreSQL before this task (`meta: flush_handlers` if a
          handler does that).
  - when: {value: {reason: '^(?:relation|column) .* does not exist'}}
    confidence: medium
    cause: >-
      PostgreSQL answered: %{reason}. The schema or extension that should provide it is not loaded in this database yet, or is
      of another version than the query expects.
    fix:
      - do: >-
          Load or upgrade that schema or extension before this task, and check that `login_db` and the search path lead to it.
  - when: {text: has a collation version mismatch}
    confidence: medium
    cause: 'PostgreSQL answered: %{reason}. The cluster was created under another glibc, as before an upgrade of the OS or the image.'
    fix:
      - do: 'As `postgres`, rebuild the indexes and record the new version in each database, `template1` included:'
        code: REINDEX DATABASE template1; ALTER DATABASE template1 REFRESH COLLATION VERSION;
        language: sql
  - when: {value: {meaning: '.'}}
    confidence: medium
    cause: 'PostgreSQL answered: %{reason}. %{meaning}'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.postgresql/blob/4.2.0/plugins/modules/postgresql_query.py
examples:
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot execute SQL 'select * from orders' None: relation \"orders\" does not exist\nLINE 1: select * from orders\n                      ^\n, query list: ['select * from orders']"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot execute SQL 'create user my-app' None: syntax error at or near \"-\"\nLINE 1: create user my-app\n                      ^\n, query list: ['create user my-app']"}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["createdb", "shop"], "msg": "non-zero return code", "rc": 1, "stderr": "createdb: error: database creation failed: ERROR:  database \"shop\" already exists", "stdout": ""}
  - recorded: ansible-core 2.14.18, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dropuser", "own"], "msg": "non-zero return code", "rc": 1, "stderr": "dropuser: error: removal of role \"own\" failed: ERROR:  role \"own\" cannot be dropped because some objects depend on it\nDETAIL:  owner of database owned", "stdout": ""}
  - recorded: ansible-core 2.20.3, PostgreSQL 15.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to remove user: role \"app\" cannot be dropped because some objects depend on it\nDETAIL:  owner of database app\n"}
  - source: community.postgresql 4.2.0, plugins/module_utils/postgres.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Cannot execute SQL 'SELECT 1/0': division by zero"}
  - reported: https://github.com/EnterpriseDB/tpa/commit/77ff2d24e398a047405ef59aefc270190bc59663
    log: |
      fatal: [host1]: FAILED! => {"error": "relation \"bdr.node_config\" does not exist\nLINE 2:                     LEFT JOIN bdr.node_config nc USING (node...\n"}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/356facd58aba67a70fd1a9e3fe47b3d8b9e8782e
    log: |
      fatal: [host1]: FAILED! => {"msg": "Management of PostgreSQL extension failed: pg_cron can only be loaded via shared_preload_libraries\nHINT:  Add pg_cron to the shared_preload_libraries configuration variable in ********ql.conf.\n"}
  - source: PostgreSQL 15.18, through psycopg2 2.9.5
    log: |
      fatal: [host1]: FAILED! => {"cmd": "python3 migrate.py", "rc": 1, "stderr": "psycopg2.errors.DivisionByZero: division by zero", "msg": "non-zero return code"}
  - source: PostgreSQL 15.18, through ruby-pg 1.4.5
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rake db:migrate", "rc": 1, "stderr": "PG::DivisionByZero: ERROR:  division by zero", "msg": "non-zero return code"}
  - source: PostgreSQL 15, the messages in postgres, through community.postgresql 4.2.0
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Database query failed: template database \"template1\" has a collation version mismatch\n"}
  - source: PostgreSQL 15.20, postgres
    log: |
      fatal: [host1]: FAILED! => {"cmd": "psql -c x", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  cannot drop the currently open database"}
near_misses:
  - like: mysql-statement-failed
  - like: mysql-object-missing
  - source: PostgreSQL 15.18, through psycopg2 2.9.5
    log: |
      fatal: [host1]: FAILED! => {"cmd": "python3 migrate.py", "rc": 1, "stderr": "psycopg2.errors.DiskFull: could not extend file \"base/5/16384\": No space left on device", "msg": "non-zero return code"}
