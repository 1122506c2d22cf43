schema: 1
id: svn-working-copy-unusable
title: The Subversion working copy is locked or of an older format
confidence: medium
match:
  text:
    - Run 'svn cleanup' to remove locks
    - Please see the 'svn upgrade' command
cause: The working copy on %{host} is locked. An earlier svn was interrupted, or another is still running there.
fix:
  - do: Once no svn is running, run `svn cleanup` in the working copy.
causes:
  - when: {text: svn upgrade}
    cause: The working copy on %{host} was made by an older Subversion than the one that now runs.
    fix:
      - do: Run `svn upgrade` in it once; older clients cannot use it afterwards.
references:
  - https://subversion.apache.org/faq.html
examples:
  - source: Subversion 1.14.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "svn update", "msg": "non-zero return code", "rc": 1, "stderr": "svn: E155004: Run 'svn cleanup' to remove locks (type 'svn help cleanup' for details)", "stdout": ""}
  - source: Subversion 1.14.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "svn update", "msg": "non-zero return code", "rc": 1, "stderr": "svn: E155036: Please see the 'svn upgrade' command", "stdout": ""}
near_misses:
  - like: svn-checkout-blocked
