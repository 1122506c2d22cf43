schema: 1
id: site-missing-from-table
title: A dictionary of sites or hosts has no entry for this domain name
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<site>(?:[a-z0-9-]+\.)+(?:com|org|net|io|dev|test|local|info|app|[a-z]{2}))'''
    - 'must have matching entry in `vault_wordpress_sites`'
unless:
  # File names look like domains.
  - pattern: 'attribute u?''[^'']+\.(?:sh|py|rb|js|gz|xz|md|so|tf|db)'''
values:
  trellis: {pattern: '(wordpress)', in: role, default: '%{!site:yes}'}
cause: >-
  A dictionary keyed by site or host name has no entry for %{?site:`%{site}`}%{!site:this site}.
  %{?trellis:Usually the name was added or changed in one variables file but not in its encrypted companion.}%{!trellis:Whatever fills
  it, a variables file or an earlier query to a service, does not know that name or spells it differently, such as without its domain.}
fix:
  - do: >-
      In Trellis, each key of `wordpress_sites` needs the same key under `vault_wordpress_sites`:
    if: trellis
    run: ansible-vault edit group_vars/ENVIRONMENT/vault.yml
  - do: >-
      Print the dictionary's keys with `debug`. Then add the name where they come from (the service that was asked, or
      a variables file, perhaps a vaulted one), or use their spelling in the inventory.
probes:
  - ask: missing-key
    with: {key: "%{site}", in: dictionary}
references:
  - https://github.com/roots/trellis/pull/823
  - https://github.com/roots/trellis/issues/587
examples:
  - reported: https://github.com/roots/trellis/issues/587
    log: |
      TASK [wordpress-setup : Create database of sites] ******************************
      The conditional check 'site_uses_local_db and item.value.db_create |
      default(True)' failed. The error was: error while evaluating conditional
      (site_uses_local_db and item.value.db_create | default(True)): 'dict object'
      has no attribute u'example.com'

      fatal: [192.0.2.10]: FAILED! => {"failed": true}
  - reported: https://github.com/cloudera/cloudera-playbook/issues/62
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute u'cld5.example.local'"}
  - source: Trellis 1.30.0, roles/common/templates/wordpress_sites.j2
    log: |
      fatal: [web1]: FAILED! => {"msg": "Invalid WordPress sites configuration: site names in `wordpress_sites` must have matching entry in `vault_wordpress_sites`."}
near_misses:
  - like: service-fact-missing
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'setup.py'. 'dict object' has no attribute 'setup.py'"}
