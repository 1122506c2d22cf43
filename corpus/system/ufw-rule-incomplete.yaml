schema: 1
id: ufw-rule-incomplete
title: The parts of a ufw rule do not fit together
confidence: medium
modules: [ufw]
match:
  pattern:
    - 'ERROR: Need ''to'' or ''from'' clause'
    - '^(?:stderr: )?ERROR: Wrong number of arguments$'
    - 'ERROR: Mixed IP versions for ''from'' and ''to'''
    - 'ERROR: IPv6 support not enabled'
    - 'Command may disrupt existing ssh connections.{0,60}Aborted'
unless:
  # Other programs say that too.
  - {text: Wrong number of arguments, jq: '.cmd != null and (.cmd | tostring | contains("ufw") | not)'}
cause: ufw cannot read the rule that the task built. Most often a variable in it is empty, or holds a list or several words.
fix:
  - do: Find that value in the result's `commands` or `cmd`. Give each option one value, `loop` over a list, and use `default(omit)` for one that may be absent.
causes:
  - when: {text: Mixed IP versions}
    title: A ufw rule mixes IPv4 and IPv6
    cause: The rule's source and destination are of different IP versions.
    fix:
      - do: Write one rule for each version, or set one side to `any`.
  - when: {text: IPv6 support not enabled}
    title: ufw has IPv6 switched off
    cause: The rule has an IPv6 address, and ufw on %{host} runs without IPv6.
    fix:
      - do: Leave out the IPv6 addresses, or set `IPV6=yes` in /etc/default/ufw first and have IPv6 on in the kernel.
  - when: {text: may disrupt existing ssh}
    title: ufw asked for a confirmation
    cause: '`ufw enable` asks before it starts over an SSH connection, and a task cannot answer.'
    fix:
      - do: 'Allow the SSH port first, or you will be locked out. Then use `community.general.ufw` with `state: enabled`, or `ufw --force enable`.'
references:
  - https://manpages.debian.org/bookworm/ufw/ufw.8.en.html
examples:
  - source: ufw 0.36.2, ufw/parser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Need 'to' or 'from' clause"}
  - source: ufw 0.36.2, ufw/parser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Wrong number of arguments"}
  - source: ufw 0.36.2, ufw/parser.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: Mixed IP versions for 'from' and 'to'"}
  - source: ufw 0.36.2, ufw/frontend.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ERROR: IPv6 support not enabled"}
  - source: ufw 0.36.2, ufw/frontend.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ufw enable", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Command may disrupt existing ssh connections. Proceed with operation (y|n)? Aborted"}
near_misses:
  - like: ufw-rule-invalid
