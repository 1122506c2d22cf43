schema: 1
id: java-option-rejected
title: Java refuses an option that it was started with
confidence: medium
match:
  pattern:
    - 'Unrecognized VM option ''(?P<option>[^'']+)'''
    - 'Unrecognized option: (?P<option>\S+)\sError: Could not create the Java'
    - 'Invalid (?:maximum|initial) heap size: (?P<option>\S+)'
    - 'Initial heap size set to a larger value than the maximum'
cause: >-
  %{?option:This Java does not accept `%{option}`. Most often the options were written for another Java version
  than the one that ran; a refused heap size comes from an empty or malformed variable.}%{!option:`-Xms` is
  larger than `-Xmx`, so Java cannot start.}
fix:
  - do: >-
      Compare `java -version` on %{host} with what the application supports, and install and select
      that Java.
    if: option
  - do: >-
      Correct or remove the option in `JAVA_OPTS`, `jvm.options` or the role's variable. Write heap
      sizes as `-Xms512m -Xmx1g`.
references:
  - https://github.com/geerlingguy/ansible-role-elasticsearch/issues/70
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "java -XX:+UseConcMarkSweepGC -version", "delta": "0:00:00.039335", "end": "2026-12-25 21:11:04.256902", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:04.217567", "stderr": "Unrecognized VM option 'UseConcMarkSweepGC'\nError: Could not create the Java Virtual Machine.\nError: A fatal exception has occurred. Program will exit.", "stderr_lines": ["Unrecognized VM option 'UseConcMarkSweepGC'", "Error: Could not create the Java Virtual Machine.", "Error: A fatal exception has occurred. Program will exit."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "java -Xms2g -Xmx1g -version", "delta": "0:00:00.053109", "end": "2026-12-25 21:11:05.122512", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:05.069403", "stderr": "", "stderr_lines": [], "stdout": "Error occurred during initialization of VM\nInitial heap size set to a larger value than the maximum heap size", "stdout_lines": ["Error occurred during initialization of VM", "Initial heap size set to a larger value than the maximum heap size"]}
  - recorded: OpenJDK 17.0.15
    log: |
      Unrecognized option: --no-daemon
      Error: Could not create the Java Virtual Machine.
      Error: A fatal exception has occurred. Program will exit.
  - recorded: OpenJDK 17.0.15
    log: |
      Invalid maximum heap size: -Xmx2GB
      Error: Could not create the Java Virtual Machine.
      Error: A fatal exception has occurred. Program will exit.
near_misses:
  - like: java-too-old
  - like: command-option-unknown
