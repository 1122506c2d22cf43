schema: 1
id: windows-account-not-found
title: Windows cannot resolve a user or group name
confidence: medium
match:
  pattern:
    - 'account_name (?P<name>.+?) is not a valid account, cannot get SID'
    - 'Some or all identity references could not be translated'
    - '(?P<name>\S+) is not a valid user or group on the host machine or domain'
    - 'No mapping between account names and security IDs'
    - 'Failed to translate the account ''(?P<name>[^'']+)'' to a SID'
    - 'Could not find local group (?P<name>.+)'
    - '^(?:Task failed: Module failed: )?group ''(?P<name>[^'']+)'' not found$'
values:
  membership: {pattern: '(Could not find local group)'}
  built_in: {pattern: '^(?:BUILTIN\\|NT AUTHORITY\\)?(Administrators?|Users|Guests?|Everyone|Remote Desktop Users|Network Service|Local Service|Authenticated Users)$', in: name}
cause: >-
  Windows found no account%{?name: called `%{name}`}. %{?built_in:That is a built-in name, which differs on
  a Windows in another language.}%{!built_in:Most often it does not exist yet under that name; a domain
  account also needs its domain, and a controller that answers.}
fix:
  - do: >-
      `win_group_membership` takes only a local group's bare name, as `Get-LocalGroup` shows it, in
      `name`. The forms below are for its `members`.
    if: membership
  - do: >-
      Write it as `DOMAIN\name`, `name@domain` or `.\name`, unquoted or in single quotes, and create
      it before this task.
    unless: {value: {built_in: .}}
  - do: >-
      For built-in accounts use the SID, which is the same in every language: S-1-5-32-544 is
      Administrators, S-1-5-32-545 is Users.
references:
  - https://github.com/ansible/ansible/issues/62601
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/powershell/Ansible.ModuleUtils.SID.psm1
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_acl.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_acl.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "deploy is not a valid user or group on the host machine or domain"}
  - source: ansible.windows 3.3.0, plugins/modules/win_group_membership.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Could not find local group Administrators"}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/powershell/Ansible.ModuleUtils.SID.psm1
    log: |
      fatal: [host1]: FAILED! => {"msg": "account_name deploy is not a valid account, cannot get SID: Exception calling \"Translate\" with \"1\" argument(s): \"Some or all identity references could not be translated.\""}
  - source: ansible.windows 3.3.0, plugins/modules/win_user_right.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to translate the account 'deploy' to a SID"}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: No mapping between account names and security IDs was done."}
  - source: ansible.windows 3.3.0, plugins/modules/win_user.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "group 'Userz' not found"}
near_misses:
  - like: ad-object-not-found
  - like: powershell-module-missing
