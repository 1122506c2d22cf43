schema: 1
id: error-gives-its-remedy
title: The error says what to do about it
level: wrapper
confidence: low
match:
  pattern:
    - '\b(?P<remedy>please (?:re-?run|run|stop|start|install|add|set|use|specify|provide|supply|pass|remove|delete|upgrade|update|define|configure|enable|disable|create|migrate|choose|make sure|ensure|reboot|restart|un?mount|clean|register|log in|accept|rename) (?:[^.\n]|\.\S|(?-i:\n[a-z])){4,240})'
    - '(?:^|[.:;] )(?P<remedy>(?:[^.:;\n]|\.\S){4,100} (?:must|needs to) be (?:set|defined|installed|specified|provided|enabled|stopped|running)\b(?:[^.\n]|\.\S|(?-i:\n[a-z])){0,160})'
    - '(?:[a-z)''"][.;]|^hint:) (?P<remedy>(?:append|add|set|install|pass|specify|remove|upgrade|use|run) (?:[^.\n]|\.\S|(?-i:\n[a-z])){8,240})'
also:
  - jq: '$remedy | test("-vvv|--help|--debug|--verbose|more (information|details)"; "i") | not'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
  # A program's offer to switch its own checks off is no remedy.
  - value: {remedy: 'no-?gpg-?check|insecure|no-check-cert|unauthenticated|validate_certs|skip.{0,5}verif|no-verify'}
values:
  # A sentence without a full stop runs on into the result's next field.
  advice: {jq: '$remedy | sub("\\s(msg|rc|stderr|stdout): [\\s\\S]*"; "")'}
  said: {jq: '[.stderr, .stdout, .msg | strings | split("\n")[] | select(contains($remedy))][0] // empty | split($remedy)[0] | sub("[\\s,.;:]+$"; "")'}
cause: >-
  No entry knows this error, but it explains itself%{?said:: "%{said}"}%{!said: and says what is needed}.
fix:
  - do: 'Do as it says%{?task_command:, in the task''s command or before it}: "%{advice}".'
  - do: Set an environment variable under the task's `environment`. Tasks read no login profile.
    when: {value: {remedy: 'environment variable'}}
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - reported: https://github.com/splunk/attack_range/issues/738
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/opt/splunkforwarder/bin/splunk", "enable", "boot-start"], "msg": "non-zero return code", "rc": 255, "stderr": "splunk is currently running, please stop it before running enable/disable boot-start", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-composer/issues/47
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["php", "composer-installer.php"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "All settings correct for using Composer\nThe HOME or COMPOSER_HOME environment variable must be set for composer to run correctly"}
  - reported: https://github.com/kubernetes-sigs/image-builder/commit/2e837a7adad142dbfa1767ffa00f587203136e18
    log: |
      fatal: [default]: FAILED! => {"changed": true, "cmd": ["/tmp/aws/install", "-i", "/usr/local/aws-cli", "-b", "/usr/local/sbin"], "msg": "non-zero return code", "rc": 1, "stderr": "Found preexisting AWS CLI installation: /usr/local/aws-cli/v2/current. Please rerun install script with --update flag.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git add a", "msg": "non-zero return code", "rc": 1, "stderr": "The following paths are ignored by one of your .gitignore files:\na\nhint: Use -f if you really want to add them.", "stdout": ""}
near_misses:
  - like: rpm-signing-key-missing
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 'Nothing to do. Please run the installer first.'", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Nothing to do. Please run the installer first."}
