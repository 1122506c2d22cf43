schema: 1
id: exec-format-error
title: A program is for another CPU, or is not a program
level: system
confidence: medium
match:
  pattern:
    - 'Exec format error'
    - 'cannot execute binary file'
    - 'Bad CPU type in executable'
values:
  named_before: {pattern: '([^\s''"‘’`:(]*[/.][^\s''"‘’`:)]+)[''"’)]?(?: failed)?: (?:cannot execute binary file|Exec format error)'}
  errno: {pattern: '\A(\[Errno 8\]) Exec format error$'} # the task's own program, not one that it started
  ran: {pattern: '^(/(?:usr/)?s?bin/\S+)', in: task_command}
  file: {pattern: '(?:cannot execute binary file|Exec format error): (?:[bu]?''[^'']+'' -> )?[bu]?''([^'']+)''', default: '%{named_before|}%{!named_before:%{?errno:%{ran|}}}'}
cause: >-
  %{?file:`%{file}`}%{!file:The file} is not a program that this machine can run. Most often the wrong thing was downloaded: a
  build for another CPU or OS, or an archive or error page that was saved under the program's name.
fix:
  - do: 'See what it is. Unpack an archive, and replace anything else with the build for this machine:'
    run: command -v %{file|PROGRAM} | xargs file -L; uname -m
  - do: >-
      In the download, choose the build from `ansible_facts.architecture`: `x86_64` is `amd64`, `aarch64` is `arm64`.
  - do: 'For a script, make `#!/bin/sh` or its real interpreter the very first line.'
causes:
  - when: {text: Bad CPU type in executable}
    confidence: medium
    title: An Intel program was run on Apple silicon
    cause: '%{?file:`%{file}`}%{!file:The program} is built for another CPU than this Mac''s, most likely for Intel, and Rosetta is not installed.'
    fix:
      - do: 'Install its arm64 build, or Rosetta:'
        run: softwareupdate --install-rosetta
  - when: {pattern: 'exec user process caused|^exec /\S+ exec format error'}
    confidence: medium
    title: The container's image is for another CPU
    cause: The container's first program cannot run on %{host}, most likely because the image is built for another CPU, such as amd64 on ARM.
    fix:
      - do: Use an image or tag that has a build for this host's `uname -m`, or build it there.
      - do: 'If the entrypoint is your own script, make `#!/bin/sh` its very first line.'
  - when: {value: {file: '^/(?:usr/)?s?bin/(?:locale|sh|bash|env|ls|cat|grep|sed|awk|tar|unzip|sudo|uname|ip|mount|lsblk|findmnt|dpkg|apt-[a-z]+|rpm|yum|dnf|repoquery|systemctl|python[\d.]*)$'}}
    confidence: medium
    title: A system program is damaged, or for another CPU
    cause: >-
      `%{file}` is part of the operating system, and the kernel on %{host} cannot run it. The file is damaged, as on a failing
      disk or SD card, or this is a container or chroot for another architecture.
    fix:
      - do: 'Compare the file with the machine:'
        run: file %{file}; uname -m
      - do: If it is empty or only "data", reinstall its package and check the disk. If it is for another CPU, use an image for this one.
  - when: {value: {file: '\.(?:sh|py|pl|rb|fact)$'}}
    confidence: medium
    cause: The kernel could not run the script `%{file}`, most likely because its very first line is not `#!`.
    fix:
      - do: >-
          Make `#!/bin/sh` or its real interpreter the very first line, with no blank line or byte order mark
          before it.
references:
  - https://github.com/golang/go/blob/go1.26.8/src/syscall/zerrors_linux_amd64.go
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/srv/noshebang", "msg": "[Errno 8] Exec format error: b'/srv/noshebang'", "rc": 8, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/srv/foreign", "delta": "0:00:00.004721", "end": "2026-12-25 19:04:25.276260", "msg": "non-zero return code", "rc": 126, "start": "2026-12-25 19:04:25.271539", "stderr": "/bin/sh: 1: /srv/foreign: Exec format error", "stderr_lines": ["/bin/sh: 1: /srv/foreign: Exec format error"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Module failed: Error executing command: [Errno 8] Exec format error: b'/srv/noshebang'
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/srv/noshebang", "msg": "Error executing command.", "rc": 8, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: bash 5.2.15
    log: |
      bash: line 1: ./tool: cannot execute binary file: Exec format error
  - reported: https://github.com/geerlingguy/internet-pi/issues/568
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/locale -a", "msg": "[Errno 8] Exec format error: b'/usr/bin/locale'", "rc": 8}
  - recorded: ansible-core 2.14.18
    log: |
      localhost | FAILED! => {"changed": false,"cmd": "./setup.sh","msg": "[Errno 8] Exec format error: b'./setup.sh'","rc": 8,"stderr": "","stderr_lines": [],"stdout": "","stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/tmp/work/tool", "msg": "[Errno 8] Exec format error: b'/tmp/work/tool'", "rc": 8, "stderr": "", "stdout": ""}
  - reported: https://github.com/Homebrew/brew/commit/902b4e1f3f493dad186724da782384124bcd3d6b
    log: |
      fatal: [web1]: FAILED! => {"msg": "Bad CPU type in executable"}
near_misses:
  - like: program-not-executable
proof:
  setup: |
    chmod +x migrate
  files:
    migrate: |
      echo done
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.command: ./migrate
  fixed:
    files:
      migrate: |
        #!/bin/sh
        echo done
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "./migrate", "msg": "[Errno 8] Exec format error: b'./migrate'", "rc": 8, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.command] *************************************************
      [ERROR]: Task failed: Module failed: Error executing command: [Errno 8] Exec format error: b'./migrate'
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.command: ./migrate
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "./migrate", "msg": "Error executing command.", "rc": 8, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
