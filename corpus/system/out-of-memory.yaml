schema: 1
id: out-of-memory
title: A machine ran out of memory
level: system
confidence: medium
match:
  pattern:
    - 'Cannot allocate memory'
    - '\bMemoryError\b'
    - '\bout of memory\b'
    - 'OutOfMemoryError'
    - 'insufficient memory for the Java Runtime'
    - 'Killed signal terminated program'
    - '\bENOMEM\b'
    - 'FATAL -> Failed to fork'
    - '\[Errno 12\]'
    - 'Could not reserve enough space for (?:(?:\w+ )?object heap|code cache)'
values:
  controller: {pattern: '(Unexpected Exception|Unexpected failure during module execution)'}
cause: >-
  %{?controller:The controller ran out of memory; every fork holds its own copy of the inventory and
  variables.}%{!controller:A process could not get the memory that it asked for: the machine or container has
  too little RAM and swap for this step.}
fix:
  - do: 'Run with fewer forks, or give the controller more RAM:'
    run: ansible-playbook --forks 2 PLAYBOOK
    if: controller
  - do: Add RAM or a swap file, or lower the step's demand, such as `make -j1` or the heap size.
  - do: 'Check free memory and the kernel''s log:'
    run: free -m; sudo dmesg -T | grep -iE 'out of memory|killed process'
causes:
  - when: {text: 'FATAL -> Failed to fork'}
    confidence: medium
    cause: apt could not start a process on %{host}, most likely because memory ran out. Otherwise a process limit is reached.
    fix:
      - do: Add RAM or a swap file, or stop large services while packages install.
      - do: 'To tell the two apart:'
        run: free -m; ulimit -u; ps -eL | wc -l
  - when: {pattern: 'insufficient memory for the Java Runtime|Could not reserve enough space'}
    confidence: medium
    cause: Java could not start or grow on %{host}, because its heap is set larger than the memory that is free.
    fix:
      - do: Lower `-Xms` and `-Xmx`, usually the role's heap variable, or give the machine more RAM.
  - when: {pattern: 'OutOfMemoryError: (?:Java heap space|GC overhead)|JavaScript heap out of memory'}
    confidence: medium
    cause: The program reached its own heap limit on %{host}, whatever the machine has free.
    fix:
      - do: >-
          Raise the limit: `-Xmx` for Java, `NODE_OPTIONS=--max-old-space-size=4096` for Node.js. Keep it below
          the free RAM.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
  - https://github.com/ansible/ansible/issues/47955
examples:
  - reported: https://github.com/ansible/ansible/issues/47955
    log: |
      ERROR! Unexpected Exception, this is probably a bug: [Errno 12] Cannot allocate memory
  - reported: https://github.com/gnunn1/openshift-aws-setup/issues/25
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: OSError: [Errno 12] Cannot allocate memory
      fatal: [node1]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ulimit -v 1000000; java -Xmx4g -version", "delta": "0:00:00.040366", "end": "2026-12-25 21:11:05.938730", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:05.898364", "stderr": "", "stderr_lines": [], "stdout": "Error occurred during initialization of VM\nCould not reserve enough space for 4194304KB object heap", "stdout_lines": ["Error occurred during initialization of VM", "Could not reserve enough space for 4194304KB object heap"]}
  - recorded: Python 3.11.2
    log: |
      Traceback (most recent call last):
        File "<string>", line 1, in <module>
      MemoryError
  - recorded: perl 5.36.0
    log: |
      Out of memory!
  - recorded: OpenJDK 17.0.15
    log: |
      Error occurred during initialization of VM
      Could not reserve enough space for code cache (245760K)
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["java", "-Xmx16m", "-cp", "/srv/j", "T"], "msg": "non-zero return code", "rc": 1, "stderr": "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n\tat T.main(T.java:1)"}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/348
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "FATAL -> Failed to fork.\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 100}
  - source: OpenJDK 17.0.15, libjvm.so
    log: |
      # There is insufficient memory for the Java Runtime Environment to continue.
  - source: GCC 12.2, gcc
    log: |
      g++: fatal error: Killed signal terminated program cc1plus
  - source: Node.js 20.20.2, include/node/uv.h
    log: |
      Error: spawn ENOMEM
near_misses:
  - like: no-space-left
