schema: 1
id: rm-needs-recursive
title: rm was given a folder without -r
confidence: medium
modules: [ansible.builtin.command, ansible.builtin.shell]
match:
  pattern: '\brm: cannot remove [`''‘](?P<dir>[^''’]+)[''’]: Is a directory'
cause: '`%{dir}` is a folder, and `rm` removes one only with `-r`.'
fix:
  - do: 'If the folder and all in it should go, use `ansible.builtin.file` with `state: absent`, or `rm -r`.'
  - do: If only files should go, list them with `ansible.builtin.find`, and check that no variable in the path is empty.
references:
  - https://www.gnu.org/software/coreutils/manual/html_node/rm-invocation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["rm", "/srv/app/nonempty"], "msg": "non-zero return code", "rc": 1, "stderr": "rm: cannot remove '/srv/app/nonempty': Is a directory", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["rm", "/srv/app/nope"], "msg": "non-zero return code", "rc": 1, "stderr": "rm: cannot remove '/srv/app/nope': No such file or directory", "stdout": ""}
