schema: 1
id: ovirt-login-rejected
title: The oVirt engine rejected the login
confidence: medium
modules: [ovirt_auth]
match:
  pattern:
    - 'Error during SSO authentication:? (?:access_denied|invalid_grant)'
values:
  profile: {pattern: '(No valid profile)'}
cause: >-
  The engine's single sign-on refused the login. %{?profile:The user name lacks its profile after
  the last `@`, or names one that the engine does not have.}%{!profile:The password is wrong, the
  account is locked or expired, or the name has the wrong profile.}
fix:
  - do: 'Give the name with its profile: `admin@internal`, or on an engine that uses Keycloak:'
    yaml: |
      username: admin@ovirt@internalsso
  - do: 'Try the same login in the portal; /var/log/ovirt-engine/engine.log has the reason.'
references:
  - https://github.com/oVirt/cockpit-ovirt/issues/39
  - https://github.com/oVirt/ovirt-ansible-collection/issues/575
examples:
  - reported: https://github.com/oVirt/cockpit-ovirt/issues/39
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "attempts": 50, "msg": "Error during SSO authentication access_denied : Cannot authenticate user Invalid user credentials."}
  - reported: https://github.com/oVirt/ovirt-ansible-collection/issues/575
    log: |
      "msg": "Error during SSO authentication access_denied : Cannot authenticate user No valid profile found in credentials.."
near_misses:
  - like: proxmox-login-failed
