schema: 1
id: doas-needs-password
title: 'doas wants a password'
confidence: medium
match:
  pattern: 'doas: (?:Authentication required|a tty is required)'
cause: 'doas on %{host} wants the login user''s password, and Ansible has none or has no terminal to give it on.'
fix:
  - do: 'Pass `--ask-become-pass`, with `ansible_pipelining: false` so that there is a terminal.'
  - do: 'For unattended runs, let the user become root without a password, in doas.conf:'
    code: |
      permit nopass USER
references:
  - https://github.com/Duncaen/OpenDoas
examples:
  - source: OpenDoas 9a25a6d, doas.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "doas: Authentication required\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
near_misses:
  - like: become-password-refused
