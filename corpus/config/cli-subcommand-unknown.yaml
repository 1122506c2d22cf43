schema: 1
id: cli-subcommand-unknown
title: The Ansible command does not have that subcommand
confidence: high
match:
  pattern: '^(?P<program>ansible-[a-z]+(?: [a-z]+)?): error: argument \S+: invalid choice: u?''(?P<word>[^'']+)'''
values:
  known: {pattern: '\(choose from ([^)]+)\)'}
  choices: {jq: '$known | gsub("''"; "")'}
  meant: {nearest: word, among: choices}
cause: >-
  `%{program}` has no `%{word}`%{?known:; it takes %{known}}. If it is spelled as in the instructions, this
  Ansible is older than they are: `collection list`, for one, needs 2.10.
fix:
  - do: 'Check which Ansible runs, and upgrade it if it is old:'
    run: ansible --version
causes:
  - when: {value: {meant: '.'}}
    confidence: medium
    cause: '`%{program}` has no `%{word}`, which looks like a misspelling of `%{meant}`.'
    fix:
      - do: Write `%{meant}`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/galaxy.py
  - https://github.com/ansible-collections/amazon.aws/issues/1291
examples:
  - reported: https://github.com/ansible-collections/amazon.aws/issues/1291
    log: |
      ansible-galaxy collection: error: argument COLLECTION_ACTION: invalid choice: u'list' (choose from 'init', 'build', 'publish', 'install')
  - recorded: ansible-core 2.14.18
    log: |
      ansible-vault: error: argument action: invalid choice: 'encrypt-string' (choose from 'create', 'decrypt', 'edit', 'view', 'encrypt', 'encrypt_string', 'rekey')
near_misses:
  - like: command-option-unknown
