schema: 1
id: unarchive-cannot-read-archive
title: No tool on the host could read the archive
level: family
confidence: medium
modules: [unarchive]
match:
  pattern:
    - 'Failed to find handler (?:for "(?P<archive>[^"]*)"|to unarchive)'
    - 'Command "[^"]+" could not handle archive'
cause: >-
  Neither tar nor unzip could read %{?archive:`%{archive}`}%{!archive:the archive}. Most often the file is not a
  whole archive, but an error page or a cut-off download. Otherwise it is a plain `.gz`, or the tool for its
  format is not installed.
fix:
  - do: >-
      Delete it, correct the URL and download it again with a `checksum`, if this shows HTML, text or a short
      file:
    run: file %{archive|ARCHIVE}
  - do: >-
      If it is an archive, install the tool on the host: `unzip`, `tar`, `gzip`, `bzip2`, `xz`
      (`xz-utils`) or `zstd`.
  - do: A compressed file with no tar inside needs `gunzip` or `xz -d` in a `command` task.
causes:
  - when: {text: 'Cannot read: Is a directory'}
    title: The source is a folder
    cause: '`%{archive|src}` is a folder, and `unarchive` needs the archive file itself.'
    fix:
      - do: End `src` with the archive's name, and check any variable that should give it. For several archives, loop over the results of `find`.
  - when: {value: {archive: '^[^/~].*\.(?:tar|tgz|tar\.\w+)$'}}
    confidence: medium
    title: The archive's path is relative
    cause: '`%{archive}` is a relative path. The module finds it, but runs tar from `dest`, where that path leads nowhere.'
    fix:
      - do: Give `src` as an absolute path on %{host}.
      - do: If that fails too, see with `file` whether it is a whole archive.
  - when: {value: {archive: '\.(?P<format>7z|rar|rpm|deb|iso|dmg|pkg|exe|msi|AppImage)$'}}
    title: unarchive does not know this format
    cause: '`unarchive` reads only zip and tar archives, and by its name `%{archive}` is a .%{format} file.'
    fix:
      - do: Use the format's own tool in a `command` task, or a package module for a package. Or download the release as a tarball or zip file.
  - when: {pattern: 'Failed to find handler to unarchive'}
    confidence: medium
    cause: No tool on %{host} could read the archive. For a zip file, most often `unzip` is not installed; otherwise the file is not a whole archive.
    fix:
      - do: Install `unzip` on %{host} before this task.
      - do: If it is there, check the archive with `file`, and download it again if that shows HTML or text.
  - when: {value: {archive: '\.(?P<format>gz|xz|bz2|zst)$'}}
    unless: {value: {archive: '\.tar'}}
    confidence: medium
    title: The file is compressed, but is not an archive
    cause: By its name `%{archive}` is a single compressed file with no tar inside, and `unarchive` cannot unpack those.
    fix:
      - do: Unpack it with `community.general.decompress`, or with `gunzip`, `xz -d`, `bunzip2` or `zstd -d` in a `command` task.
  - when: {value: {archive: '\.t?(?P<format>xz|bz2|zst)$'}}
    unless: {text: Unable to list files}
    confidence: medium
    cause: tar could not read `%{archive}`. Most often %{host} lacks the program for the %{format} format; otherwise the download is not a whole archive.
    fix:
      - do: Install `xz` (`xz-utils` on Debian), `bzip2` or `zstd` before this task.
      - do: 'If it is there, see what the file is, and download it again:'
        run: file %{archive}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
  - https://github.com/ansible/awx/issues/3742
examples:
  - reported: https://github.com/ansible/awx/issues/3742
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/opt/jdk-9.0.4_linux-x64_bin.tar.gz\". Make sure the required command to extract the file is installed. Command \"unzip\" not found. Command \"/bin/gtar\" could not handle archive."}
  - reported: https://github.com/georchestra/ansible/issues/5
    log: |
      fatal: [default]: FAILED! => {"msg": "Failed to find handler to unarchive. Make sure the required command to extract the file is installed."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/home/ci/project/dump.sql.gz\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: bzip2: (stdin) is not a bzip2 file.\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of /home/ci/project/dump.sql.gz or\n        /home/ci/project/dump.sql.gz.zip, and cannot find /home/ci/project/dump.sql.gz.ZIP, period.\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: xz: (stdin): File format not recognized\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" found no files in archive. Empty archive files are not supported."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/home/ci/project/app.tar.xz\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: xz: (stdin): File format not recognized\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: bzip2: (stdin) is not a bzip2 file.\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: zstd: /*stdin*\\: unsupported format \n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: \ngzip: stdin: not in gzip format\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of /home/ci/project/app.tar.xz or\n        /home/ci/project/app.tar.xz.zip, and cannot find /home/ci/project/app.tar.xz.ZIP, period.\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: This does not look like a tar archive\nxz: (stdin): File format not recognized\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/srv/app/nonempty\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): /srv/app/nonempty: Cannot read: Is a directory\ntar (child): At beginning of tape, quitting now\ntar (child): Error is not recoverable: exiting now\n\ngzip: stdin: unexpected end of file\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): /srv/app/nonempty: Cannot read: Is a directory\ntar (child): At beginning of tape, quitting now\ntar (child): Error is not recoverable: exiting now\nxz: (stdin): File format not recognized\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): /srv/app/nonempty: Cannot read: Is a directory\ntar (child): At beginning of tape, quitting now\ntar (child): Error is not recoverable: exiting now\nzstd: /*stdin*\\: unexpected end of file \n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: /srv/app/nonempty: Cannot read: Is a directory\n/usr/bin/tar: At beginning of tape, quitting now\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): /srv/app/nonempty: Cannot read: Is a directory\ntar (child): At beginning of tape, quitting now\ntar (child): Error is not recoverable: exiting now\n\nbzip2: Compressed file ends unexpectedly;\n\tperhaps it is corrupted?  *Possible* reason follows.\nbzip2: Inappropriate ioctl for device\n\tInput file = (stdin), output file = (stdout)\n\nIt is possible that the compressed file(s) have become corrupted.\nYou can use the -tvv option to test integrity of such files.\n\nYou can use the `bzip2recover' program to attempt to recover\ndata from undamaged sections of corrupted files.\n\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/unzip\" could not handle archive: unzip:  cannot find or open /srv/app/nonempty, /srv/app/nonempty.zip or /srv/app/nonempty.ZIP.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/srv/app/x.7z\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: xz: (stdin): File format not recognized\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: bzip2: (stdin) is not a bzip2 file.\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: This does not look like a tar archive\n/usr/bin/tar: Exiting with failure status due to previous errors\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: zstd: /*stdin*\\: unknown header \n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: \ngzip: stdin: not in gzip format\n/usr/bin/tar: Child returned status 1\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of /srv/app/x.7z or\n        /srv/app/x.7z.zip, and cannot find /srv/app/x.7z.ZIP, period.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"./app.tar.gz\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: /usr/bin/tar: ./app.tar.gz: Cannot open: No such file or directory\n/usr/bin/tar: Error is not recoverable: exiting now\n\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of ./app.tar.gz or\n        ./app.tar.gz.zip, and cannot find ./app.tar.gz.ZIP, period.\n\nCommand \"/usr/bin/tar\" could not handle archive: Unable to list files in the archive: tar (child): ./app.tar.gz: Cannot open: No such file or directory\ntar (child): Error is not recoverable: exiting now\n/usr/bin/tar: Child returned status 2\n/usr/bin/tar: Error is not recoverable: exiting now\n"}
near_misses:
  - like: unarchive-dest-missing
