schema: 1
id: archive-is-damaged
title: The archive is empty, cut short or not an archive
confidence: medium
modules: [unarchive, command, shell]
match:
  pattern:
    - 'Invalid archive ''(?P<archive>[^'']*)'', the file is 0 bytes'
    - 'not in gzip format'
    - 'gzip: \S+ unexpected end of file'
    - 'Unexpected EOF in archive'
    - 'This does not look like a tar archive'
    - 'End-of-central-directory signature not found'
    - 'File is not a zip file'
    - 'Invalid or corrupt jarfile (?P<archive>\S+)'
unless:
  # unarchive tries every format, so these lines also appear for a sound archive.
  - pattern: 'Failed to find handler|could not handle archive'
cause: >-
  %{?archive:`%{archive}`}%{!archive:The file} is not a complete archive of the expected format.
  Usually the download was cut short or saved an error, login or redirect page, and later runs reuse
  the bad file.
fix:
  - do: 'See what it is:'
    run: file %{archive|ARCHIVE}
  - do: >-
      Delete it and download it again with `get_url` and a `checksum`, or with `curl -fL`. Check
      that the URL still exists for this version.
causes:
  - when: {text: the file is 0 bytes}
    confidence: medium
    title: The archive is empty
    cause: >-
      `%{archive}` is empty. Whatever fetched it got no content, as when the server or a proxy refuses this host, and did not count that as a failure.
    fix:
      - do: Fetch the URL from %{host} with `curl -fLI`, and mend the access or the address. Then delete the empty file, so that it is fetched again.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Invalid archive '/srv/empty.tgz', the file is 0 bytes"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["tar", "xzf", "/etc/hosts"], "delta": "0:00:00.006794", "end": "2026-12-25 19:04:47.308764", "msg": "non-zero return code", "rc": 2, "start": "2026-12-25 19:04:47.301970", "stderr": "\ngzip: stdin: not in gzip format\ntar: Child returned status 1\ntar: Error is not recoverable: exiting now", "stderr_lines": ["", "gzip: stdin: not in gzip format", "tar: Child returned status 1", "tar: Error is not recoverable: exiting now"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "java -jar /srv/bad.jar", "delta": "0:00:00.019088", "end": "2026-12-25 21:11:07.342603", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 21:11:07.323515", "stderr": "Error: Invalid or corrupt jarfile /srv/bad.jar", "stderr_lines": ["Error: Invalid or corrupt jarfile /srv/bad.jar"], "stdout": "", "stdout_lines": []}
  - recorded: tar 1.34
    log: |
      gzip: stdin: unexpected end of file
      tar: Unexpected EOF in archive
      tar: Unexpected EOF in archive
      tar: Error is not recoverable: exiting now
  - recorded: tar 1.34
    log: |
      tar: This does not look like a tar archive
      tar: Skipping to next header
      tar: Exiting with failure status due to previous errors
  - recorded: unzip 6.0
    log: |
      [app.zip]
        End-of-central-directory signature not found.  Either this file is not
        a zipfile, or it constitutes one disk of a multi-part archive.  In the
        latter case the central directory and zipfile comment will be found on
        the last disk(s) of this archive.
      unzip:  cannot find zipfile directory in one of app.zip or
              app.zip.zip, and cannot find app.zip.ZIP, period.
  - recorded: Python 3.11.2
    log: |
      BadZipFile: File is not a zip file
near_misses:
  - like: unarchive-cannot-read-archive
  - like: archive-needs-decompressor
