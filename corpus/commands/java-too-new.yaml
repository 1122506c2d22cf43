schema: 1
id: java-too-new
title: A program needs an older Java than the one that ran it
confidence: medium
match:
  pattern:
    - '(?:NoClassDefFoundError|ClassNotFoundException): (?:javax[./](?:xml[./]bind|activation)|sun[./]misc[./]BASE64)'
    - 'InaccessibleObjectException: Unable to make'
    - 'Unsupported class file major version \d+'
cause: >-
  The program relies on parts of Java that later versions removed or closed, and the `java` on
  %{host} is newer than it supports. Java 11 dropped `javax.xml.bind`, and Java 17 closed its
  internal classes.
fix:
  - do: >-
      Install the Java that this release supports (often 8 or 11), and select it with `JAVA_HOME`
      and `PATH` under the task's `environment`.
  - do: Or upgrade the program to a release that supports the installed Java.
references:
  - https://github.com/schibsted/strongbox/issues/31
examples:
  - reported: https://github.com/iNPUTmice/ComplianceTester/issues/198
    log: |
      Exception in thread "main" java.lang.NoClassDefFoundError: javax/xml/bind/JAXBException
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["java", "I.java"], "msg": "non-zero return code", "rc": 1, "stderr": "Exception in thread \"main\" java.lang.reflect.InaccessibleObjectException: Unable to make field private final byte[] java.lang.String.value accessible: module java.base does not \"opens java.lang\" to unnamed module @3ecd23d9\n\tat java.base/java.lang.reflect.AccessibleObject.checkCanSetAccessible(AccessibleObject.java:354)\n\tat java.base/java.lang.reflect.AccessibleObject.checkCanSetAccessible(AccessibleObject.java:297)\n\tat java.base/java.lang.reflect.Field.checkCanSetAccessible(Field.java:178)\n\tat java.base/java.lang.reflect.Field.setAccessible(Field.java:172)\n\tat I.main(I.java:1)", "stdout": ""}
  - source: OpenJDK 17.0.15, its copy of ASM's ClassReader
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "./gradlew build", "msg": "non-zero return code", "rc": 1, "stderr": "java.lang.IllegalArgumentException: Unsupported class file major version 65", "stdout": ""}
near_misses:
  - like: java-too-old
  - like: program-library-missing
