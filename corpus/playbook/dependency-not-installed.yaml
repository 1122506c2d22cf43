schema: 1
id: dependency-not-installed
title: A library or program that the task needs is not installed
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\b(?:module|plugin|lookup|filter) (?:requires|needs) (?:the )?[''"`]?(?-i:[a-z])[\w.-]+[''"`]?(?:\.?$| (?:python |library|package|module|to be installed)))'
    - '(?P<said>\b(?:required|needed) (?:for|by|to use) this (?:module|plugin|lookup|filter)|\b(?:python )?(?:module|library|package|binary|executable) is required\b|\brequires (?:the )?\S+ (?:command|binary|executable)\b)'
    - '(?P<said>\b(?:must|needs to|has to) be installed\b|\b(?:is|are) not installed\b|\bplease install\b|\bnot (?:seem|appear) to (?:be|have [\w -]+) installed)'
    - '(?P<said>\b(?:could not|cannot|unable to|failed to) import (?:the )?\S+ (?:python )?(?:module|library|libraries|package)|\berror importing (?:the )?(?:module|library))'
    - '(?P<said>\b(?:command|executable|binary|tool) (?:\S+ )?(?:was |is )?not (?:found|installed) in (?:the |your )?\$?path|\bunable to (?:find|locate) (?:the )?\S+ (?:binary|executable|command)\b)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # The thing is what the task works on, or is there in another version.
  - pattern: '>= ?\d|\d or (?:higher|later|newer)|\b(?:cannot|unable to|failed to|could not) (?:remove|uninstall|upgrade)|so not removed'
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: >-
  Something that the task depends on is not installed where it looks: "%{line}".
fix:
  - do: Install it in an earlier task, on the machine that the message is about; a lookup or filter needs it on the controller.
  - do: >-
      If it is installed, the task does not see it. A Python library must import in the task's own interpreter
      (`ansible_python_interpreter`), and a program must be on the task's `PATH`.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: community.general 12.4.0, plugins/lookup/lmdb_kv.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Can't LOOKUP(lmdb_kv): this module requires lmdb to be installed"}
  - source: community.general 12.4.0, plugins/connection/chroot.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "chroot connection requires dd command in the chroot"}
  - source: community.general 12.4.0, plugins/test/fqdn_valid.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Python package fqdn must be installed to use this test."}
  - source: community.general 12.4.0, plugins/filter/crc32.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to import zlib module"}
  - source: community.general 12.4.0, plugins/lookup/onepassword.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to locate 'app01' command line tool"}
  - reported: https://github.com/networktocode/ntc-ansible/issues/206
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "This module requires netmiko."}
near_misses:
  - source: community.windows 3.1.0, plugins/modules/win_zip.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": ".NET Framework 4.5 or later version needs to be installed."}
