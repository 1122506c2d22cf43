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
  option: {pattern: '^(--[\w-]+)', in: run_word}
  real_option:
    of: option
    table:
      --dry-run: '--check'
      --dryrun: '--check'
      --noop: '--check'
      --extra_vars: '--extra-vars'
      --vars: '--extra-vars'
      --var: '--extra-vars'
      --hosts: '--limit'
      --host: '--limit'
      --target: '--limit'
      --debug: '-vvv'
      --key: '--private-key'
      --ssh-key: '--private-key'
      --private_key: '--private-key'
      --identity: '--private-key'
      --become_user: '--become-user'
      --remote-user: '--user'
      --username: '--user'
      --syntax_check: '--syntax-check'
      --skip_tags: '--skip-tags'
      --ask-become-password: '--ask-become-pass'
      --ask-password: '--ask-pass'
      --password: '--ask-pass'
      --become-pass: '--ask-become-pass'
      --vault_password_file: '--vault-password-file'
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
  - when: {value: {real_option: '.'}}
    confidence: medium
    cause: '`%{program}` has no `%{option}`; the option for that is `%{real_option}`.'
    fix:
      - do: Write `%{real_option}`.
  - when: {value: {word: '^[–—−]'}}
    cause: >-
      `%{word}` starts with a typographic dash, as pasted from a web page or document, so `%{program}` did not take it
      for an option.
    fix:
      - do: Retype it with plain hyphens.
  - when: {value: {program: '^ansible-playbook$', word: '^(?:-m|-a|--args|--module-name)$'}}
    cause: '`%{word}` is an option of `ansible`, which runs one module. `ansible-playbook` takes only playbooks.'
    fix:
      - do: 'For a single module, write:'
        run: 'ansible all -i INVENTORY -m MODULE'
  - when: {value: {program: '^ansible-playbook$', word: '^--roles?(?:=|$)'}}
    cause: '`ansible-playbook` has no option that picks a role.'
    fix:
      - do: Tag the role in the playbook and pass `--tags`, or write a playbook that lists only that role.
  - when: {value: {program: '^ansible-playbook$', word: '^\w+=|^@'}}
    confidence: medium
    cause: >-
      `%{word}` stands alone on the command line. Each `-e` takes one word, so several variables need quotes or an `-e`
      each.
    fix:
      - do: 'Write:'
        code: |
          ansible-playbook site.yml -e "a=1 b=2" -e @vars.yml
  - when: {value: {program: '^ansible-playbook$', word: '\.ya?ml$'}}
    confidence: medium
    cause: >-
      `ansible-playbook` had already taken an earlier word for the playbook, so it refused `%{word}`. An option before
      it lacks its flag, or has a value with unquoted spaces.
    fix:
      - do: >-
          Put `-i` before the inventory and `-e` before variables, quote values that hold spaces, and keep the
          playbooks' names together.
  - when: {value: {program: '^ansible-galaxy$', word: '^--(?:no-cache|clear-response-cache|pre|timeout|offline)(?:=|$)'}}
    confidence: medium
    cause: >-
      This `ansible-galaxy` command has no `%{word}`. Either Ansible is older than the option, or the option is only for
      `collection install`.
    fix:
      - do: Use it with `ansible-galaxy collection install`, upgrade Ansible, or leave it out.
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
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: --dry-run
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: --role web
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: -m ping
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: b=2
  - recorded: ansible-core 2.14.18
    log: |
      ansible-playbook: error: unrecognized arguments: site.yml
near_misses:
  - like: cli-argument-missing
