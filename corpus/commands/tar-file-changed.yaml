schema: 1
id: tar-file-changed
title: A file changed while tar read it
confidence: medium
retryable: true
match:
  pattern: 'tar: (?P<file>.{1,200}): file changed as we read it'
  value: {rc: '^1$'}
cause: >-
  `%{file}` changed while tar read it, so tar exited 1, though it wrote the archive. Something is still writing there,
  or the archive itself lies in the folder that is being packed.
fix:
  - do: Write the archive outside that folder, and stop the writer first or `--exclude` its files.
  - do: 'If a changing file such as a log does not matter, accept that code:'
    yaml: |
      register: result
      failed_when: result.rc > 1
references:
  - https://www.gnu.org/software/tar/manual/html_node/Synopsis.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "head -c 30000000 /dev/urandom > big; (for i in $(seq 60); do echo x >> big; sleep 0.02; done) & tar czf big.tgz big", "msg": "non-zero return code", "rc": 1, "stderr": "tar: big: file changed as we read it", "stdout": ""}
near_misses:
  - like: read-only-file-system
