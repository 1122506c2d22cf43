schema: 1
id: shell-variable-unset
title: A script uses an environment variable that is not set
level: family
confidence: medium
modules: [shell, script]
match:
  pattern:
    - 'Neither the (?P<variable>JAVA_HOME) nor the JRE_HOME'
    - ': (?P<variable>[a-z_]\w*): (?:unbound variable|parameter (?:null or )?not set)'
    - '\$(?P<variable>HOME) (?:is )?not (?:set|defined)'
    - '(?P<variable>JAVA_HOME) (?:environment variable )?is not (?:set|defined)'
    - '/os\.py", line \d+, in __getitem__\sraise KeyError\(key\)(?: from None)?\sKeyError: u?''(?P<variable>[A-Z]\w+)'''
    - '"<frozen os>", line \d+, in __getitem__\sKeyError: ''(?P<variable>\w+)'''
    - '(?P<variable>JAVA_HOME) is set to an invalid directory'
    - 'Environment variable not found: "(?P<variable>\w+)"'
unless:
  # An inventory script runs in Ansible's own environment, not a task's.
  - pattern: 'Inventory script|with script plugin'
cause: >-
  `%{variable}` is not set in the task's environment. Tasks read no login profile, sudo clears most
  variables, and an `export` lasts for one task only.
fix:
  - do: 'Set it on the task or play:'
    yaml: |
      environment:
        %{variable}: VALUE
causes:
  - when: {value: {variable: ^JAVA_HOME$}}
    confidence: medium
    cause: The script finds no Java through `JAVA_HOME`, which is unset or wrong for the task. Tasks read no login profile, and sudo clears the variable.
    fix:
      - do: 'Install a JDK on %{host} if it has none, and name its folder on the task:'
        yaml: |
          environment:
            JAVA_HOME: /usr/lib/jvm/NAME
  - when: {value: {variable: ^HOME$}}
    cause: >-
      The program needs `HOME`, and the task's environment has none. That is usual when Ansible itself is started without a
      login, as by cloud-init, a systemd unit or a start-up script.
    fix:
      - do: 'Set it on the task or play, to the home of the user that the task runs as:'
        yaml: |
          environment:
            HOME: /root
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "set -u; echo $APP_HOME", "delta": "0:00:00.004840", "end": "2026-12-25 19:05:00.784348", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:05:00.779508", "stderr": "/bin/bash: line 1: APP_HOME: unbound variable", "stderr_lines": ["/bin/bash: line 1: APP_HOME: unbound variable"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "python3 -c 'import os;os.environ[\"DB_HOST\"]' ", "delta": "0:00:00.041526", "end": "2026-12-25 21:11:17.676182", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:17.634656", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"<frozen os>\", line 679, in __getitem__\nKeyError: 'DB_HOST'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "  File \"<frozen os>\", line 679, in __getitem__", "KeyError: 'DB_HOST'"], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: $HOME not set
  - recorded: Python 3.11.2
    log: |
      Traceback (most recent call last):
        File "<string>", line 1, in <module>
        File "<frozen os>", line 679, in __getitem__
      KeyError: 'DATABASE_URL'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/usr/share/maven/bin/mvn", "-o", "-v"], "msg": "non-zero return code", "rc": 1, "stderr": "The JAVA_HOME environment variable is not defined correctly,\nthis environment variable is needed to run this program.", "stdout": ""}
  - source: Python 3.8.18, Lib/os.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "python3 deploy.py", "msg": "non-zero return code", "rc": 1, "stderr": "Traceback (most recent call last):\n  File \"/usr/lib/python3.8/os.py\", line 675, in __getitem__\n    raise KeyError(key) from None\nKeyError: 'SHOP_TOKEN'", "stdout": ""}
  - source: Tomcat 10.1.60, bin/setclasspath.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/opt/tomcat/bin/startup.sh", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Neither the JAVA_HOME nor the JRE_HOME environment variable is defined\nAt least one of these environment variable is needed to run this program"}
  - source: Gradle 4.4.1, bin/gradle
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./gradlew build", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: JAVA_HOME is set to an invalid directory: /usr/lib/jvm/java-8", "stdout": ""}
  - source: Symfony 5.4.53, DependencyInjection/EnvVarProcessor.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "php bin/console cache:clear", "msg": "non-zero return code", "rc": 1, "stderr": "Environment variable not found: \"DATABASE_URL\".", "stdout": ""}
near_misses:
  - like: command-not-found
  - recorded: dash 0.5.12
    log: |
      dash: 1: 1: parameter not set
  - like: inventory-script-failed
