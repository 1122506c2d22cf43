schema: 1
id: node-project-path-missing
title: An npm or yarn task names no project
modules: [npm, yarn]
match:
  pattern:
    - 'path must be specified when not using global'
    - 'Package\.json does not exist in provided path'
cause: The task says neither which project to install into nor that the package is global.
fix:
  - do: 'Add `global: true` for a command-line tool, or `path` with the project''s folder.'
causes:
  - when: {pattern: 'Package\.json does not'}
    confidence: medium
    cause: The folder in `path` has no package.json on %{host}.
    fix:
      - do: Point `path` at the folder that holds it, after the task that puts the code there.
references:
  - https://github.com/ansible-collections/community.general/blob/6.6.2/plugins/modules/npm.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/yarn.py
examples:
  - source: community.general 6.6.2, plugins/modules/npm.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "path must be specified when not using global"}
  - source: community.general 12.4.0, plugins/modules/yarn.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Package.json does not exist in provided path."}
near_misses:
  - like: npm-failed
