schema: 1
id: command-not-found
title: The shell cannot find a program
level: family
confidence: medium
modules: [shell, script, raw]
match:
  pattern:
    - '(?P<program>[\w.+/-]+): command not found(?:[^:]|$)'
    - '(?:sh|\d+): (?:[\w.-]*/[\w./-]+: )?(?P<program>[\w.+/~-]+): not found$'
    - 'Command ''(?P<program>[\w.+-]+)'' not found, (?:did you mean|but can be installed)'
    - 'command not found: (?P<program>[\w.+/-]+)'
    - '\benv: [''‘]?(?P<program>[\w.+-]+)[''’]?: No such file or directory'
    - '\b(?:timeout|nohup|stdbuf): failed to run command [''‘](?P<program>[\w.+/-]+)[''’]: No such file'
    - 'exec: "(?P<program>[\w.+/-]+)": executable file not found in'
    - '\bexec: (?P<program>[\w.+/-]+): not found'
    - '(?P<program>[\w.+/-]+): (?:Kommando nicht gefunden|commande introuvable|orden no encontrada|comando não encontrado|команда не найдена|未找到命令)'
    - 'sh: (?:[^:]+ \d+ ?: )?(?P<program>/[\w.+/-]+): (?:没有那个文件或目录|Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier de ce|Нет такого файла или каталога)'
    - ': type: (?P<program>[\w.+-]+): not found$'
unless:
  # The command went on and succeeded.
  - {jq: '.rc == 0'}
  # A login script complained, not the command.
  - jq: '[(.msg, .stderr, .stdout, .module_stderr, .module_stdout) | strings | split("\n")[] | select(test("not found"; "i"))] | length > 0 and all(test("/[.](bashrc|bash_profile|profile|zshrc): "))'
  # The script carried on, and failed on that.
  - {pattern: 'No space left on device|Read-only file system', jq: '.rc != 127'}
  # Without 127, the shell missed a file to read or write, not a program.
  - {pattern: '没有那个文件|Verzeichnis nicht gefunden|Aucun fichier|Нет такого файла', jq: '.rc != 127'}
missing: {command: program}
cause: >-
  The shell on %{host} finds no `%{program}`, most often because it is not installed. If it is, it is not on the task's `PATH`:
  tasks do not read `.bashrc` or `.profile`, and sudo resets `PATH`.
fix:
  - do: Install it in an earlier task, if `command -v %{program}` finds nothing in a login shell there.
  - do: >-
      If it is installed, call it by its full path, or gather facts and add its folder on the task (Homebrew on Apple silicon uses
      /opt/homebrew/bin):
    yaml: |
      environment:
        PATH: "/usr/local/bin:/opt/homebrew/bin:{{ ansible_facts.env.PATH }}"
