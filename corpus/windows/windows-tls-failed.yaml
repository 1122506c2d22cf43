schema: 1
id: windows-tls-failed
title: The Windows host could not set up TLS with a server
confidence: medium
match:
  pattern:
    - 'Could not create SSL/TLS secure channel'
    - 'The underlying connection was closed: An unexpected error occurred on a (?:send|receive)'
    - 'Could not establish trust relationship for the SSL/TLS secure channel'
values:
  trust: {pattern: '(trust relationship)'}
cause: >-
  %{?trust:The Windows host does not trust the server's certificate: it lacks the root CA, or a
  proxy re-signs the traffic.}%{!trust:The host and the server share no TLS version or cipher. On
  Windows Server 2016 and older, .NET does not offer TLS 1.2 by default; 2012 R2 also lacks ciphers
  that many sites now demand.}
fix:
  - do: >-
      Import the CA with `ansible.windows.win_certificate_store` (`store_name: Root`), and check the
      host's clock.
    if: trust
  - do: 'Let .NET use TLS 1.2:'
    unless: {value: {trust: .}}
    yaml: |
      - ansible.windows.win_regedit:
          path: HKLM:\SOFTWARE\Microsoft\.NETFramework\v4.0.30319
          name: SchUseStrongCrypto
          data: 1
          type: dword
  - do: 'In a script, begin with:'
    unless: {value: {trust: .}}
    code: '[Net.ServicePointManager]::SecurityProtocol = [Net.SecurityProtocolType]::Tls12'
  - do: If it still fails, download on the controller and send the file with `win_copy`.
references:
  - https://github.com/chocolatey/choco/issues/1995
  - https://github.com/ansible/ansible/issues/41906
  - https://github.com/ansible-collections/ansible.windows/issues/501
examples:
  - reported: https://github.com/ansible-collections/ansible.windows/issues/501
    log: |
      The request was aborted: Could not create SSL/TLS secure channel.
  - source: .NET Framework referencesource at ec9fa9ae, System/System.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "The underlying connection was closed: An unexpected error occurred on a send."}
  - source: .NET Framework referencesource at ec9fa9ae, System/System.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "The underlying connection was closed: Could not establish trust relationship for the SSL/TLS secure channel."}
near_misses:
  - like: ad-trust-broken
