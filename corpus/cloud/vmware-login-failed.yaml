schema: 1
id: vmware-login-failed
title: vCenter or ESXi rejected the login
confidence: medium
match:
  pattern:
    - 'Unable to log on to vCenter or ESXi API at (?P<address>\S+)'
    - 'Cannot complete login due to an incorrect user name or password'
values:
  user: {pattern: ' as (\S+[@\\]\S+): '}
cause: >-
  vSphere%{?address: at %{address}} refused the %{?user:password of `%{user}`. It is wrong, has been changed or has
  expired, or the account is locked after several failures.}%{!user:user name or password. vCenter needs the domain in
  the name, and locks an account for a while after several failures.}
fix:
  - do: Try the login in the web client, renew or unlock it if need be, and put the current password in the variable, Vault file or credential.
    if: user
  - do: >-
      Write the user with its domain (plain `root` only for an ESXi host), and try it in the web
      client:
    yaml: |
      username: administrator@vsphere.local
    unless: {value: {user: .}}
  - do: >-
      Quote a password that has special characters; tag it `!unsafe` if it contains `{{` or `{%`.
references:
  - https://github.com/ansible-collections/community.vmware/blob/6.2.0/plugins/module_utils/vmware.py
examples:
  - source: community.vmware 6.2.0, plugins/module_utils/vmware.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to log on to vCenter or ESXi API at vcenter.example.com:443 as admin: Cannot complete login due to an incorrect user name or password."}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/6951
    log: |
      TASK [Gather state of VM] ******************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to log on to vCenter or ESXi API at vcenter.example.edu:443  as vmansible@vsphere.local: Cannot complete login due to an incorrect user name or password."}
near_misses:
  - like: vmware-cannot-connect
