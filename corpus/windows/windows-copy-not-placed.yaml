schema: 1
id: windows-copy-not-placed
title: win_copy did not find its file at the destination afterwards
confidence: medium
modules: [win_copy, win_template]
match:
  pattern: 'did not match dest_checksum.{0,60}Failed to place file .+? in (?P<dest>.+)'
values:
  variable: {pattern: '(\$\{?env:\w+\}?|%\w+%)', in: dest}
cause: >-
  After the copy, `%{dest}` is missing or differs from the source. %{?variable:This old win_copy
  does not expand the environment variable `%{variable}` in `dest`.}%{!variable:Its folder may not
  exist, or the file is locked or not writable for this user.}
fix:
  - do: 'Give `dest` as a literal path, or take the folder from the gathered facts:'
    if: variable
    yaml: |
      dest: '{{ ansible_env.TEMP }}\app.zip'
  - do: Create the folder first with `win_file`, and stop whatever holds the file open.
  - do: Upgrade Ansible; later versions of win_copy report the reason.
references:
  - https://github.com/ansible/ansible-modules-core/blob/00911a75ad6635834b6d28eef41f197b2f73c381/windows/win_copy.ps1
examples:
  - source: ansible-modules-core at 00911a75ad, windows/win_copy.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "src checksum da39a3ee5e6b4b0d3255bfef95601890afd80709 did not match dest_checksum 1  Failed to place file app.zip in C:\\app\\app.zip"}
near_misses:
  - source: ansible.windows 3.3.0, plugins/modules/win_get_url.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "The checksum for https://example.com/app.zip did not match 'a97e6837', it was 'da39a3ee'"}
