schema: 1
id: sshd-config-invalid
title: sshd refuses its configuration
level: family
confidence: medium
match:
  pattern: '(?P<file>/etc/ssh/sshd_config\S*?):? line (?P<line>\d+): (?P<problem>(?:Bad configuration option|Bad SSH2|unsupported option|missing argument|Directive ).*?)\.?$'
cause: >-
  sshd on %{host} refuses line %{line} of %{file}: "%{problem}". Most often the option or algorithm is for another OpenSSH version; otherwise it is misspelt,
  or has `True` or `False` for `yes` or `no`.
fix:
  - do: Correct or remove that line through its template or variable. Keep a session open meanwhile, because sshd will not start again until then.
  - do: 'Give the task that writes the file `validate: /usr/sbin/sshd -t -f %s`.'
causes:
  - when: {text: not allowed within a Match block}
    title: A global sshd setting stands after a Match line
    cause: Line %{line} of %{file} on %{host} stands after a `Match` line, and such a block runs to the end of the file.
    fix:
      - do: 'Move it above the first `Match` line, as with `insertbefore: ^Match` and `firstmatch: true`, before sshd is restarted.'
references:
  - https://man.openbsd.org/sshd_config
examples:
  - source: openssh-server 9.2p1, sbin/sshd
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sshd -t", "msg": "non-zero return code", "rc": 255, "stderr": "/etc/ssh/sshd_config: line 5: Bad configuration option: RequiredRSASize"}
  - source: openssh-server 9.2p1, sbin/sshd
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "sshd -t", "msg": "non-zero return code", "rc": 255, "stderr": "/etc/ssh/sshd_config line 130: Directive 'Port' is not allowed within a Match block"}
near_misses:
  - like: sshd-runtime-directory-missing
