schema: 1
id: bigip-api-refused
title: A BIG-IP's REST API refused the login or is not ready
confidence: medium
match:
  pattern:
    - 'F5 Authorization Required'
    - 'Public URI path not registered'
values:
  starting: {pattern: '(Public URI path not registered)'}
cause: >-
  %{?starting:The BIG-IP's REST service is starting or restarting, as it does after boot, licensing
  or provisioning, or the package behind that path (AS3, DO) is not installed.}%{!starting:The
  BIG-IP did not accept the login: the password is wrong or must still be changed, the account lacks
  the role, or its token expired during the task.}
fix:
  - do: 'Wait for the device with `f5networks.f5_modules.bigip_wait`, and retry with `until`.'
    if: starting
  - do: >-
      Check `user`, `password` and `server_port` under `provider` (8443 on a single-NIC cloud
      image), with an account that has the Administrator role.
references:
  - https://github.com/F5Networks/f5-ansible/issues/1105
  - https://github.com/F5Networks/f5-ansible/issues/976
examples:
  - reported: https://github.com/F5Networks/f5-ansible/issues/1105
    log: |
      Unable to connect to lb.example.com on port 443. The reported error was "401 Unexpected Error: F5 Authorization Required for uri: https://lb.example.com:443/mgmt/shared/authn/login
      Text: u'{"code":401,"message":"Public URI path not registered. Please see /var/log/restjavad.0.log and /var/log/restnoded/restnoded.log for details."
near_misses:
  - like: azure-request-failed
