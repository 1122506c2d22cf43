schema: 1
id: cli-option-misused
title: An option clashes with another, or has the wrong value
confidence: medium
match:
  pattern:
    - '^(?P<program>ansible(?:-[a-z]+)?)[a-z ]*: error: argument (?P<option>\S+): not allowed with argument (?P<other>\S+)'
    - '^(?P<program>ansible(?:-[a-z]+)?)[a-z ]*: error: argument (?P<option>\S+): invalid int value: ''(?P<given>[^'']*)'''
    - '^(?P<program>ansible(?:-[a-z]+)?)[a-z ]*: error: argument (?P<option>\S+): ignored explicit argument'
cause: '`%{option}` is a switch, and was given a value.'
fix:
  - do: Give it alone. If a longer option was meant, write it with two hyphens.
  - do: >-
      To pass a password without a prompt, use `--become-password-file`, `--connection-password-file` or
      `--vault-password-file`.
    when: {text: --ask-}
causes:
  - when: {value: {other: '.'}}
    cause: '`%{program}` takes `%{option}` or `%{other}`, not both.'
    fix:
      - do: Remove one of them.
      - do: To give several vault passwords, repeat `--vault-id`, with `@prompt` for one that you type.
        when: {text: --vault-pass}
  - when: {pattern: 'invalid int value'}
    cause: >-
      `%{option}` takes a whole number, and got `%{given|}`. Its value is missing, so that it took the next word, or
      comes from an empty variable.
    fix:
      - do: Put a number after it. A playbook's name needs no option before it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/arguments/option_helpers.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: argument --vault-password-file/--vault-pass-file: not allowed with argument --ask-vault-password/--ask-vault-pass
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: argument -f/--forks: invalid int value: 'site.yml'
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: argument -K/--ask-become-pass: ignored explicit argument 'word'
near_misses:
  - like: cli-argument-missing
