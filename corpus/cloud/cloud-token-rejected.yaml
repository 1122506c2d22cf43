schema: 1
id: cloud-token-rejected
title: The hosting provider refused the API token
confidence: medium
match:
  pattern:
    - 'Unable to authenticate you\b'
    - 'Failed to login using API token'
    - 'You do not have access for the attempted action'
    - 'unable to authenticate \(unauthorized|\(token_readonly'
values:
  scope: {pattern: '(do not have access|token_readonly)'}
cause: >-
  DigitalOcean or Hetzner refused the API token. %{?scope:It is read-only or lacks the scope for this call;
  a new or locked account is refused too.}%{!scope:It is not a valid token: mistyped, expired or revoked.}
fix:
  - do: >-
      Create a token with read and write scope for the right team or project, and pass it with no
      stray spaces (DO_API_TOKEN or HCLOUD_TOKEN).
  - do: >-
      If a fresh token fails too, check the account's billing and verification in the provider's
      console.
references:
  - https://github.com/ansible-collections/community.digitalocean/blob/1.23.0/plugins/module_utils/digital_ocean.py
  - https://github.com/trailofbits/algo/issues/14366
examples:
  - source: community.digitalocean 1.23.0, plugins/module_utils/digital_ocean.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to login using API token, please verify validity of API token."}
  - reported: https://github.com/trailofbits/algo/issues/14366
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "You do not have access for the attempted action."}
  - source: digitalocean/openapi at 7c1300c47, specification/shared/responses/unauthorized.yml
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to authenticate you."}
  - source: hcloud-go at b8cfa39da, hcloud/error_test.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "hcloud server list", "msg": "non-zero return code", "rc": 1, "stderr": "unable to authenticate (unauthorized)"}
near_misses:
  - like: proxmox-login-failed
