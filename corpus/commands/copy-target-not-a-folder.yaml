schema: 1
id: copy-target-not-a-folder
title: cp or mv needs a folder as its target
confidence: medium
match:
  pattern:
    - '\b(?:cp|mv): target [`''‘]?(?P<target>[^''’]+)[''’]?(?: is not a directory|: Not a directory)'
    - '\bcp: cannot create regular file [`''‘](?P<target>[^''’]+/)[''’]: Not a directory'
    - '\b(?:cp|mv): cannot overwrite non-directory [`''‘](?P<target>[^''’]+)'
cause: >-
  The command needs `%{target}` to be a folder, and on %{host} it is none. Most often it has not been created; otherwise an
  unquoted space or a wildcard turned one source into several.
fix:
  - do: Create the folder first with `ansible.builtin.file`, after moving aside any file of that name, and quote paths that have spaces.
causes:
  - when: {text: cannot overwrite non-directory}
    cause: The source is a folder, and `%{target}` on %{host} is a file or a link, which a folder cannot replace.
    fix:
      - do: Correct the target, or move that file or link aside first.
references:
  - https://www.gnu.org/software/coreutils/manual/html_node/cp-invocation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cp data/x data/x notes", "msg": "non-zero return code", "rc": 1, "stderr": "cp: target 'notes': Not a directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cp notes backup/", "msg": "non-zero return code", "rc": 1, "stderr": "cp: cannot create regular file 'backup/': Not a directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cp -r data notes", "msg": "non-zero return code", "rc": 1, "stderr": "cp: cannot overwrite non-directory 'notes' with directory 'data'", "stdout": ""}
near_misses:
  - like: cp-needs-recursive
