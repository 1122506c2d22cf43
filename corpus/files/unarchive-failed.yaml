schema: 1
id: unarchive-failed
title: The archive was read but could not be unpacked as asked
level: family
confidence: medium
modules: [unarchive]
match:
  pattern:
    - 'failed to unpack (?P<archive>/\S+) to (?P<dir>\S+)'
    - 'Unexpected error when accessing exploded file'
unless:
  # The operating system's error says more.
  - pattern: 'No space left on device|Read-only file system|Disk quota exceeded|Cannot allocate memory'
values:
  reason: {pattern: '\b(?:g?tar|unzip|caution): (.{1,160}?)\.?$'}
cause: >-
  tar or unzip failed on %{?archive:`%{archive}`}%{!archive:the archive}%{?reason:: "%{reason}"}. Most often
  `extra_opts`, `include` or `exclude` does not fit this archive; `--strip-components` works only with tar.
fix:
  - do: >-
      Read `extract_results` in the result for the tool's own error, and compare the options with
      `tar tf ARCHIVE` or `unzip -l ARCHIVE`.
  - do: Unpack without `extra_opts`, then move the files and set ownership in separate tasks.
causes:
  - when: {jq: '.extract_results.cmd | tostring | test("unzip.*--strip")'}
    title: A tar option was given for a zip file
    cause: '`extra_opts` has `--strip-components`, an option of tar, and `%{archive|the archive}` is a zip file. unzip has no such option.'
    fix:
      - do: Use the release's tarball, or unpack without it and move or link the inner folder afterwards. `-j` drops all folders.
  - when: {pattern: 'accessing exploded file'}
    confidence: medium
    cause: >-
      The archive was unpacked, but its files are not at the paths that it lists, so the module could not set
      `owner` or `mode`. Most often an option in `extra_opts` renamed them.
    fix:
      - do: Unpack without `extra_opts`, then move the files and set ownership in separate tasks.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "dest": "/srv/d", "extract_results": {"cmd": ["/usr/bin/unzip", "-o", "-j", "/srv/ok.zip", "-d", "/srv/d"], "err": "", "out": "Archive:  /srv/ok.zip\n extracting: /srv/d/f                \n", "rc": 0}, "gid": 0, "group": "root", "handler": "ZipArchive", "mode": "04624", "msg": "Unexpected error when accessing exploded file: [Errno 2] No such file or directory: b'/srv/d/app-1.0/'", "owner": "root", "size": 60, "src": "/srv/ok.zip", "state": "directory", "uid": 0}
  - source: ansible-core 2.20.3, lib/ansible/modules/unarchive.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to unpack /tmp/app.tar.gz to /opt/app"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/srv/app/plain", "extract_results": {"cmd": ["/usr/bin/unzip", "-o", "--strip-components=1", "/srv/app/ok.zip", "-d", "/srv/app/plain"], "err": "", "out": "error:  -fn or any combination of -c, -l, -p, -t, -u and -v options invalid\ncaution:  both -n and -o specified; ignoring -o\nUnZip 6.00 of 20 April 2009, by Debian. Original by Info-ZIP.\n\nUsage: unzip [-Z] [-opts[modifiers]] file[.zip] [list] [-x xlist] [-d exdir]\n  Default action is to extract files in list, except those in xlist, to exdir;\n  file[.zip] may be a wildcard.  -Z => ZipInfo mode (\"unzip -Z\" for usage).\n\n  -p  extract files to pipe, no messages     -l  list files (short format)\n  -f  freshen existing files, create none    -t  test compressed archive data\n  -u  update files, create if necessary      -z  display archive comment only\n  -v  list verbosely/show version info       -T  timestamp archive to latest\n  -x  exclude files that follow (in xlist)   -d  extract files into exdir\nmodifiers:\n  -n  never overwrite existing files         -q  quiet mode (-qq => quieter)\n  -o  overwrite files WITHOUT prompting      -a  auto-convert any text files\n  -j  junk paths (do not make directories)   -aa treat ALL files as text\n  -U  use escapes for all non-ASCII Unicode  -UU ignore any Unicode fields\n  -C  match filenames case-insensitively     -L  make (some) names lowercase\n  -X  restore UID/GID info                   -V  retain VMS version numbers\n  -K  keep setuid/setgid/tacky permissions   -M  pipe through \"more\" pager\nSee \"unzip -hh\" or unzip.txt for more help.  Examples:\n  unzip data1 -x joe   => extract all files except joe from zipfile data1.zip\n  unzip -p foo | more  => send contents of foo.zip via pipe into program more\n  unzip -fo foo ReadMe => quietly replace existing ReadMe if archive file newer\n", "rc": 10}, "gid": 0, "group": "root", "handler": "ZipArchive", "mode": "0755", "msg": "failed to unpack /srv/app/ok.zip to /srv/app/plain", "owner": "root", "size": 4096, "src": "/srv/app/ok.zip", "state": "directory", "uid": 0}
near_misses:
  - like: archive-member-missing
