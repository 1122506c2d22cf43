schema: 1
id: process-limit-reached
title: No more processes or threads may be started
level: system
confidence: medium
match:
  pattern:
    - 'fork(?: system call failed)?: (?:retry: )?Resource temporarily unavailable'
    - '\d: Cannot fork'
    - 'can''t start new thread'
    - 'pthread_create failed'
    - 'unable to create (?:new )?native thread'
cause: >-
  The system refused a new process or thread, most often at the user's `nproc` limit, a service's `TasksMax` or
  a container's PID limit. Otherwise memory is short. In a container, an old Docker whose seccomp profile blocks
  `clone3` does the same.
fix:
  - do: 'Compare the limit with what is running:'
    run: ulimit -u; ps -eLo user= | sort | uniq -c; free -m
  - do: >-
      Raise that limit or run fewer jobs at once (`--forks` on the controller). If it fails at once
      in a new image, upgrade Docker.
references:
  - https://manpages.debian.org/bookworm/manpages-dev/fork.2.en.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "su app -c \"bash -c 'ulimit -u 1; exec sh -c \\\"ls | cat\\\"'\"", "delta": "0:00:00.048919", "end": "2026-12-25 21:09:58.885140", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:58.836221", "stderr": "sh: 0: Cannot fork", "stderr_lines": ["sh: 0: Cannot fork"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["prlimit", "--nproc=1", "python3", "-c", "import threading; threading.Thread().start()"], "msg": "non-zero return code", "rc": 1, "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\n  File \"/usr/lib/python3.11/threading.py\", line 957, in start\n    _start_new_thread(self._bootstrap, ())\nRuntimeError: can't start new thread"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["timeout", "2", "prlimit", "--nproc=1", "bash", "-c", "ls; ls"], "msg": "non-zero return code", "rc": 124, "stderr": "bash: fork: retry: Resource temporarily unavailable\nbash: fork: retry: Resource temporarily unavailable\nbash: fork: retry: Resource temporarily unavailable\nbash: fork: retry: Resource temporarily unavailable\nbash: fork: Resource temporarily unavailable"}
  - source: OpenJDK 17.0.15, libjvm.so
    log: |
      Failed to start thread "GC Thread#0" - pthread_create failed (EAGAIN) for attributes: stacksize: 1024k.
  - source: OpenJDK 17.0.15, libjvm.so
    log: |
      unable to create native thread: possibly out of memory or process/resource limits reached
near_misses:
  - like: package-manager-locked
