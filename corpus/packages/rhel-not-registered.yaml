schema: 1
id: rhel-not-registered
title: The RHEL host has no subscription, so it has no repositories
confidence: medium
modules: [dnf, yum, rhsm_repository]
match:
  pattern:
    - 'This system has no repositories available through subscriptions'
    - 'This system is not yet registered'
    - 'There are no enabled repos'
    - 'Status code: 403 for https://cdn\.redhat\.com'
    - 'cdn\.redhat\.com/\S+ \[Errno 14\] HTTPS Error 403'
    - 'This system is not registered (?:with|to)(?s:.{0,600})(?:No package \S+ available|No match for argument)'
cause: >-
  %{host} gets no content from Red Hat, most likely because it is not registered. If it is, its subscription has
  lapsed or does not cover the repository.
fix:
  - do: 'Register it before any package task:'
    yaml: |
      - community.general.redhat_subscription:
          activationkey: "{{ rhsm_activation_key }}"
          org_id: "{{ rhsm_org_id }}"
  - do: 'If it is registered, renew its certificates and check:'
    run: sudo subscription-manager refresh && sudo subscription-manager status
  - do: Pay-as-you-go cloud images use RHUI instead; update their RHUI client package.
  - do: If the host is not RHEL, restore or enable its repositories in /etc/yum.repos.d.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/rhsm_repository.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/redhat_subscription.py
examples:
  - source: community.general 12.4.0, plugins/modules/rhsm_repository.py
    log: |
      This system has no repositories available through subscriptions
  - source: dnf at 5ad76abc9, dnf/cli/commands/__init__.py
    log: |
      Error: There are no enabled repositories in "/etc/yum.repos.d", "/etc/yum/repos.d", "/etc/distro.repos.d".
  - source: subscription-manager 1.30.15, src/subscription_manager/cli_command/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "subscription-manager refresh", "msg": "non-zero return code", "rc": 1, "stderr": "This system is not yet registered. Try 'subscription-manager register --help' for more information."}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Status code: 403 for https://cdn.redhat.com/content/dist/rhel8/8/x86_64/baseos/os/repodata/repomd.xml"}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: https://cdn.redhat.com/content/dist/rhel/server/7/7Server/x86_64/os/repodata/repomd.xml: [Errno 14] HTTPS Error 403 - Forbidden"}
  - source: subscription-manager 1.30.15, src/plugins/dnf/subscription_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install httpd", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Nothing to do", "stdout": "This system is not registered with an entitlement server. You can use subscription-manager to register.\nNo package httpd available."}
near_misses:
  - source: subscription-manager 1.30.15, src/plugins/dnf/subscription_manager.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "yum -y install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Error: GPG check FAILED", "stdout": "This system is not registered with an entitlement server. You can use subscription-manager to register.\n"}
