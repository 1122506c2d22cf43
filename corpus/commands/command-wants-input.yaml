schema: 1
id: command-wants-input
title: The command wants a terminal or an answer
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'TERM environment variable not set'
    - 'top: failed tty get'
    - '/dev/tty[''’"]?: No such device or address'
    - 'No such device or address: ''/dev/tty'
    - 'standard input''?: Inappropriate ioctl for device'
    - 'EOFError: EOF when reading a line'
    - 'must be run from a terminal'
    - 'Error opening terminal:'
    - 'EOF or read error, treating as "\[N\]one"'
    - 'tput: No value for \$TERM'
    - 'gpg: .{0,60}: Inappropriate ioctl for device'
    - '(?P<question>[^\n]{0,120}[\[(](?:y/n|yes/no)[\])])[?: ]*(?:\z|\n(?:rc: [1-9]|msg: )|\s*(?:==> ERROR:|Abort|Cancel|Exiting|Operation aborted))'
    - 'User interaction required'
    - 'open terminal failed: not a terminal|Must be connected to a terminal'
    - 'Unable to run interactively\. Run with -y'
    - 'Terminal is dumb, but EDITOR unset'
    - 'UI routines:\w*:processing error'
    - 'Application In Production[!.][\s\S]{0,200}Command Cancel'
    - 'Aborting without confirmation'
    - 'Country Name \(2 letter code\) \[\w*\]:\s?(?:Error|problems) making'
    - 'Continue creating array\?'
unless:
  # The script carried on after that complaint, and failed on something else.
  - pattern: 'tput: No value|TERM environment variable not set|stty: .{0,20}Inappropriate ioctl'
    jq: '.stderr | strings | split("\n") | last | test("tput|ioctl|tty|terminal|TERM env|EOF"; "i") | not'
  # The answer is to skip the task, not to say yes.
  - pattern: 'already exists\. Overwrite'
cause: >-
  The program tried to prompt, and a task has neither a terminal nor anyone to answer.
fix:
  - do: Give the program its answers as options, or its non-interactive option (`--yes`, `--batch`, `--no-input`).
  - do: If it has none, answer it with `ansible.builtin.expect`, which gives it a terminal.
