schema: 1
id: program-object-missing
title: A command names something that does not exist
level: wrapper
confidence: low
match:
  speaker: program
  pattern:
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
  - when: {command: '\b(?:delete|remove|rm|destroy|uninstall|unregister|deregister)\b'}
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
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"There is no job named backup.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "There is no job named backup."}
