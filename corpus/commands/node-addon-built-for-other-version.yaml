schema: 1
id: node-addon-built-for-other-version
title: A native Node.js module was built for another Node.js
confidence: high
match:
  pattern: 'NODE_MODULE_VERSION \d+\. This version of Node\.js requires'
cause: >-
  A compiled module in node_modules was built with another major version of Node.js than the task runs on %{host}. Node.js was
  upgraded since, or the install used another one.
fix:
  - do: Run `npm rebuild` or `npm ci` in the project, with the same user and `PATH` as this task.
references:
  - https://docs.npmjs.com/cli/commands/npm-rebuild
examples:
  - source: Node.js 20.20.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "node migrate.js", "msg": "non-zero return code", "rc": 1, "stderr": "NODE_MODULE_VERSION 108. This version of Node.js requires\nNODE_MODULE_VERSION 115. Please try re-compiling or re-installing", "stdout": ""}
near_misses:
  - like: build-tool-too-old
