schema: 1
id: patch-does-not-apply
title: A patch does not fit the file
confidence: medium
modules: [patch, command]
match:
  pattern:
    - '\d+ out of \d+ hunks? (?:FAILED|ignored)'
    - 'can''t find file to patch'
    - 'patch does not apply'
    - 'Reversed \(or previously applied\) patch detected'
cause: >-
  The file on the host is not the one that the patch was made for, most often because it is another version.
fix:
  - do: Pin the software to the version that the patch is for, or make the patch again.
  - do: 'Try it by hand to see the hunks that fail:'
    run: patch --dry-run -p1 -d FOLDER <PATCH
causes:
  - when: {pattern: 'Reversed \(or previously applied\)'}
    cause: The file on %{host} has this patch already, from an earlier run or a newer release.
    fix:
      - do: >-
          Use `ansible.posix.patch`, which skips an applied patch, or drop the patch if the release includes it.
  - when: {pattern: 'can''t find file to patch'}
    confidence: medium
    cause: >-
      The paths in the patch lead to no file on %{host}. Most often `strip` removes the wrong number of path
      parts.
    fix:
      - do: 'Set `strip: 1` (`-p1`) for a patch from git, and `basedir` to the top of the source tree.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/patch.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: PatchError: 1 out of 1 hunk FAILED
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "1 out of 1 hunk FAILED\n"}
  - recorded: patch 2.7.6
    log: |
      patching file f
      Reversed (or previously applied) patch detected!  Skipping patch.
      1 out of 1 hunk ignored -- saving rejects to file f.rej
  - recorded: patch 2.7.6
    log: |
      can't find file to patch at input line 3
      Perhaps you used the wrong -p or --strip option?
  - recorded: git 2.39.5
    log: |
      error: patch failed: f:1
      error: f: patch does not apply
near_misses:
  - like: git-path-not-tracked
