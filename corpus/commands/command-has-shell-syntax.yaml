schema: 1
id: command-has-shell-syntax
title: Shell syntax reached a program as part of its arguments
confidence: medium
modules: [ansible.builtin.command]
match:
  pattern:
    - 'non-zero return code'
    - '^rc: [1-9]'
  # Each is a whole word that quotes would hardly have kept together: a redirection, a pipe, a list or half a substitution.
  jq: &finds_word >-
    (.stderr // "" | tostring) as $said | .cmd | arrays
    | select(.[0] | test("(^|/)(ssh|su|sudo|eval|watch|sed|awk|[ef]?grep|find)$") | not)
    | select(any(IN("|", "||", "&&", ">", ">>", "<", "2>&1", "2>/dev/null", ">/dev/null")) | not)
    | first((.[1:-1][] | select(test("^[\\w./~-]+;$"))),
    (.[1:][] | select(. as $word | test("^[12&]?>>?[/~][\\w./-]+$|^\\|[a-z]+$|^&$|^[\\w./=-]*(\\$\\(|`)[a-z_]+$")
    or (test("^[\\w./-]+\\|(grep|wc|awk|sed|head|tail|cut|sort|tee|xargs|bash|sh)$") and ($said | contains($word))))))
values:
  word: {jq: *finds_word}
  program: {jq: '.cmd[0]'}
cause: '`command` runs no shell, so `%{word}` and the words after it went to `%{program}` as plain arguments.'
fix:
  - do: Change the task's module from `command` to `ansible.builtin.shell`, and pass variables through the `quote` filter.
    unless: &background {value: {word: '^&$'}}
  - do: 'Remove the `&`, and start the program in the background with `async` and `poll: 0`, or as a service.'
    when: *background
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/command_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["mkdir", "/srv/app/q;", "ls", "-l", "/srv/app/q"], "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: invalid option -- 'l'\nTry 'mkdir --help' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["cat", "/srv/app/f", ">/srv/app/o2"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: '>/srv/app/o2': No such file or directory", "stdout": "H0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["sleep", "1", "&"], "msg": "non-zero return code", "rc": 1, "stderr": "sleep: invalid time interval ‘&’\nTry 'sleep --help' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ls", "/srv/app|wc", "-l"], "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '/srv/app|wc': No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ls", "/srv/app", "|grep", "a"], "msg": "non-zero return code", "rc": 2, "stderr": "ls: cannot access '|grep': No such file or directory\nls: cannot access 'a': No such file or directory", "stdout": "/srv/app:\nbad.tar.gz\nbad.xml\nbad.zip\nbin.dat\nc2\nclone\nclosed\nd\ndangling\ne\nf\nlnk\nnoexec.sh\nnonempty\nnosheb.sh\nnowhere\nns.xml\no\nok.tgz\none\none.gz\nplain\npriv\nrepo\nro"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ls", "/lib/modules/$(uname", "-r)"], "msg": "non-zero return code", "rc": 2, "stderr": "ls: invalid option -- ')'\nTry 'ls --help' for more information.", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["grep", "-E", "a|b", "/srv/app/nope"], "msg": "non-zero return code", "rc": 2, "stderr": "grep: /srv/app/nope: No such file or directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["sh", "-c", "cd /tmp; false"], "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": ""}
  - like: command-needs-shell
