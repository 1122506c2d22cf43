schema: 1
id: composer-command-has-arguments
title: The composer task has arguments in command
modules: [composer]
match:
  pattern: 'Use the ''arguments'' param for passing arguments with the ''command'''
cause: '`command` takes a single word, such as `require`, and this one holds a space.'
fix:
  - do: Keep the first word in `command`, and move the rest to `arguments`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/composer.py
examples:
  - source: community.general 12.4.0, plugins/modules/composer.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Use the 'arguments' param for passing arguments with the 'command'"}
near_misses:
  - like: composer-failed
