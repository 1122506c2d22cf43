schema: 1
id: archive-member-missing
title: The archive has no member of that name
confidence: high
match:
  pattern: 'tar: (?P<member>.{1,200}?): Not found in archive'
missing: {file: member}
cause: >-
  The archive is readable but holds no `%{member}`. Names must match in full, with any top folder or
  leading `./`, and often change with the version.
fix:
  - do: 'List the members, and copy the exact name into `include` or the command:'
    run: tar tf ARCHIVE
causes:
  - when: {command: '[*?]', value: {member: '\.(?:tar|t[gbx]z2?|tar\.\w+)$'}}
    title: A wildcard matched several archives
    cause: >-
      The wildcard matched several archives, so tar took the second, `%{member}`, for a member of the
      first.
    fix:
      - do: Name one archive, or loop over them with one `tar` each.
  - when: {value: {member: '[*?]'}}
    cause: tar took the pattern `%{member}` as a literal name.
    fix:
      - do: Add `--wildcards`.
  - when: {value: {member: '^(?:/|\.$|~)'}, command: '\btar '}
    unless: {command: ' -C| --directory'}
    confidence: medium
    title: The destination was given without -C
    cause: tar took `%{member}` for a file to pick out of the archive. Most likely it is the destination, and `-C` is missing before it.
    fix:
      - do: Write `-C %{member}`, or use `ansible.builtin.unarchive` with it as `dest`.
      - do: If a member was meant, write its name as `tar tf` lists it, without the leading slash.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/srv/t.tgz\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: bin/x: Not found in archive\n/usr/bin/tar: Exiting with failure status due to previous errors\n\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of /srv/t.tgz or\n        /srv/t.tgz.zip, and cannot find /srv/t.tgz.ZIP, period.\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: bzip2: (stdin) is not a bzip2 file.\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): xz: Cannot exec: No such file or directory\ntar (child): Error is not recoverable: exiting now\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n"}
  - recorded: ansible-core 2.14.18, GNU tar 1.34
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "tar xf *.tar.gz", "delta": "0:00:00.085086", "end": "2026-12-31 00:38:43.915099", "msg": "non-zero return code", "rc": 2, "start": "2026-12-31 00:38:43.830013", "stderr": "tar: b.tar.gz: Not found in archive\ntar: Exiting with failure status due to previous errors", "stderr_lines": ["tar: b.tar.gz: Not found in archive", "tar: Exiting with failure status due to previous errors"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, GNU tar 1.34
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["tar", "xf", "/srv/app.tar.gz", "*/hosts"], "delta": "0:00:00.044108", "end": "2026-12-31 00:38:46.126044", "msg": "non-zero return code", "rc": 2, "start": "2026-12-31 00:38:46.081936", "stderr": "tar: Pattern matching characters used in file names\ntar: Use --wildcards to enable pattern matching, or --no-wildcards to suppress this warning\ntar: */hosts: Not found in archive\ntar: Exiting with failure status due to previous errors", "stderr_lines": ["tar: Pattern matching characters used in file names", "tar: Use --wildcards to enable pattern matching, or --no-wildcards to suppress this warning", "tar: */hosts: Not found in archive", "tar: Exiting with failure status due to previous errors"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Unpack the release] ****
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["tar", "xzf", "/srv/shop.tgz", "/opt/shop"], "msg": "non-zero return code", "rc": 2, "stderr": "tar: /opt/shop: Not found in archive\ntar: Exiting with failure status due to previous errors", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["tar", "xf", "a.tar", "-C", "out", "/etc/app.conf"], "msg": "non-zero return code", "rc": 2, "stderr": "tar: /etc/app.conf: Not found in archive\ntar: Exiting with failure status due to previous errors", "stdout": ""}
near_misses:
  - like: unarchive-cannot-read-archive