causes:
  - when: {value: {program: '^(?:[0-9a-f]{12}|[0-9a-f]{64}|\d+|\d+(?:\.\d+){3})$'}, pattern: '\bsh: (?:line )?(?:[2-9]|\d\d): '}
    confidence: medium
    title: A value of several lines split the command
    cause: >-
      `%{program}` is the second line of a value in the command, so the shell took it for a program. The search behind that value
      found more than one match.
    fix:
      - do: Take one line with `.stdout_lines | first`, `loop` over the lines, or join them with spaces.
  - when: {pattern: '^(?P<wrapper>/\S+/sudo): (?:line )?\d+: exec: '}
    title: sudo is a home-made script
    cause: >-
      `%{wrapper}` is a shell script and not the real sudo. It does not understand the options that `become` passes, and took
      `%{program}` for the command.
    fix:
      - do: 'Install the real sudo and point `ansible_become_exe` at it, or run as root with `become: false`.'
  - when: {command: '\b(?P<manager>npm|yarn|pnpm) (?:run|build|start|test)\b', value: {program: '^[^/]+$'}, pattern: '^sh: (?:line )?(?:1: )?\S+ (?:command )?not found'}
    unless: {value: {program: '^(?:npm|yarn|pnpm|node|git|make|python3?|docker|cargo|go|java|php|composer|bundle|bash|curl|rsync|zip)$'}}
    confidence: medium
    title: The project's development dependencies are not installed
    cause: >-
      The package's script calls `%{program}`, which is not in its node_modules on %{host}. The dependencies were not installed,
      or `NODE_ENV=production` left out those for development.
    fix:
      - do: Install all of them in that folder before this task, as `npm ci --include=dev` does.
  - when: {pattern: '\d: (?:-----(?:BEGIN|END)|[a-z0-9][a-z0-9+/ ]{59,76}): (?:command )?not found', jq: 'tostring | contains("-----BEGIN ")'}
    title: A key or certificate was run as commands
    cause: A key or certificate went into a shell command unquoted, so the shell took each of its lines for a program.
    fix:
      - do: Pass the value through the `quote` filter, or give it to the program in the task's `stdin` or in a file.
  - when: {text: executable file not found in, command: '\b(?:docker|podman|kubectl|oc|nerdctl)\b.* (?:exec|run) '}
    confidence: medium
    title: The container's image lacks the program
    cause: The command runs `%{program}` inside a container, and that image has no such program on its `PATH`. Installing it on %{host} does not help.
    fix:
      - do: Use a program that this version of the image has, or pin the image to a tag that has it.
  - when: {command: '\bPATH=[^$\s]+(?:\s|$)', value: {program: '^[^/]+$'}}
    confidence: medium
    title: The command replaces PATH
    cause: The command overwrites PATH without its old value, so the shell cannot find `%{program}`.
    fix:
      - do: Keep the old value, as in `PATH=/opt/app/bin:$PATH`.
  - when: {value: {program: '^--?[a-z]'}, jq: '.cmd | strings | test("\\A\\s*-")'}
    title: The variable that names the program is empty
    cause: The command starts with the option `%{program}`, so the variable before it, which should name the program, is empty.
    fix:
      - do: Set that variable. If an earlier `which` or search fills it, that found nothing, so install the program first.
  - when: {value: {program: '^--?[a-z]'}}
    confidence: medium
    title: A command was split into several lines
    cause: >-
      The shell took the option `%{program}` for a program. The command has a line break before it, or a variable there is empty.
    fix:
      - do: End each continued line with `\`, or write the command under `>-` with every line indented alike.
      - do: If the option follows a variable that should name the program, set that variable.
references:
  - https://manpages.debian.org/bookworm/bash/bash.1.en.html
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
examples:
  - reported: https://github.com/IBM-Cloud/terraform-ibm-openshift/issues/17
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "timeout: failed to run command ‘skopeo’: No such file or directory\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "composer install", "delta": "0:00:00.006602", "end": "2026-12-25 19:04:58.450318", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:04:58.443716", "stderr": "/bin/bash: line 1: composer: command not found", "stderr_lines": ["/bin/bash: line 1: composer: command not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["env", "ruby", "-v"], "delta": "0:00:00.007173", "end": "2026-12-25 19:04:58.807207", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 19:04:58.800034", "stderr": "env: ‘ruby’: No such file or directory", "stderr_lines": ["env: ‘ruby’: No such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "/srv/w/none.sh", "delta": "0:00:00.024224", "end": "2026-12-25 20:25:40.948756", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 20:25:40.924532", "stderr": "/bin/sh: 1: /srv/w/none.sh: not found", "stderr_lines": ["/bin/sh: 1: /srv/w/none.sh: not found"], "stdout": "", "stdout_lines": []}
  - recorded: dash 0.5.12
    log: |
      /bin/sh: 1: exec: bundle: not found
  - recorded: bash 5.2.15
    log: |
      bash: Zeile 1: kubectlx: Kommando nicht gefunden.
  - source: zsh 003ec8c7e, Src/exec.c
    log: |
      zsh:1: command not found: pio
  - reported: https://github.com/Websoft9/plugin-appstore/issues/7
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "/usr/local/bin/ansible-playbook install.yml", "rc": 127, "stderr": "/bin/sh: /usr/local/bin/ansible-playbook: 没有那个文件或目录"}
  - reported: https://github.com/linux-kdevops/kdevops/commit/d901509a10541da6d3986c3a5ef3fa15fd0df5b7
    log: |
      fatal: [nfsd]: FAILED! => {"rc": 127, "stderr": "/bin/sh: line 1: locale-gen: command not found"}
  - reported: https://github.com/NVIDIA/deepops/pull/361
    log: |
      fatal: [gpu1]: FAILED! => {"changed": true, "cmd": "make", "msg": "non-zero return code", "rc": 2, "stderr": "make: /usr/local/cuda/bin/nvcc: Command not found\nmake: *** [p2pBandwidthLatencyTest.o] Error 127"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo -----BEGIN CERTIFICATE-----\nMIIEgjCCAuqgAwIBAgIBATANBgkqhkiG9w0BAQsFADAzMREwDwYDVQQKDAhDT09M\n-----END CERTIFICATE-----", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 2: MIIEgjCCAuqgAwIBAgIBATANBgkqhkiG9w0BAQsFADAzMREwDwYDVQQKDAhDT09M: not found\n/bin/sh: 3: -----END: not found", "stdout": "-----BEGIN CERTIFICATE-----"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Read its version] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": " --version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: --version: not found", "stdout": ""}
  - reported: https://github.com/morgangraphics/ansible-role-nvm/issues/33
    log: |
      TASK [morgangraphics.ansible_role_nvm : Check NVM Version] ****
      fatal: [default]: FAILED! => {"changed": true, "cmd": "/etc/bash -ic \"nvm --version\"", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /etc/bash: not found", "stdout": ""}
  - reported: https://github.com/ConnectBox/connectbox-pi/issues/85
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": ["/etc/iptables.v4.generated"], "msg": "non-zero return code", "rc": 127, "stderr": "/etc/iptables.v4.generated: 5: /etc/iptables.v4.generated: iptables: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "PATH=/opt/shop/bin; tar --version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: tar: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "echo start\n  --force\n", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 2: --force: not found", "stdout": "start"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "python2 app.py", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: python2: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/usr/libexec/platform-python app.py", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /usr/libexec/platform-python: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "httpd -t -f /opt/rh/httpd24/root/etc/httpd/conf/httpd.conf", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: httpd: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pm2 start app.js", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: pm2: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Stop the cluster] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "shopctl stop", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: shopctl: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Remove the agent] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/opt/shop/bin/uninstall", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /opt/shop/bin/uninstall: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/usr/lib/update-notifier/apt-check", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /usr/lib/update-notifier/apt-check: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/usr/local/bin/etcd --version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /usr/local/bin/etcd: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "/opt/shop/bin/git status", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: /opt/shop/bin/git: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "blkid", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: blkid: not found", "stdout": ""}
  - source: Go 1.26.8, src/os/exec/lp_unix.go and exec.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "docker exec shop bash -c ls", "msg": "non-zero return code", "rc": 126, "stderr": "exec: \"bash\": executable file not found in $PATH", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sudo cd /tmp", "msg": "non-zero return code", "rc": 1, "stderr": "sudo: cd: command not found\nsudo: \"cd\" is a shell built-in command, it cannot be run directly.\nsudo: the -s option may be used to run a privileged shell.\nsudo: the -D option may be used to run a command in a specific directory.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ll /tmp", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: ll: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "FOO = bar", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: FOO: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "noexec.sh", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: noexec.sh: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./install.sh", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: ./install.sh: not found", "stdout": ""}
  - reported: https://github.com/morgangraphics/ansible-role-nvm/issues/15
    log: |
      fatal: [default]: FAILED! => {"changed": true, "cmd": "bash -ic \"nvm --version\"", "msg": "non-zero return code", "rc": 127, "stderr": "\nCommand 'nvm' not found, did you mean:\n\n command 'npm' from deb npm"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ". ./.bashrc && shopctl build", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: shopctl: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 3f2a9c1b7d04\n0ab97a9a531e", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 2: 0ab97a9a531e: not found", "stdout": "3f2a9c1b7d04"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "npm run build", "msg": "non-zero return code", "rc": 127, "stderr": "sh: 1: vite: not found", "stdout": "\n> build\n> vite build"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "$PWD/bin/sudo -u root true", "msg": "non-zero return code", "rc": 127, "stderr": "/srv/app/bin/sudo: line 3: exec: root: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "type rustscan", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: type: rustscan: not found", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Check if rustscan is installed] ***
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "rustscan --version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 1: rustscan: not found", "stdout": ""}
near_misses:
  - like: executable-not-found
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "/bin/sh: 1: PowerShell: not found\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 0}
  - source: bash 5.2.15, with the messages of glibc 2.36
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "echo a > /srv/none/x", "rc": 1, "stderr": "/bin/bash: Zeile 1: /srv/none/x: Datei oder Verzeichnis nicht gefunden"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "shopctl prepare; echo data | cat > /dev/full", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/sh: 1: shopctl: not found\ncat: write error: No space left on device", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [debian12]: FAILED! => {"changed": true, "cmd": "source profile/.bashrc; exit 1", "msg": "non-zero return code", "rc": 1, "stderr": "profile/.bashrc: line 1: nvm: command not found", "stdout": ""}
proof:
  setup: |
    mkdir -p /opt/app/bin && cp /bin/true /opt/app/bin/migrate
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: migrate
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.shell: /opt/app/bin/migrate
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "migrate", "delta": "0:00:00.009548", "end": "2026-12-25 21:21:48.974072", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 21:21:48.964524", "stderr": "/bin/sh: 1: migrate: not found", "stderr_lines": ["/bin/sh: 1: migrate: not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.shell] ***************************************************
      [ERROR]: Task failed: Module failed: non-zero return code
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.shell: migrate
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "migrate", "delta": "0:00:00.009487", "end": "2026-12-25 21:21:53.327583", "msg": "non-zero return code", "rc": 127, "start": "2026-12-25 21:21:53.318096", "stderr": "/bin/sh: 1: migrate: not found", "stderr_lines": ["/bin/sh: 1: migrate: not found"], "stdout": "", "stdout_lines": []}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
