schema: 1
id: ad-web-services-down
title: No Active Directory Web Services answered
confidence: medium
retryable: true
match:
  pattern:
    - 'Unable to find a default server with Active Directory Web Services running'
    - 'does not have the Active Directory Web Services running'
cause: >-
  The AD cmdlets found no domain controller with Active Directory Web Services (port 9389). Most often it
  has not started yet: after a promotion or reboot it comes up minutes later than WinRM.
fix:
  - do: 'On the domain controller, start it, and retry the failing task with `until`:'
    yaml: |
      - ansible.windows.win_service:
          name: ADWS
          state: started
          start_mode: auto
  - do: >-
      From a member server, check that the join finished, its DNS and port 9389, and give the task `domain_server`,
      `domain_username` and `domain_password`, or use `become`.
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/156
  - https://github.com/Orange-Cyberdefense/GOAD/issues/26
examples:
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/26
    log: |
      Set-ADDefaultDomainPasswordPolicy : Unable to find a default server with Active Directory Web Services running.
  - reported: https://github.com/ansible/ansible/commit/e77426dad36426bf80784e99d1a0c1caee3ba0da
    log: |
      Unable to contact the server. This may be because this server does not exist, it is currently down, or it does not have the Active Directory Web Services running.
near_misses:
  - like: ad-domain-not-found
