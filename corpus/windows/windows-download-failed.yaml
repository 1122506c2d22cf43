schema: 1
id: windows-download-failed
title: A download or web request failed on the Windows host
level: family
confidence: medium
match:
  pattern:
    - 'Error downloading ''(?P<url>[^'']+)'' to '''
    - 'Error when requesting ''?Last-Modified''? date from ''?(?P<url>[^\s'']+)'
    - 'The remote name could not be resolved: ''(?P<url>[^'']+)'''
    - 'The remote server returned an error: \(\d+\)'
    - 'Unable to connect to the remote server'
    - 'Status code of request ''\d+'' is not in list of valid status codes'
    - 'Unhandled exception occurred when sending web request'
values:
  status: {pattern: '(?:returned an error: \(|Status code of request '')(\d+)'}
  said: {pattern: '(The remote name could not be resolved|Unable to connect to the remote server|The operation has timed out)'}
  meaning: {of: status, table: {'404': the file has moved or that version is gone, '401': it wants a login, '403': it wants a login or blocks this client}}
cause: >-
  The Windows host itself could not fetch %{url|the address}%{?said:: "%{said}"}. %{?status:The server
  answered %{status}%{?meaning:, so %{meaning}}.}%{!status:Most often the host has no working DNS or route
  to the internet, or needs a proxy.}
fix:
  - do: Update the URL or the version variable that builds it.
    when: {value: {status: '^4'}}
  - do: Run again later, or repeat the task with `until` and `retries`.
    when: {value: {status: '^5'}}
  - do: 'Try it from the host, not the controller:'
    code: Invoke-WebRequest -UseBasicParsing -Method Head '%{url|URL}'
    language: powershell
  - do: >-
      Check `Get-DnsClientServerAddress` (a domain controller needs a forwarder), or set the
      module's `proxy_url`.
causes:
  - when: {text: Unable to connect to the remote server, pattern: '//(?:localhost|127\.0\.0\.1)\b'}
    confidence: medium
    cause: >-
      Nothing listens at that port on the Windows host itself. The service is still starting, or has stopped.
    fix:
      - do: Wait for the port with `win_wait_for`; if it never opens, read the service's log.
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_get_url.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_get_url.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Error downloading 'https://example.com/setup.msi' to 'C:\\Temp\\setup.msi': The remote server returned an error: (404) Not Found."}
  - source: ansible.windows 3.3.0, plugins/modules/win_uri.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code of request '404' is not in list of valid status codes 200 : NotFound'."}
  - source: ansible.windows 3.3.0, plugins/modules/win_uri.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception occurred when sending web request. Exception: Unable to connect to the remote server"}
  - source: ansible.windows 3.3.0, plugins/modules/win_get_url.ps1, with .NET Framework referencesource at ec9fa9ae, System/System.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error when requesting 'Last-Modified' date from 'https://example.com/setup.msi'. The remote name could not be resolved: 'example.com'"}
  - source: ansible.windows 3.3.0, plugins/modules/win_get_url.ps1, with .NET Framework referencesource at ec9fa9ae, System/System.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error downloading 'http://localhost:8080/agent.jar' to 'C:\\Temp\\agent.jar': Unable to connect to the remote server"}
near_misses:
  - like: http-not-modified
