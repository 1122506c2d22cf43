schema: 1
id: npm-permission-denied
title: npm may not write to its install folder or cache
confidence: medium
modules: [npm]
match:
  pattern:
    - 'npm (?:ERR!|error) code EACCES'
    - 'npm (?:ERR!|error) Error: EACCES'
values:
  dir: {pattern: 'npm (?:ERR!|error) path (\S+)'}
cause: >-
  npm on %{host} could not write to %{dir|its folder}. A global install needs root, and a project or
  ~/.npm that root once wrote to is closed to its owner.
fix:
  - do: 'For a global install, run the task as root:'
    yaml: |
      become: true
  - do: >-
      For a project, run as its owner and give that user back the project folder and ~/.npm. With
      npm 6 or older as root, add `unsafe_perm: true`.
causes:
  - when: {pattern: 'cache folder contains root-owned files|path /(?:home|Users)/[^/\s]+/\.npm\b'}
    confidence: medium
    cause: The npm cache of the task's user on %{host} holds files that belong to root, left by an earlier `sudo npm`.
    fix:
      - do: Give ~/.npm back to that user (`chown -R`), and run npm only as that user from then on.
  - when: {pattern: 'EACCES.{0,60}(?:''/root/|node-gyp|node_modules/\S+/(?:build|vendor)\b)'}
    confidence: medium
    cause: An install script on %{host} was denied a folder. Run as root, npm 6 and older start such scripts as `nobody`.
    fix:
      - do: 'Set `unsafe_perm: true` on the task (`--unsafe-perm` in a command), or run it as the project''s owner.'
  - when: {value: {dir: '^/(?:home|Users|srv|var/www|opt/[^h])'}}
    confidence: medium
    cause: npm on %{host} could not write to %{dir}, which belongs to another user than the task's, often to root after an earlier `become`.
    fix:
      - do: Give the folder to the user who should own it, and run the task as that user with `become_user`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/npm.py
  - https://github.com/ansible/ansible/issues/29255
examples:
  - reported: https://github.com/geerlingguy/ansible-role-nodejs/issues/24
    log: |
      npm ERR! path /usr/lib/node_modules
      npm ERR! code EACCES
      npm ERR! errno -13
  - recorded: ansible-core 2.14.18, npm 11.19.1
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "runuser -u deploy -- npm install -g --offline /srv/tool", "delta": "0:00:08.390008", "end": "2026-12-31 00:36:55.141400", "msg": "non-zero return code", "rc": 243, "start": "2026-12-31 00:36:46.751392", "stderr": "npm error code EACCES\nnpm error syscall symlink\nnpm error path ../../../srv/tool\nnpm error dest /usr/lib/node_modules/tool\nnpm error errno -13\nnpm error Error: EACCES: permission denied, symlink '../../../srv/tool' -> '/usr/lib/node_modules/tool'\nnpm error     at async symlink (node:internal/fs/promises:997:10)\nnpm error     at async /usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:699:7\nnpm error     at async Promise.allSettled (index 0)\nnpm error     at async #reifyPackages (/usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:353:11)\nnpm error     at async Arborist.reify (/usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:139:7)\nnpm error     at async Install.exec (/usr/lib/node_modules/npm/lib/commands/install.js:158:5)\nnpm error     at async Npm.exec (/usr/lib/node_modules/npm/lib/npm.js:193:9)\nnpm error     at async module.exports (/usr/lib/node_modules/npm/lib/cli/entry.js:67:5) {\nnpm error   errno: -13,\nnpm error   code: 'EACCES',\nnpm error   syscall: 'symlink',\nnpm error   path: '../../../srv/tool',\nnpm error   dest: '/usr/lib/node_modules/tool'\nnpm error }\nnpm error\nnpm error The operation was rejected by your operating system.\nnpm error It is likely you do not have the permissions to access this file as the current user\nnpm error\nnpm error If you believe this might be a permissions issue, please double-check the permissions of the file and its containing directories, or try running the command again as root/Administrator.\nnpm error A complete log of this run can be found in: /home/deploy/.npm/_logs/2026-12-31T00_36_48_715Z-debug-0.log", "stderr_lines": ["npm error code EACCES", "npm error syscall symlink", "npm error path ../../../srv/tool", "npm error dest /usr/lib/node_modules/tool", "npm error errno -13", "npm error Error: EACCES: permission denied, symlink '../../../srv/tool' -> '/usr/lib/node_modules/tool'", "npm error     at async symlink (node:internal/fs/promises:997:10)", "npm error     at async /usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:699:7", "npm error     at async Promise.allSettled (index 0)", "npm error     at async #reifyPackages (/usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:353:11)", "npm error     at async Arborist.reify (/usr/lib/node_modules/npm/node_modules/@npmcli/arborist/lib/arborist/reify.js:139:7)", "npm error     at async Install.exec (/usr/lib/node_modules/npm/lib/commands/install.js:158:5)", "npm error     at async Npm.exec (/usr/lib/node_modules/npm/lib/npm.js:193:9)", "npm error     at async module.exports (/usr/lib/node_modules/npm/lib/cli/entry.js:67:5) {", "npm error   errno: -13,", "npm error   code: 'EACCES',", "npm error   syscall: 'symlink',", "npm error   path: '../../../srv/tool',", "npm error   dest: '/usr/lib/node_modules/tool'", "npm error }", "npm error", "npm error The operation was rejected by your operating system.", "npm error It is likely you do not have the permissions to access this file as the current user", "npm error", "npm error If you believe this might be a permissions issue, please double-check the permissions of the file and its containing directories, or try running the command again as root/Administrator.", "npm error A complete log of this run can be found in: /home/deploy/.npm/_logs/2026-12-31T00_36_48_715Z-debug-0.log"], "stdout": "", "stdout_lines": []}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code EACCES\nnpm error Your cache folder contains root-owned files, due to a bug in previous versions of npm which has since been addressed."}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error Error: EACCES: permission denied, mkdir '/root/.node-gyp'"}
  - source: npm 11.19.1, lib/utils/error-message.js
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "npm ci", "msg": "non-zero return code", "rc": 1, "stderr": "npm error code EACCES\nnpm error path /srv/shop/node_modules"}
near_misses:
  - like: permission-denied
