schema: 1
id: windows-unzip-failed
title: win_unzip could not read or unpack the archive
level: family
confidence: medium
modules: [win_unzip]
match:
  pattern: 'Error (?:unzipping|(?:recursively )?expanding) ''(?P<file>[^'']+)'' to '''
values:
  broken: {pattern: '(Central Directory)'}
  said: {pattern: 'argument\(s\): "([^"\n]{3,200}?)\.?"'}
cause: >-
  %{?broken:`%{file}` is not a whole zip file: the download was cut short or saved an error
  page.}%{!broken:`%{file}` could not be unpacked%{?said:: "%{said}"}.%{!said: Most often it is damaged or
  not a zip file.}}
fix:
  - do: >-
      Check the file's size, and fetch it again with `win_get_url`, `force: true` and a `checksum`.
  - do: >-
      Stop programs that run from the destination, and choose a short `dest`. For .tar.gz or .7z,
      use `tar` or 7-Zip through `win_command`.
causes:
  - when: {text: would extract outside the destination}
    cause: '`%{file}` has an entry whose path leads out of `dest`, and win_unzip refuses to write there.'
    fix:
      - do: Check where the archive comes from. If it is yours, pack it again without `..` in its paths.
references:
  - https://github.com/ansible-collections/community.windows/blob/3.1.0/plugins/modules/win_unzip.ps1
examples:
  - reported: https://github.com/improbable-eng/ansible-buildkite-agent/pull/32
    log: |
      Error unzipping 'c:/windows/temp/agent.zip' to 'c:/program files/agent'!. Method: System.IO.Compression.ZipFile, Exception: Exception calling "Open" with "3" argument(s): "End of Central Directory record could not be found."
  - source: community.windows 3.1.0, plugins/modules/win_unzip.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error unzipping 'C:\\Temp\\app.zip' to 'C:\\app'! Filename contains relative paths which would extract outside the destination: C:\\app\\..\\x.dll"}
  - source: community.windows 3.1.0, plugins/modules/win_unzip.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error recursively expanding 'C:\\Temp\\app.gz' to 'C:\\app'! Msg: Unexpected end of archive"}
near_misses:
  - like: windows-download-failed
