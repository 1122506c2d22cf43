schema: 1
id: cloud-account-refused
title: A hosting provider refused the API key or the account
level: family
confidence: medium
match:
  pattern:
    - '^(?:Task failed: Module failed: )?(?:Access Denied|Unauthorized|Forbidden|Authentication failed|Invalid (?:API )?(?:key|token))\.?$'
    - 'You do not have permission to add Linodes'
  task: 'digital.?ocean|droplet|linode|vultr|hetzner|hcloud|scaleway|rackspace|exoscale|upcloud'
cause: >-
  The provider's API refused the credentials or the account. Most often the key or token is wrong, read-only, or made
  for another API version than the module uses.
fix:
  - do: 'Create a new API token with write scope, and pass it with no stray spaces or quotes.'
  - do: 'Try the same step in the provider''s console, which shows any limit on the account.'
  - do: >-
      If the module asks for a client id and key that the provider no longer issues, upgrade it.
references:
  - https://github.com/StreisandEffect/streisand/issues/119
  - https://github.com/StreisandEffect/streisand/issues/1415
examples:
  - reported: https://github.com/StreisandEffect/streisand/issues/119
    log: |
      TASK: [genesis-digitalocean | Add the SSH key to DigitalOcean if it doesn't already exist] ***
      failed: [127.0.0.1] => {"failed": true}
      msg: Access Denied
  - reported: https://github.com/StreisandEffect/streisand/issues/1415
    log: |
      TASK [genesis-linode : Create the server] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "You do not have permission to add Linodes to this account."}
near_misses:
  - like: cloud-token-rejected
  - like: azure-login-rejected
