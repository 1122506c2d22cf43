schema: 1
id: cli-unknown-argument
title: The Ansible command does not know an argument
confidence: high
match:
  pattern: '^(?P<program>ansible(?:-[a-z]+)?): error: (?:unrecognized arguments|no such option|ambiguous option): (?P<word>\S+)'
values:
  # ansible-galaxy and the like never had the sudo options.
  run_word: {pattern: '^ansible(?:-playbook|-pull|-console)?: error: [a-z ]+: (\S+)'}
  instead: {of: run_word, table: {--sudo: --become, -s: --become, --su: --become --become-method su, --ask-sudo-pass: --ask-become-pass, --ask-su-pass: --ask-become-pass, --sudo-user: --become-user, -U: --become-user}}
  upgrade: {pattern: '^ansible-galaxy: error: [a-z ]+: (--upgrade|-U)(?: |$)'}
cause: >-
  `%{program}` does not take `%{word}`. %{?instead:That option was removed with the old sudo
  syntax.}%{!instead:It is mistyped or belongs to another command or version, or it is part of a
  value that the shell split at a space.}
fix:
  - do: Use `%{instead}`.
    if: instead
  - do: Use `--force`, or upgrade Ansible; `--upgrade` came with ansible-core 2.11, for collections only.
    if: upgrade
  - do: 'Quote values that hold spaces, use plain hyphens, and keep the playbooks'' names together:'
    code: ansible-playbook -i hosts site.yml -e "a=1 b=2"
  - do: 'List what this version takes:'
    run: '%{program} --help'
causes:
  - when: {value: {program: '^ansible$', word: '\.ya?ml$'}}
    confidence: medium
    title: A playbook was given to ansible
    cause: '`ansible` runs a single module and takes no playbook, so it refused `%{word}`.'
    fix:
      - do: 'Use `ansible-playbook`, with `--limit` to choose hosts:'
        run: ansible-playbook -i INVENTORY %{word}
      - do: If the file is an inventory, put `-i` before it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/arguments/option_helpers.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: --sudo
  - recorded: ansible-core 2.20.3
    log: |
      ansible-galaxy: error: unrecognized arguments: -U
  - recorded: ansible-core 2.14.18
    log: |
      ansible: error: unrecognized arguments: web.yml
near_misses:
  - like: cli-argument-missing