causes:
  - when: {text: Continue creating array}
    cause: '`mdadm` asked for confirmation, for the reason that it prints, such as old data or an earlier array on the disks.'
    fix:
      - do: If the array exists already, skip the task. Only if the disks' data may be lost, add `--run`.
  - when: {pattern: '\(2 letter code\) \[\w*\]:\s?(?:Error|problems) making'}
    cause: OpenSSL asked for the certificate's subject, and a task has nobody to answer.
    fix:
      - do: Pass it with `-subj "/CN=NAME"`, or set `prompt = no` in the configuration.
  - when: {pattern: 'open terminal failed|Must be connected to a terminal'}
    cause: tmux or screen tried to attach to a terminal, and a task has none.
    fix:
      - do: Start the session detached, with `tmux new -d` or `screen -dm`. A systemd unit is the sounder way to keep a program running.
  - when: {text: Unable to run interactively}
    cause: The installer wants to ask before it goes on, and a task has nobody to answer.
    fix:
      - do: Pass it `-y`; through a pipe, write `| sh -s -- -y`.
  - when: {text: EDITOR unset}
    cause: git wants to open an editor for the message, and a task has no terminal.
    fix:
      - do: Pass the message with `-m`, or keep the given one with `--no-edit`.
  - when: {text: 'UI routines:'}
    cause: OpenSSL asked for a passphrase, and a task has nobody to type it.
    fix:
      - do: Pass it with `-passin` or `-passout`, as in `-passin env:NAME`, or make a key without one with `-nodes`.
  - when: {text: Application In Production, pattern: Command Cancel}
    cause: With `APP_ENV=production`, Artisan asks before it changes the database, and a task has nobody to answer, so it cancelled.
    fix:
      - do: If this command is meant for production, add `--force` to it. Mind that `migrate:fresh` and `db:wipe` drop every table.
  - when: {text: Aborting without confirmation}
    cause: Easy-RSA asked for a typed `yes`, and a task has nobody to answer.
    fix:
      - do: Pass `--batch`, and guard the task with `creates:`, since `init-pki` then wipes an existing PKI without asking.
  - when: {text: 'top: failed tty get'}
    cause: '`top` draws on a terminal, and a task has none.'
    fix:
      - do: Use its batch mode, `top -b -n 1`.
  - when: {value: {question: '^:: '}}
    cause: pacman asked for confirmation ("%{question}"), and a task has nobody to answer, so it gave up.
    fix:
      - do: Add `--noconfirm` to the pacman, makepkg or AUR helper command.
  - when: {value: {question: .}}
    cause: The program asked for confirmation ("%{question}"), and a task has nobody to answer, so it gave up.
    fix:
      - do: >-
          If you do want what it asks about, add the program's option that skips the prompt, usually
          `--force` or `--yes`.
      - do: 'If it has none, give the answer to the `command` or `shell` task:'
        yaml: |
          args:
            stdin: "y"
  - when: {text: 'treating as "[N]one"'}
    cause: unzip asked whether to replace files from an earlier run, and a task has nobody to answer.
    fix:
      - do: Use `unzip -o` to overwrite them or `-n` to keep them, or the `unarchive` module.
  - when: {pattern: 'No value for \$TERM|Error opening terminal|TERM environment variable not set'}
    confidence: medium
    cause: The program draws on a terminal, and a task sets no `TERM`.
    fix:
      - do: 'Use its plain or non-interactive mode, or name a terminal type:'
        yaml: |
          environment:
            TERM: xterm
  - when: {pattern: '^gpg: .*(?:/dev/tty|ioctl)'}
    cause: >-
      gpg wanted a terminal, to ask for a passphrase or before overwriting its output, and a task has
      none.
    fix:
      - do: Add `--batch --yes`, and for a passphrase `--pinentry-mode loopback --passphrase-file FILE`.
  - when: {text: 'EOFError: EOF when reading a line'}
    cause: The script asked a question on its standard input, and a task gives it no answer.
    fix:
      - do: Use the script's non-interactive option, or pass the answers, one a line, in the task's `stdin`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/command.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/expect.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["stty", "-echo"], "delta": "0:00:00.006637", "end": "2026-12-25 19:05:02.691797", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:05:02.685160", "stderr": "stty: 'standard input': Inappropriate ioctl for device", "stderr_lines": ["stty: 'standard input': Inappropriate ioctl for device"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "input(\"Continue? \")"], "delta": "0:00:00.022225", "end": "2026-12-25 19:05:02.915649", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 19:05:02.893424", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\nEOFError: EOF when reading a line", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "EOFError: EOF when reading a line"], "stdout": "Continue? ", "stdout_lines": ["Continue? "]}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "env -u TERM tput bold", "delta": "0:00:00.012336", "end": "2026-12-25 21:09:53.514206", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 21:09:53.501870", "stderr": "tput: No value for $TERM and no -T specified", "stderr_lines": ["tput: No value for $TERM and no -T specified"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cd /srv; unzip a.zip", "delta": "0:00:00.023161", "end": "2026-12-25 21:11:15.508811", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:15.485650", "stderr": "replace a.txt? [y]es, [n]o, [A]ll, [N]one, [r]ename:  NULL\n(EOF or read error, treating as \"[N]one\" ...)", "stderr_lines": ["replace a.txt? [y]es, [n]o, [A]ll, [N]one, [r]ename:  NULL", "(EOF or read error, treating as \"[N]one\" ...)"], "stdout": "Archive:  a.zip", "stdout_lines": ["Archive:  a.zip"]}
  - recorded: bash 5.2.15
    log: |
      bash: line 1: /dev/tty: No such device or address
  - recorded: Python 3.11.2
    log: |
      OSError: [Errno 6] No such device or address: '/dev/tty'
  - reported: https://github.com/aurutils/aurutils/issues/801
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "msg": "non-zero return code", "rc": 8, "stderr": "Running makepkg --syncdeps --clean\n:: Proceed with installation? [Y/n] ==> ERROR: 'pacman' failed to install missing dependencies.\n==> ERROR: Could not resolve all dependencies."}
  - reported: https://github.com/redhat-openstack/infrared/commit/694d9dbccb26238d95fb5e57106fabefdf865470
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "openstack overcloud network provision network_data_v2.yaml -o deployed.yaml", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "User interaction required, cannot confirm.\nWill not overwrite existing file: deployed.yaml"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["setsid", "-w", "gpg", "--homedir", "/home/ci/project/g", "--no-tty", "-c", "m.c"], "msg": "non-zero return code", "rc": 2, "stderr": "gpg: keybox '/home/ci/project/g/pubring.kbx' created\ngpg: problem with the agent: Inappropriate ioctl for device\ngpg: error creating passphrase: Operation cancelled\ngpg: symmetric encryption of 'm.c' failed: Operation cancelled", "stdout": ""}
  - source: shadow 816e02a2, src/su.c
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "su - deploy", "msg": "non-zero return code", "rc": 1, "stderr": "su: must be run from a terminal", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["python3", "-c", "import ctypes; ctypes.CDLL('libncursesw.so.6').initscr()"], "msg": "non-zero return code", "rc": 1, "stderr": "Error opening terminal: unknown.", "stdout": ""}
  - reported: https://github.com/kairen/kubeadm-ansible/issues/33
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm reset", "msg": "non-zero return code", "rc": 1, "stderr": "Aborted reset operation", "stdout": "[reset] are you sure you want to proceed? [y/N]: "}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "top -n1", "msg": "non-zero return code", "rc": 1, "stderr": "top: failed tty get", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "env -u TERM clear", "msg": "non-zero return code", "rc": 1, "stderr": "TERM environment variable not set.", "stdout": ""}
  - source: tmux 3.3a, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tmux new -s app", "msg": "non-zero return code", "rc": 1, "stderr": "open terminal failed: not a terminal", "stdout": ""}
  - source: rustup 0878429a, rustup-init.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sh rustup-init.sh", "msg": "non-zero return code", "rc": 1, "stderr": "rustup: Unable to run interactively. Run with -y to accept defaults, --help for additional options", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "TERM=dumb git commit --allow-empty", "msg": "non-zero return code", "rc": 1, "stderr": "error: Terminal is dumb, but EDITOR unset\nPlease supply the message using either -m or -F option.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl genpkey -algorithm ed25519 -aes256 -out site.key", "msg": "non-zero return code", "rc": 1, "stderr": "Enter PEM pass phrase:\nError writing key\n4097B41D387F0000:error:1400006B:UI routines:UI_process:processing error:../crypto/ui/ui_lib.c:573:while reading strings\n4097B41D387F0000:error:0480006D:PEM routines:PEM_def_callback:problems getting password:../crypto/pem/pem_lib.c:62:\n4097B41D387F0000:error:07880109:common libcrypto routines:do_ui_passphrase:interrupted or cancelled:../crypto/passphrase.c:184:\n4097B41D387F0000:error:1C80009F:Provider routines:p8info_to_encp8:unable to get passphrase:../providers/implementations/encode_decode/encode_key2any.c:115:", "stdout": ""}
  - source: Laravel 8.83.26, Illuminate/Console/ConfirmableTrait.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "php artisan migrate", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "*     Application In Production!     *\n\nCommand Canceled!"}
  - source: Easy-RSA 3.1.0, easyrsa
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./easyrsa init-pki", "msg": "non-zero return code", "rc": 9, "stderr": "", "stdout": "Aborting without confirmation."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -new -key site.key", "msg": "non-zero return code", "rc": 1, "stderr": "You are about to be asked to enter information that will be incorporated\ninto your certificate request.\nWhat you are about to enter is what is called a Distinguished Name or a DN.\nThere are quite a few fields but you can leave some blank\nFor some fields there will be a default value,\nIf you enter '.', the field will be left blank.\n-----\nCountry Name (2 letter code) [AU]:Error making certificate request", "stdout": ""}
  - source: mdadm 4.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mdadm --create /dev/md0 -l 1 -n 2 /dev/sdb /dev/sdc", "msg": "non-zero return code", "rc": 1, "stderr": "Continue creating array? mdadm: create aborted.", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "/srv/w/bad.pem"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "/srv/w/bad.pem already exists.\nOverwrite (y/n)? "}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "stty size; su nobody -s /bin/sh -c 'mkdir /opt/app'", "delta": "0:00:00.054190", "end": "2026-12-25 21:19:48.701862", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:19:48.647672", "stderr": "stty: 'standard input': Inappropriate ioctl for device\nmkdir: cannot create directory ‘/opt/app’: Permission denied", "stderr_lines": ["stty: 'standard input': Inappropriate ioctl for device", "mkdir: cannot create directory ‘/opt/app’: Permission denied"], "stdout": "", "stdout_lines": []}
  - like: postgresql-extension-missing
