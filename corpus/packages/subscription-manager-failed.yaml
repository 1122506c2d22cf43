schema: 1
id: subscription-manager-failed
title: subscription-manager could not register the host or attach a subscription
level: family
confidence: medium
modules: [redhat_subscription]
match:
  pattern:
    - 'Failed to (?:register with|update subscriptions for) '''
    - 'This system is already registered\. Use --force'
    - 'Pool ID: \S+ not in list of available pools'
    - 'org_id is required when using activationkey'
    - 'subscription-manager failed with the following error'
values:
  reason: {pattern: '(?:Failed to (?:register with|update subscriptions for) ''[^'']*''|failed with the following error): (.{1,200}?)\.?$'}
cause: >-
  Red Hat or Satellite refused the request from %{host}%{?reason:: "%{reason}"}. Most often the credentials,
  activation key or `org_id` are wrong.
fix:
  - do: Correct the login, or give both `activationkey` and `org_id`.
  - do: 'Check the current state on the host:'
    run: sudo subscription-manager identity
  - do: With Simple Content Access, remove `pool_ids` and `auto_attach`.
causes:
  - when: {pattern: 'Unable to reach the server at|Network error, unable to connect to server'}
    confidence: medium
    retryable: true
    cause: '%{host} cannot reach Red Hat''s or your Satellite''s subscription server, so the credentials were never tried. It lacks DNS or a way out on port 443, or needs a proxy.'
    fix:
      - do: Open the way to that server, or give the task `server_proxy_hostname` and `server_proxy_port`.
  - when: {text: Unable to verify server's identity}
    confidence: medium
    cause: '%{host} does not trust the subscription server''s certificate. A proxy inspects TLS, Satellite''s CA is not installed, or the clock is wrong.'
    fix:
      - do: Exempt that server from TLS inspection, or put Satellite's CA in /etc/rhsm/ca, and check `date`.
  - when: {pattern: 'already registered'}
    cause: '%{host} holds a registration already, and subscription-manager does not replace one unasked.'
    fix:
      - do: >-
          To replace it, set `force_register: true` on `community.general.redhat_subscription`; otherwise skip
          the task when this succeeds:
        run: sudo subscription-manager identity
  - when: {pattern: 'org_id is required'}
    cause: The task gives an `activationkey` without the organisation that it belongs to.
    fix:
      - do: Add `org_id`.
  - when: {pattern: 'Pool ID: (?P<pool>\S+) not in list'}
    confidence: medium
    cause: >-
      Pool %{pool} is not available to %{host}. Most often the account uses Simple Content Access, which
      attaches no pools; otherwise the pool has expired or is used up.
    fix:
      - do: With Simple Content Access, remove `pool_ids` and `auto_attach`.
      - do: 'Otherwise take a current id from:'
        run: sudo subscription-manager list --available
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/redhat_subscription.py
examples:
  - reported: https://github.com/ansible/ansible-modules-extras/issues/3361
    log: |
      This system is already registered. Use --force to override
  - source: community.general 12.4.0, plugins/modules/redhat_subscription.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "org_id is required when using activationkey"}
  - source: community.general 12.4.0, plugins/modules/redhat_subscription.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Pool ID: 0123456789abcdef not in list of available pools"}
  - source: community.general 12.4.0, plugins/modules/redhat_subscription.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to register with 'subscription.rhsm.redhat.com': Unauthorized"}
  - source: community.general 12.4.0, plugins/modules/rhsm_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "subscription-manager failed with the following error: Unauthorized"}
  - source: subscription-manager 1.30.15, src/subscription_manager/exceptions.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to register with 'rhsm.example.com': Network error, unable to connect to server. Please see /var/log/rhsm/rhsm.log for more information."}
  - source: subscription-manager 1.30.15, src/subscription_manager/exceptions.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to register with 'rhsm.example.com': Unable to verify server's identity: certificate verify failed"}
near_misses:
  - like: rhel-not-registered
