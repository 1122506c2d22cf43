schema: 1
id: jar-has-no-main-class
title: The jar is not an executable one
confidence: high
match:
  pattern: 'no main manifest attribute, in (?P<jar>\S+)'
cause: >-
  `%{jar}` names no main class, so `java -jar` cannot start it. It is a library, or the plain jar that the build makes beside the
  executable one.
fix:
  - do: >-
      Deploy the executable jar (not `-plain`, `-sources` or `original-`), or have the build set `Main-Class`, as Spring Boot's
      `repackage` does.
references:
  - https://docs.oracle.com/javase/tutorial/deployment/jar/appman.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "java -jar app.jar", "msg": "non-zero return code", "rc": 1, "stderr": "no main manifest attribute, in app.jar", "stdout": ""}
near_misses:
  - like: java-too-old
