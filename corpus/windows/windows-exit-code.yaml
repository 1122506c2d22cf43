schema: 1
id: windows-exit-code
title: A Windows program ended with one of Windows' own exit codes
level: family
confidence: medium
modules: [win_command, win_shell]
match:
  pattern: 'non-zero return code'
  # Unix exit codes end at 255.
  jq: >-
    .rc | IN(1601, 1602, 1605, 1612, 1622, 1624, 1625, 1633, 1642, 2359302, 2149842967, -2145124329,
    3221225781, -1073741515, 3010, 1641, 1603, 1618, 1619, 1620, 1638, 1639, 3221225477, -1073741819)
values:
  meaning:
    of: rc
    table:
      '1601': The Windows Installer service cannot be reached from this logon.
      '1602': The installer wanted an answer from the user.
      '1605': The product to remove or change is not installed.
      '1612': The package that the product was installed from is gone.
      '1622': The installer cannot open its log file.
      '1624': The transform (.mst) is not found, or is for another package.
      '1625': A system policy forbids the installation for this account.
      '1633': The package is for another processor type.
      '1642': The patch is not for the installed product or version.
      '2359302': The update is installed already.
      '2149842967': 'The update does not apply to this Windows: it is for another version, is superseded, or needs a servicing stack update first.'
      '-2145124329': 'The update does not apply to this Windows: it is for another version, is superseded, or needs a servicing stack update first.'
      '3221225781': The program could not start, because a DLL is missing (0xC0000135).
      '-1073741515': The program could not start, because a DLL is missing (0xC0000135).
      '3010': That means success, with a reboot needed, and the task counts any code but 0 as a failure.
      '1641': That means success, and that the installer has begun a restart.
      '1603': That is Windows Installer's general failure, most often for a pending reboot, a missing prerequisite or the lack of a full logon.
      '1618': Another installation was running.
      '1619': 'Windows Installer could not open the package: its path is wrong, has forward slashes or is on a share.'
      '1620': The file is not a valid package, as after a broken download.
      '1638': Another version of the product is installed already.
      '1639': Windows Installer rejected its arguments.
      '3221225477': The program crashed with an access violation (0xC0000005).
      '-1073741819': The program crashed with an access violation (0xC0000005).
  remedy:
    of: rc
    table:
      '1601': 'Run the task with `become: true`, `become_method: runas` and `become_user: SYSTEM`, and check that msiserver is not disabled.'
      '1602': Pass its silent switches, and the one that accepts its licence.
      '1605': Check the product code, or skip the task when it is absent.
      '1612': Put that same MSI back on the host, and name it in `path`.
      '1622': Create the folder of the log's path first.
      '1624': Give `TRANSFORMS` a full local path.
      '1625': 'Run the task with `become: true`, `become_method: runas` and `become_user: SYSTEM`, and check the DisableMSI and AppLocker policies.'
      '1633': Use the build for the host's architecture.
      '1642': Install the version that it patches first, or skip it.
      '2359302': Count that code as success, or use `win_hotfix`.
      '2149842967': Use the package for this build, and install its prerequisites first.
      '-2145124329': Use the package for this build, and install its prerequisites first.
      '3221225781': Install the Visual C++ or .NET runtime that it needs.
      '-1073741515': Install the Visual C++ or .NET runtime that it needs.
      '3010': 'Set `failed_when: result.rc not in [0, 3010]` and follow with `win_reboot`, or use `win_package`.'
      '1641': Pass `/norestart`, allow codes 0 and 3010 with `failed_when`, and follow with `win_reboot`.
      '1603': 'Add `/l*v C:\Windows\Temp\install.log` and read above `Return value 3`; reboot, and try with `become_method: runas` and `become_user: SYSTEM`.'
      '1618': Repeat the task with `until`, `retries` and `delay`.
      '1619': Copy it to the host, and give its full path with backslashes.
      '1620': Download it again, with a `checksum`.
      '1638': Remove that first, or skip the task when it is new enough.
      '1639': Write each property as `NAME="value"`, or use `win_package`.
      '3221225477': 'Read its entry in the Application event log, and try it with `become_method: runas`, or in a newer version.'
      '-1073741819': 'Read its entry in the Application event log, and try it with `become_method: runas`, or in a newer version.'
cause: The command exited with %{rc}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/fortra/impacket/blob/impacket_0_10_0/impacket/system_errors.py
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_command.ps1, with a code in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": true, "cmd": "msiexec /i C:\\Temp\\app.msi /qn", "msg": "non-zero return code", "rc": 3010, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
