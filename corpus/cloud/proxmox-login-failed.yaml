schema: 1
id: proxmox-login-failed
title: Proxmox rejected the login
confidence: medium
match:
  pattern:
    - 'Couldn''t authenticate user: (?P<user>\S+) to'
    - 'authorization on proxmox cluster failed'
    - '401 Unauthorized: (?:.*invalid PVE ticket|no such (?:user|token)|invalid token value|No ticket)'
unless:
  # Old modules word a connection or certificate failure the same way.
  - pattern: 'Max retries exceeded|certificate verify failed|timed out'
values:
  bare: {pattern: '^([^@]+)$', in: user}
  said: {pattern: 'failed with exception: (.{3,200}?)\.?$'}
  refused: {pattern: '(Couldn''t authenticate|\b401\b|authentication fail)'}
cause: >-
  The Proxmox API did not accept the login%{?user: of `%{user}`}. %{?bare:The user name lacks its realm,
  such as `@pam`.}%{!bare:Most often the password or token is wrong; a password login also fails if the
  account needs a second factor.}
fix:
  - do: "Include the realm, and give a token's bare name, not `user@realm!name`:"
    yaml: |
      api_user: ansible@pve
      api_token_id: automation
      api_token_secret: "{{ vault_proxmox_token }}"
  - do: For "invalid PVE ticket" in a cluster, sync the nodes' clocks.
causes:
  - when: {pattern: '(?:invalid literal for float\(\):|could not convert string to float:) \W?(?P<version>\d[\w.-]*)'}
    cause: >-
      The login worked, but the module cannot read the Proxmox version `%{version}`. It is older than this Proxmox
      release.
    fix:
      - do: Upgrade Ansible, or the collection that holds the Proxmox modules (now community.proxmox).
  - when: {value: {said: ., refused: '^$'}}
    confidence: medium
    cause: >-
      The module failed with "%{said}" while it connected. It calls every error at that stage an authorization
      failure, so the login may well be right; most often the module, proxmoxer and Proxmox are of different ages.
    fix:
      - do: >-
          Upgrade proxmoxer and the Proxmox modules (now community.proxmox), and give `api_host` as a bare name.
references:
  - https://github.com/ansible-collections/community.proxmox/blob/1.5.0/plugins/module_utils/proxmox.py
  - https://github.com/takala-jp/zabbix-proxmox/issues/25
  - https://github.com/ansible/ansible/issues/59340
examples:
  - source: proxmoxer 1.2.0, proxmoxer/backends/https.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Couldn't authenticate user: root to https://pve.example.com:8006/api2/json/access/ticket"}
  - reported: https://github.com/ansible/ansible/issues/59340
    log: |
      fatal: [host1]: FAILED! => {"msg": "authorization on proxmox cluster failed with exception: invalid literal for float(): 6.0-4"}
  - source: pve-common at f665029, src/PVE/Ticket.pm
    log: |
      fatal: [host1]: FAILED! => {"msg": "401 Unauthorized: permission denied - invalid PVE ticket"}
  - source: ansible 2.9.27, lib/ansible/modules/cloud/misc/proxmox_kvm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "authorization on proxmox cluster failed with exception: Expecting value: line 1 column 1 (char 0)"}
near_misses:
  - like: proxmox-permission-denied
  - like: elasticsearch-auth-failed
  - source: ansible 2.9.27, lib/ansible/modules/cloud/misc/proxmox_kvm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "authorization on proxmox cluster failed with exception: HTTPSConnectionPool(host='pve.example.com', port=8006): Max retries exceeded with url: /api2/json/access/ticket"}
