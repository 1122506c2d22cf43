schema: 1
id: program-object-missing
title: A command names something that does not exist
level: wrapper
confidence: low
match:
  speaker: program
  pattern:
    - '(?P<said>\bno such (?:object|image|volume|container|target|table|service|unit)\b)'
    - '(?P<said>(?:\berror: (?:\w+: )?not found|doesn.t exist|No stash entries found|Process or Namespace \S+ not found))'
    - '(?P<said>[''"\]],? (?:[a-z]+ ){0,4}(?:does not exist|not found|could not be found)|\b(?:plugin|user|group|project|profile|app|site|database|cluster) \S+ (?:does not exist|not found)|There is no \w+ (?:with|named|called) )'
    - '(?P<said>/[\w.-]+ is missing\b)'
    - '(?P<said>\b(?:could not|couldn.t|cannot|unable to) find (?:an? |the |any )?[\w-]+ (?:with (?:the )?(?:name|id)|named|called)\b)'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  The command names something that is not there: "%{line}". The step that creates it has not run, or made it under
  another name, account or scope.
fix:
  - do: List what exists with the same program and user, then correct the name or create it before this task.
causes:
  - when:
      - task: '\b(?:check|test|see|determine)\w* (?:if|whether)\b|\bcheck.*\b(?:exist|present|installed)'
      - command: '\A(?:sudo (?:-\w )?)?\S+ (?:\w+ )?(?:inspect|status|exists|is-installed)(?: [^|;&]*)?\z'
    unless: {value: {line: 'kubeconfig|config(?:uration)? file'}} # then the check itself could not run
    confidence: medium
    title: A check found that something does not exist yet
    cause: >-
      The task only asks about something, and it does not exist on %{host}: "%{line}". That is normal before the step that creates
      it, but the program answers with an error code.
    fix:
      - do: 'If the run went on, do nothing. Otherwise accept that answer, and test `result.rc` later:'
        yaml: |
          register: result
          failed_when: false
          changed_when: false
      - do: If it should exist by now, check its name and the step that creates it.
  - when: {command: '\bpm2 (?:restart|reload|stop) '}
    confidence: medium
    cause: >-
      PM2 has no such process for the task's user: "%{line}". It has not been started yet, or runs under another user's PM2, since
      each has a separate list.
    fix:
      - do: Run the task as the application's user, with `pm2 startOrReload ecosystem.config.js`, which also works the first time.
  - when: {command: '\b(?:delete|del|remove|rm|rmi|drop|destroy|uninstall|unregister|deregister)\b|\bbranch -d |\bstash pop\b'}
    confidence: medium
    title: A command removes something that is already gone
    cause: 'The command removes something that is not there, and counts that as an error: "%{line}".'
    fix:
      - do: Run it only `when` a check finds the thing, or accept this message in `failed_when`.
  - when: {value: {line: '(?:^|[\s''"])(?P<needed>/[\w./-]+)[''"]?,? (?:[a-z]+ ){0,4}(?:does not exist|is missing)'}}
    confidence: medium
    title: A program needs a path that does not exist
    cause: 'The program needs `%{needed}` on %{host}, and does not create it: "%{line}".'
    fix:
      - do: Let the step that installs or builds it run before this task. If it is only a folder to work in, create it first with `ansible.builtin.file`.
probes:
  - ask: value-source
references:
  - https://github.com/redhat-cop/agnosticd/commit/2318d5322748f50bfa8239b925c149db82ee99f3
examples:
  - reported: https://github.com/redhat-cop/agnosticd/commit/2318d5322748f50bfa8239b925c149db82ee99f3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/usr/local/bin/rosa", "delete", "cluster", "-y", "--cluster=rosa-tn6q6"], "msg": "non-zero return code", "rc": 1, "stderr": "ERR: There is no cluster with identifier or name 'rosa-tn6q6'", "stdout": ""}
  - reported: https://github.com/redhat-cop/agnosticd/commit/5991a9da63a6f810807626cbcf67c90afb309874
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Grant permission to create Syndesis to user admin\r\nerror: the project \"postflightcheck\" specified in your config does not exist."}
  - reported: https://github.com/elastic/ansible-elasticsearch/issues/827
    log: |
      failed: [es-1.XXXXXX.lab] (item=transport) => {"changed": true, "cmd": "/usr/share/elasticsearch/bin/elasticsearch-keystore remove 'xpack.security.transport.ssl.keystore.secure_password'", "item": "transport", "msg": "non-zero return code", "rc": 78, "stderr": "\nERROR: Setting [xpack.security.transport.ssl.keystore.secure_password] does not exist in the keystore.", "stdout": ""}
  - reported: https://github.com/apache/openwhisk/issues/5439
    log: |
      fatal: [ansible]: FAILED! => {"changed": true, "cmd": "./installRouteMgmt.sh /home/exouser/openwhisk/ansible/files/auth.whisk.system 172.17.0.1 /whisk.system /home/exouser/openwhisk/ansible/../bin/wsk", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "/home/exouser/openwhisk/ansible/../bin/wsk is missing"}
  - reported: https://github.com/morgangraphics/ansible-role-nvm/issues/3
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": true, "cmd": "wget -qO- https://raw.githubusercontent.com/creationix/nvm/v0.33.11/install.sh | NVM_SOURCE= NVM_DIR=/home/user/.nvm PROFILE=.bashrc bash", "msg": "non-zero return code", "rc": 1, "stderr": "You have $NVM_DIR set to \"/home/user/.nvm\", but that directory does not exist. Check your profile files and environment.", "stdout": ""}
  - reported: https://github.com/hysnsec/DevSecOps-Studio/issues/45
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["gitlab-runner", "unregister", "-n", "gitlab-runner"], "msg": "non-zero return code", "rc": 1, "stderr": "Running in system-mode.\nFATAL: Could not find a runner with the name 'gitlab-runner'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Check whether the table exists] ***
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sqlite3 app.db 'select * from users'", "msg": "non-zero return code", "rc": 1, "stderr": "Error: in prepare, no such table: users", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git stash pop", "msg": "non-zero return code", "rc": 1, "stderr": "No stash entries found.", "stdout": ""}
  - source: pm2 31adee80, lib/API.js
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pm2 restart app", "msg": "non-zero return code", "rc": 1, "stderr": "[PM2][ERROR] Process or Namespace app not found", "stdout": ""}
  - source: Helm e9b85e4de, pkg/storage/driver/driver.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "helm status web", "msg": "non-zero return code", "rc": 1, "stderr": "Error: release: not found", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"There is no job named backup.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "There is no job named backup."}
