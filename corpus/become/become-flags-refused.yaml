schema: 1
id: become-flags-refused
title: The become program was given flags that it does not have
confidence: medium
match:
  pattern: '^(?:/\S*/)?(?P<program>su|doas|pbrun|dzdo): (?:invalid|illegal|unrecognized|unknown) option(?: --)? \W?(?P<flag>[\w-]+)'
  jq: 'has("cmd") | not'
cause: >-
  Ansible started `%{program}` on %{host} with the option `%{flag}`, which it does not have. `become_exe` or `become_flags`
  does not fit `become_method`; sudo's flags are `-H -S -n`, and `su` and `doas` take others.
fix:
  - do: >-
      Set `become_method` to the program that you mean, and remove `become_exe` and `become_flags` from the play, the
      inventory and ansible.cfg.
  - do: 'To see which of them ansible.cfg and the environment set:'
    run: ansible-config dump --only-changed -t all
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_privilege_escalation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "su: invalid option -- 'H'\nTry 'su --help' for more information.\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Premature end of stream waiting for become success.\n>>> Standard Error\nsu: invalid option -- 'H'\nTry 'su --help' for more information."}
near_misses:
  - like: sudo-failed
