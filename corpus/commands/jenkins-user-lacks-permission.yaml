schema: 1
id: jenkins-user-lacks-permission
title: Jenkins got no login, or one without the permission
confidence: medium
match:
  pattern: '(?P<user>[\w.@-]+) is missing the (?P<permission>(?:Overall|Job|Agent|Credentials|View|Run)/\w+) permission'
cause: The Jenkins user `%{user}` does not have the permission %{permission}.
fix:
  - do: Grant it under Manage Jenkins, Security, or use an administrator's API token.
causes:
  - when: {value: {user: '^anonymous$'}}
    cause: Jenkins has security switched on, and the request came without a login that it accepts.
    fix:
      - do: Pass `-auth USER:API_TOKEN` to the CLI, or the module's user and password. A new server's password is in `secrets/initialAdminPassword`.
references:
  - https://www.jenkins.io/doc/book/managing/cli/
examples:
  - source: Jenkins ff9430ee1d, core/src/main/resources/hudson/security/Messages.properties
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "java -jar jenkins-cli.jar list-plugins", "msg": "non-zero return code", "rc": 6, "stderr": "ERROR: anonymous is missing the Overall/Read permission", "stdout": ""}
near_misses:
  - like: jenkins-plugin-request-refused
