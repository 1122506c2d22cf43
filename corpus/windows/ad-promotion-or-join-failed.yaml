schema: 1
id: ad-promotion-or-join-failed
title: Windows refused a domain promotion or join
level: family
confidence: medium
match:
  pattern:
    - 'Failed to install ADDS(?:Forest|DomainController)'
    - 'Verification of prerequisites for Domain Controller promotion failed'
    - 'failed to join domain'
values:
  reason: {pattern: ['following error message: (.+)', 'promotion failed\. (.+)', 'exited with \d+: (.+)']}
cause: >-
  Windows refused the domain promotion or join%{?reason:, and gives this reason: "%{reason}"}%{!reason:.}
fix:
  - do: Deal with that reason on %{host}, then run again.
    if: reason
  - do: Read the check that failed in C:\Windows\debug\dcpromoui.log, or NetSetup.LOG there for a join.
causes:
  - when: {pattern: 'local Administrator (?:account )?password|password does not meet'}
    cause: >-
      The local Administrator's or the safe mode password is blank or too weak, and a new domain takes
      it over.
    fix:
      - do: >-
          Set a strong password for the local Administrator with `win_user` first, and a strong
          `safe_mode_password`.
  - when: {pattern: 'user name or password is incorrect|unknown user name or bad password'}
    cause: A domain controller answered, but refused the account that the task joins with.
    fix:
      - do: Check the password, and write the user with its domain, as `admin@example.com`.
  - when: {pattern: 'SID of the domain .{0,40}identical'}
    cause: This machine is a clone with the same SID as the domain's first controller.
    fix:
      - do: Run sysprep with `/generalize` on the template or the clone, then join again.
  - when: {pattern: 'promotion failed\. The specified argument ''[^'']+'' was'}
    confidence: medium
    cause: >-
      The promotion refused one of its own standard arguments. Most likely %{host} is a domain controller already,
      as on a second run.
    fix:
      - do: >-
          Skip the promotion on a controller, or use `microsoft.ad.domain` or `microsoft.ad.domain_controller`,
          which check first.
      - do: If it is not one, reboot, and read C:\Windows\debug\dcpromoui.log.
  - when: {pattern: exceeded the maximum number of computer accounts}
    cause: An ordinary user may join only ten computers to the domain, and this account has used them up.
    fix:
      - do: Delegate "Create Computer objects" on the OU to that account and name it in `domain_ou_path`, or join with an administrator.
  - when: {pattern: 'error message: (?:The system cannot find the file|The parameter is incorrect)'}
    confidence: medium
    cause: The domain was found, but most likely the OU in `domain_ou_path` does not exist or is malformed.
    fix:
      - do: Write it as `OU=Servers,DC=example,DC=com`, or leave it out for the default Computers container.
  - when: {pattern: 'error message: Access is denied'}
    confidence: medium
    cause: The account may not create this computer in that OU, or take over a computer object of the same name that someone else made.
    fix:
      - do: Join with an account that has those rights, or have the stale computer object removed.
  - when: {pattern: 'error message: The network path was not found'}
    confidence: medium
    cause: >-
      The host found the domain's name, but cannot reach a controller over SMB. Most often its DNS gives a wrong address, or a
      firewall blocks port 445.
    fix:
      - do: Point the host's DNS only at domain controllers, and test one with `Test-NetConnection DC -Port 445`.
references:
  - https://github.com/ansible-collections/microsoft.ad/blob/1.10.0/plugins/modules/domain.ps1
examples:
  - source: microsoft.ad 1.10.0, plugins/modules/domain.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to install ADDSForest, DCPromo exited with 94: Verification of prerequisites for Domain Controller promotion failed."}
  - reported: https://github.com/clear-code/firefox-support-common/pull/56
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "rc": 1, "stderr": "Install-ADDSForest : Verification of prerequisites for Domain Controller promotion failed. The specified argument 'NewD\r\nomain' was not recognized.\r\n"}
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/ComputerResources.resx, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Computer 'srv02' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: The user name or password is incorrect."}
  - source: PowerShell at 929903692e, src/Microsoft.PowerShell.Commands.Management/resources/ComputerResources.resx, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Computer 'srv02' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: The domain join cannot be completed because the SID of the domain you attempted to join was identical to the SID of this machine."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py, in the message of PowerShell's Add-Computer
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'web1' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: Your computer could not be joined to the domain. You have exceeded the maximum number of computer accounts you are allowed to create in this domain."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py, in the message of PowerShell's Add-Computer
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'web1' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: The system cannot find the file specified."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py, in the message of PowerShell's Add-Computer
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'web1' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: Access is denied."}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py, in the message of PowerShell's Add-Computer
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'web1' failed to join domain 'example.com' from its current workgroup 'WORKGROUP' with following error message: The network path was not found."}
near_misses:
  - like: ad-web-services-down
