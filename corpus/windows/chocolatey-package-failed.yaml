schema: 1
id: chocolatey-package-failed
title: Chocolatey could not install or change a package
level: family
confidence: medium
modules: [win_chocolatey]
match:
  pattern:
    - 'Error (?:installing|updating|uninstalling) package\(s\) ''(?P<package>[^'']+)'''
    - 'Chocolatey bootstrap installation failed'
    - 'Failed to download Chocolatey script from'
    - 'Chocolatey (?:installed|upgraded) \d+/\d+ package\S* \d+ package\S* failed'
values:
  said: {pattern: '(?m)^- \S+ (?:\(exited -?\d+\) )?- (.{3,200}?)\.?$'}
  known: {pattern: '(Unable to resolve dependency|Use --allow-downgrade|Empty checksums are no longer allowed|Cannot uninstall a non-existent package)'}
  meaning:
    of: known
    table:
      Unable to resolve dependency: A package that it depends on is not in the source, or is installed or pinned at a version that does not fit.
      Use --allow-downgrade: A newer version is installed than the task's `version`.
      Empty checksums are no longer allowed: The package downloads over plain HTTP without a checksum.
      Cannot uninstall a non-existent package: Chocolatey did not install that package.
  remedy:
    of: known
    table:
      Unable to resolve dependency: Add that dependency to the source, or upgrade or unpin it first.
      Use --allow-downgrade: 'Raise or drop `version`, or set `state: downgrade`.'
      Empty checksums are no longer allowed: 'Use a newer version of the package, or pass the file''s `checksum`. `allow_empty_checksums: true` installs it unverified.'
      Cannot uninstall a non-existent package: 'Remove the program with `win_package` and `state: absent`.'
cause: >-
  choco failed%{?package: on `%{package}`}%{?said:: "%{said}"}%{!said:; the reason is under `Failures` at the end
  of stdout}.%{!said: Most often the host could not download the package or its installer.}
fix:
  - do: >-
      Read the first error in C:\ProgramData\chocolatey\logs\chocolatey.log. For a download, check the host's DNS
      and proxy, and run again.
  - do: If the package's own script fails, use another `version`, or install the program from its vendor.
causes:
  - when: {pattern: 'Too Many Requests|\b429\b \('}
    confidence: medium
    cause: >-
      choco failed%{?package: on `%{package}`}%{?said:: "%{said}"}. The community repository is rate-limiting this
      address.
    fix:
      - do: Wait an hour and run again, or install from an internal mirror with `source`.
  - when: {pattern: '\(404\) Not Found'}
    confidence: medium
    cause: >-
      choco failed%{?package: on `%{package}`}%{?said:: "%{said}"}. A download answered 404: most often the vendor
      has moved the file that the package names, or else `source` is wrong.
    fix:
      - do: >-
          Use a newer version of the package, or install the program from its vendor until the package is mended.
  - when: {pattern: '\(50[234]\)|\b50[234] \((?:Service|Bad|Gateway)'}
    confidence: medium
    retryable: true
    cause: >-
      choco failed%{?package: on `%{package}`}%{?said:: "%{said}"}. The server answered with a passing error.
    fix:
      - do: Run again later, or repeat the task with `until` and `retries`.
  - when: {value: {meaning: .}}
    confidence: medium
    cause: 'choco failed%{?package: on `%{package}`}. %{meaning}'
    fix:
      - do: '%{remedy}'
  - when: {pattern: 'was not found with the source'}
    confidence: medium
    cause: >-
      No source that choco could reach has %{?package:`%{package}`}%{!package:the package} at that version. Most
      often the name is wrong or a pinned version is gone; otherwise the host cannot reach the source.
    fix:
      - do: 'Check the name and version from the host, and drop a stale `version`:'
        code: choco search PACKAGE --exact --all-versions
  - when: {pattern: 'exited (?:1603|1618)'}
    confidence: medium
    cause: >-
      choco failed%{?package: on `%{package}`}%{?said:: "%{said}"}. The package's installer failed, most often for
      a pending reboot or for want of a full logon; 1618 means that another installation was running.
    fix:
      - do: >-
          For an installer's error, reboot, then run the task with `become: true`, `become_method: runas` and
          `become_user: SYSTEM`. For 1618, it is enough to repeat it with `until` and `retries`.
      - do: If it persists, read the installer's log, which C:\ProgramData\chocolatey\logs\chocolatey.log names.
references:
  - https://github.com/chocolatey/chocolatey-ansible/blob/1.5.3/chocolatey/plugins/module_utils/Packages.psm1
examples:
  - source: chocolatey.chocolatey 1.5.3, plugins/module_utils/Packages.psm1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Error installing package(s) 'git'"}
  - source: chocolatey.chocolatey 1.5.3, plugins/module_utils/Packages.psm1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Chocolatey bootstrap installation failed."}
  - source: chocolatey.chocolatey 1.5.3, plugins/module_utils/Packages.psm1, with an error quoted in chocolatey/docs at ba20f70786, troubleshooting.mdx
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to download Chocolatey script from 'https://community.chocolatey.org/install.ps1'; The remote server returned an error: (429) Too Many Requests."}
  - source: Chocolatey at 219b4e883b, src/chocolatey.resources/helpers/functions/Get-WebFile.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error installing package(s) 'app'", "stdout": "Failures\r\n - app - The remote file either doesn't exist, is unauthorized, or is forbidden for url 'https://example.com/app.msi'. The remote server returned an error: (404) Not Found."}
  - source: Chocolatey at 219b4e883b, src/chocolatey.resources/helpers/functions/Get-WebFile.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error installing package(s) 'app'", "stdout": "Failures\r\n - app - The remote file either doesn't exist, is unauthorized, or is forbidden for url 'https://example.com/app.msi'. The remote server returned an error: (503) Server Unavailable."}
  - source: Chocolatey at 219b4e883b, src/chocolatey/infrastructure.app/services/ChocolateyPackageService.cs
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stdout": "Chocolatey installed 0/1 packages. 1 packages failed.\r\nFailures\r\n - app - app not installed. The package was not found with the source(s) listed."}
  - source: Chocolatey at 219b4e883b, src/chocolatey/infrastructure.app/services/ChocolateyPackageService.cs
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error installing package(s) 'app'", "stdout": "Failures\r\n - app (exited 1603) - Error while running 'C:\\ProgramData\\chocolatey\\lib\\app\\tools\\chocolateyInstall.ps1'."}
  - source: Chocolatey at 219b4e883b, src/chocolatey/StringResources.cs
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Error installing package(s) 'app'", "rc": 1, "stdout": "A newer version of app (v2.0) is already installed.\r\n Use --allow-downgrade or --force to attempt to install older versions."}
near_misses:
  - like: chocolatey-list-failed
