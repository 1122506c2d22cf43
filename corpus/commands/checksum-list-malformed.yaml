schema: 1
id: checksum-list-malformed
title: A checksum command got no checksum
confidence: medium
match:
  pattern: 'sum: .{0,200}no properly formatted (?:\w+ )?checksum lines found'
cause: >-
  No line of the input has the form `HASH  FILE`. Most often the download or `grep` that gives it found nothing for this version;
  otherwise it is a bare hash, or one of another algorithm.
fix:
  - do: Look at that input, and correct its address or filter. For a bare hash, write `echo "HASH  FILE"`, with two spaces.
  - do: 'Or let `get_url` check the file, with `checksum: sha256:HASH`.'
references:
  - https://www.gnu.org/software/coreutils/manual/html_node/md5sum-invocation.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sha256sum -c notes", "msg": "non-zero return code", "rc": 1, "stderr": "sha256sum: notes: no properly formatted checksum lines found", "stdout": ""}
near_misses:
  - like: checksum-command-mismatch
