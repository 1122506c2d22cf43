schema: 1
id: yaml-key-repeated
title: A YAML key is repeated, and only the last counts
level: wrapper
confidence: medium
match:
  pattern:
    - '\A\[WARNING\]: While constructing a mapping from(?s:.{0,300})found a duplicate dict key \((?P<key>[^)]+)\)\. Using last defined value only\.\s*\z'
    - '\A\[WARNING\]: Found duplicate mapping key ''(?P<key>[^'']+)''(?s:.*)Using last defined value only\.\s*\z'
cause: >-
  `%{key}` stands twice in one mapping, so all that is under the first is silently dropped. In a playbook, the dash that
  starts the next task or play is usually missing.
fix:
  - do: >-
      Start each task and play with its own `- `, or merge the two `%{key}` entries. Several conditions go in one
      `when`, as a list.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/yaml/constructor.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: While constructing a mapping from
      /home/ci/project/site.yml, line 1, column 3, found a duplicate
      dict key (tasks). Using last defined value only.
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Found duplicate mapping key 'tasks'.
      Origin: /home/ci/project/site.yml:4:3

      2   gather_facts: false
      3   tasks: [ping: ]
      4   tasks: []
          ^ column 3

      Using last defined value only.
near_misses:
  - like: yaml-unexpected-colon
