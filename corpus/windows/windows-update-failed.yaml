schema: 1
id: windows-update-failed
title: Windows Update could not search for or install updates
level: family
confidence: medium
modules: [win_updates]
match:
  pattern:
    - '(?:HRESULT:? |WU_E_\w+ )(?P<code>0x8024[0-9a-f]{4})'
    - 'Failed to search for updates'
    - 'Failed to (?:install|download) (?:all|one or more) updates'
    - 'An update loop was detected'
values:
  hresult: {pattern: '(0x8[0-9a-f]{7})'}
  meaning: {of: hresult, table: {"0x8024402C": "the update server's or proxy's name does not resolve", "0x80240438": "there is no route to the update server", "0x8024401C": "the update server timed out", "0x80244019": "the update server answered 404", "0x80072EE2": "the connection timed out"}}
  search: {pattern: '(Failed to search|0x80244|0x80072)'}
  explained:
    of: hresult
    table:
      '0x80070422': The Windows Update service is disabled, as in many templates.
      '0x80070070': The system drive is full.
      '0x80240016': Another installation is running, or the host waits for a restart.
      '0x8024001E': The update service or the host was shutting down.
      '0x80244010': The search needed too many round trips to WSUS, and goes on where it stopped.
      '0x80244022': The WSUS server is overloaded, or its WsusPool has stopped.
      '0x8024500C': Policy forbids this host to contact Windows Update.
      '0x8024002E': Policy forbids this host to contact Windows Update.
      '0x80240044': Only administrators may install updates.
  remedy:
    of: hresult
    table:
      '0x80070422': 'Set `wuauserv` to `start_mode: manual` with `win_service` before this task.'
      '0x80070070': Free some space on C:, or enlarge it.
      '0x80240016': Run `win_reboot` first, and repeat the task with `until`.
      '0x8024001E': Repeat the task with `until`.
      '0x80244010': Repeat the task with `until`, and decline superseded updates in WSUS.
      '0x80244022': Start WsusPool in IIS on that server, and raise its private memory limit.
      '0x8024500C': 'Set `server_selection: managed_server`, or have the policy lifted.'
      '0x8024002E': 'Set `server_selection: managed_server`, or have the policy lifted.'
      '0x80240044': 'Connect as an administrator, or use `become_method: runas` with `become_user: SYSTEM`.'
cause: >-
  The host's Windows Update Agent failed%{?hresult: with %{hresult}}%{?meaning:: %{meaning}}.
  %{!meaning:%{?search:Most often WSUS or Microsoft Update is out of reach.}%{!search:A failed install most
  often needs a reboot first, or more disk space.}}
fix:
  - do: >-
      Check the WSUS address in HKLM:\SOFTWARE\Policies\Microsoft\Windows\WindowsUpdate, the proxy
      (`netsh winhttp show proxy`) and that wuauserv is not disabled. `server_selection:
      windows_update` bypasses WSUS.
    unless: {pattern: 'Failed to install'}
  - do: >-
      For a failed install, reboot and run again with `reboot: true`. Each failed update's code is
      under `updates` in the result; skip one with `reject_list`.
causes:
  - when: {value: {explained: .}}
    confidence: medium
    cause: The host's Windows Update Agent failed with %{hresult}. %{explained}
    fix:
      - do: '%{remedy}'
  - when: {pattern: An update loop was detected}
    confidence: medium
    cause: Windows offers the same update again after each install, most often because it is rolled back at the reboot.
    fix:
      - do: Put that update in `reject_list` to go on, and read why it fails in C:\Windows\Logs\CBS\CBS.log.
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/action/win_updates.py
  - https://github.com/ansible/ansible/issues/73843
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_updates.ps1
examples:
  - reported: https://github.com/ansible/ansible/issues/73843
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to search for updates: Exception from HRESULT: 0x80240438"}
  - source: ansible.windows 3.3.0, plugins/modules/win_updates.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to install all updates - see updates for more information"}
  - source: ansible.windows 3.3.0, plugins/action/win_updates.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An update loop was detected, this could be caused by an update being rolled back during a reboot or the Windows Update API incorrectly reporting a failed update as being successful."}
  - source: ansible.windows 3.3.0, plugins/action/win_updates.py
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to search for updates: Connections to the redirector server are disallowed by managed policy (WU_E_REDIRECTOR_CONNECT_POLICY 0x8024500C)"}
near_misses:
  - like: windows-feature-failed
