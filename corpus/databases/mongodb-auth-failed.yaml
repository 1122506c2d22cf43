schema: 1
id: mongodb-auth-failed
title: MongoDB refused the login, or the command needs one
confidence: medium
modules: [mongodb_user, mongodb_replicaset, mongodb_shell]
match:
  pattern:
    - 'not authorized (?:on \S+ to execute command|for \w+ on \S+\.system\.users)'
    - 'command \w+ requires authentication'
    - '[\\"'']*codeName[\\"'']* ?: [\\"'']*AuthenticationFailed'
    - '(?:MongoServerError|OperationFailure|MongoDB server version|unable to connect to database|add or update user): Authentication failed'
    - 'there are no users authenticated'
cause: >-
  MongoDB has authorization on, and the task did not log in as a user with the needed role; most often it sent
  no credentials. Only the very first user can be created without logging in, and only from localhost, so a play
  that works once can fail on its second run.
fix:
  - do: 'Log in as an administrator, naming the database that holds that user:'
    yaml: |
      login_user: admin
      login_password: "{{ mongodb_admin_password }}"
      login_database: admin
  - do: >-
      Create the first user with the `root` or `userAdminAnyDatabase` role, and let later runs skip
      that task:
    yaml: |
      create_for_localhost_exception: /root/mongodb_admin.created
causes:
  - when: {pattern: 'Authentication ?failed'}
    confidence: medium
    cause: >-
      MongoDB rejected the task's login. Most often the user is not in the database that `login_database` names,
      or does not exist yet; otherwise the password is wrong.
    fix:
      - do: 'Log in as an administrator, naming the database that holds that user:'
        yaml: |
          login_user: admin
          login_password: "{{ mongodb_admin_password }}"
          login_database: admin
      - do: >-
          Create the first user with the `root` or `userAdminAnyDatabase` role, and let later runs skip
          that task:
        yaml: |
          create_for_localhost_exception: /root/mongodb_admin.created
references:
  - https://github.com/ansible-collections/community.mongodb/blob/1.7.12/plugins/modules/mongodb_user.py
  - https://github.com/ansible/ansible/issues/25429
examples:
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to add or update user: Command createUser requires authentication, full error: {'ok': 0.0, 'errmsg': 'Command createUser requires authentication', 'code': 13, 'codeName': 'Unauthorized'}"}
  - recorded: ansible-core 2.14.18, MongoDB 8.3.7
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to get MongoDB server version: Authentication failed., full error: {'ok': 0.0, 'errmsg': 'Authentication failed.', 'code': 18, 'codeName': 'AuthenticationFailed'}"}
  - reported: https://github.com/UnderGreen/ansible-role-mongodb/issues/23
    log: |
      msg: not authorized for insert on admin.system.users
  - source: MongoDB 4.2.15, the messages in mongod
    log: |
      fatal: [host1]: FAILED! => {"msg": "there are no users authenticated"}
near_misses:
  - like: mongodb-not-primary
  - like: redis-auth-failed
