schema: 1
id: windows-installer-failed
title: A Windows installer ended with an error code
level: family
confidence: medium
modules: [win_package]
match:
  pattern:
    - 'unexpected rc from (?:''|install|uninstall)'
    - 'The return code (?P<code>\d+) was not expected'
values:
  exit: {jq: '.rc | numbers | tostring', default: '%{code|}'}
  meaning: {of: exit, table: {"1603": "is a fatal error inside the installer: often a pending reboot, a missing prerequisite, another version already installed or the lack of a full logon", "1618": "means that another installation is running", "1619": "means that the package could not be opened: a wrong path, a share or a broken download", "1620": "means that the file is not a valid package", "1638": "means that another version is already installed", "1639": "means that the arguments are invalid", "1605": "means that the product is not installed", "1641": "means success, with a reboot started", "3010": "means success, with a reboot needed", "5": "means that access was denied"}}
  said: {jq: '[.stdout, .stderr | strings | split("\n") | map(select(test("fail|error|cannot|invalid|require"; "i"))) | last | strings | rtrimstr("\r") | rtrimstr(".") | .[:200]] | first'}
  explained:
    of: exit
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
  remedy:
    of: exit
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
cause: >-
  The installer ran and returned %{?exit:%{exit}}%{!exit:a code that is not in
  `expected_return_code`}%{?meaning:, which %{meaning}}. %{?said:It printed: "%{said}".}%{!said:Only its own log
  says more.}
fix:
  - do: >-
      Deal with what it printed, and check the command in the message for an argument that an empty variable left
      out.
    if: said
  - do: >-
      For an MSI, set `log_path: C:\Windows\Temp\install.log` and read the lines above `Return value
      3`. For an EXE, check its silent `arguments`.
  - do: >-
      Reboot if one is pending, and run the task with `become: true`, `become_method: runas` and
      `become_user: SYSTEM`.
  - do: >-
      If the code means success or "already installed", set `product_id` or `creates_path`, or add
      it to `expected_return_code`.
causes:
  - when: {value: {exit: '^(?:3010|1641)$'}}
    confidence: medium
    cause: The installer succeeded and wants a reboot (exit code %{exit}), which the task counts as a failure.
    fix:
      - do: 'Set `expected_return_code: [0, 1641, 3010]`. After 3010 run `win_reboot`; 1641 means that the restart has begun, so use `wait_for_connection`.'
  - when: {value: {exit: '^1618$'}}
    confidence: medium
    retryable: true
    cause: >-
      Another installation was running on %{host} (exit code 1618), often Windows Update or a first-boot agent.
    fix:
      - do: Repeat the task with `until`, `retries` and `delay`.
  - when: {value: {exit: '^1638$'}}
    confidence: medium
    cause: Another version of this product is already installed (exit code 1638).
    fix:
      - do: Remove that version first or, if it is new enough, skip the task with `product_id` or `creates_path`.
  - when: {value: {exit: '^16(?:19|20)$'}}
    confidence: medium
    cause: >-
      Windows Installer could not open the package (exit code %{exit}). The path is wrong or on a share, or the
      download is damaged.
    fix:
      - do: Download it again to a local folder with `win_get_url`, and install it from there.
  - when: {value: {exit: '^1639$'}}
    confidence: medium
    cause: >-
      Windows Installer rejected its arguments (exit code 1639), most often for the quotes around a value with
      spaces.
    fix:
      - do: Write each as `NAME="value"`, and look for an empty variable.
  - when: {value: {explained: .}}
    confidence: medium
    cause: The installer returned %{exit}. %{explained}
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_usage.rst
  - https://github.com/DataDog/ansible-datadog/pull/465
  - https://github.com/ansible/ansible/issues/20408
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_package.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "unexpected rc from 'C:\\Windows\\System32\\msiexec.exe /i C:\\Temp\\app.msi /qn /norestart': see rc, stdout, and stderr for more details", "rc": 1603, "reboot_required": false, "stderr": "", "stdout": ""}
  - reported: https://github.com/svalabs/sva.sentinelone/issues/65
    log: |
      fatal: [host1]: FAILED! => {"msg": "unexpected rc from 'C:\\Windows\\Temp\\SentinelOneInstaller.exe -t  -q': see rc, stdout, and stderr for more details", "rc": 2002, "stdout": "Running Sentinel Installer\r\nThe uninstallation completed successfully but the new installation failed. Reboot the endpoint and try to install the new Agent again.\r\n"}
  - source: ansible 2.3.0, lib/ansible/modules/windows/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "The return code 1618 was not expected. Configuration is likely not correct"}
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "unexpected rc from 'msiexec.exe /i C:\\Temp\\app.msi /qn': see rc, stdout, and stderr for more details", "rc": 1641}
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "unexpected rc from 'msiexec.exe /i C:\\Temp\\app.msi /qn': see rc, stdout, and stderr for more details", "rc": 1638}
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "unexpected rc from 'msiexec.exe /i C:\\Temp\\app.msi /qn': see rc, stdout, and stderr for more details", "rc": 1619}
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "unexpected rc from 'msiexec.exe /i C:\\Temp\\app.msi /qn': see rc, stdout, and stderr for more details", "rc": 1639}
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "unexpected rc from 'msiexec.exe /i C:\\Temp\\app.msi /qn': see rc, stdout, and stderr for more details", "rc": 1625}
near_misses:
  - source: ansible.windows 3.3.0, plugins/modules/win_package.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "the file at the path 'C:\\Temp\\install.msi' cannot be reached"}
