schema: 1
id: module-name-has-hyphen
title: A module's full name has a hyphen
confidence: medium
match:
  pattern: 'couldn.t resolve module/action ''(?P<name>\w+\.\w+\.\w+-[\w-]+)'''
values:
  underscored: {jq: '$name | gsub("-"; "_")'}
cause: '`%{name}` has a hyphen, and the modules of a collection have underscores in their names.'
fix:
  - do: 'Write `%{underscored}`. To check that it exists:'
    run: ansible-doc %{underscored}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.systemd-service'. This often indicates a misspelling, missing collection, or incorrect module path.
near_misses:
  - like: module-prefix-doubled
