schema: 1
id: tar-arguments-misplaced
title: tar's options are in the wrong order or form
confidence: high
match:
  pattern:
    - 'tar(?: \(child\))?: (?P<letter>[zjJv]{1,2}): Cannot open: No such file'
    - 'tar: (?P<late>The following options were used after) '
    - 'tar(?: \(child\))?: Cannot connect to (?P<colon>\S+): resolve failed'
    - 'tar: Archive is compressed\. Use (?P<needed>-\S+) option'
cause: The archive's name must follow `-f` at once, so tar took the next letter of the options, `%{letter|}`, for that name.
fix:
  - do: Put `f` last, as in `tar -xzf ARCHIVE`, or use `ansible.builtin.unarchive`.
causes:
  - when: {value: {late: .}}
    cause: Options such as `--exclude` and `-C` affect only the paths after them, and here they stand last.
    fix:
      - do: Move them in front of the paths to pack.
  - when: {value: {colon: '^(?:https?|ftp)$'}}
    title: tar was given a URL
    cause: tar does not download, and took `%{colon}` for the name of a remote host.
    fix:
      - do: 'Use `ansible.builtin.unarchive` with the address in `src` and `remote_src: true`, or download the file first.'
  - when: {value: {colon: .}}
    cause: The archive's name has a colon, as a time of day does, so tar took `%{colon}` for a remote host.
    fix:
      - do: Leave colons out of the name, or add `--force-local`.
  - when: {value: {needed: .}}
    cause: tar does not detect the compression of an archive that comes through a pipe.
    fix:
      - do: Add `%{needed}` to tar's options.
references:
  - https://www.gnu.org/software/tar/manual/tar.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "tar -xfz app.tgz", "msg": "non-zero return code", "rc": 2, "stderr": "tar: z: Cannot open: No such file or directory\ntar: Error is not recoverable: exiting now", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "tar czf app.tgz data --exclude=x", "msg": "non-zero return code", "rc": 2, "stderr": "tar: The following options were used after any non-optional arguments in archive create or update mode.  These options are positional and affect only arguments that follow them.  Please, rearrange them properly.\ntar: --exclude ‘x’ has no effect\ntar: Exiting with failure status due to previous errors", "stdout": ""}
  - source: GNU tar 1.34, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tar czf backup-12:30.tgz data", "msg": "non-zero return code", "rc": 2, "stderr": "tar (child): Cannot connect to backup-12: resolve failed", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cat app.tgz | tar x", "msg": "non-zero return code", "rc": 2, "stderr": "tar: Archive is compressed. Use -z option\ntar: Error is not recoverable: exiting now", "stdout": ""}
  - source: GNU tar 1.34, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tar xzf https://example.com/app.tgz", "msg": "non-zero return code", "rc": 2, "stderr": "tar (child): Cannot connect to https: resolve failed", "stdout": ""}
near_misses:
  - like: archive-member-missing
