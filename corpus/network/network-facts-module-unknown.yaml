schema: 1
id: network-facts-module-unknown
title: Ansible has no facts module for this network OS
confidence: high
match:
  pattern: 'could not find a fact module for your network OS \((?P<name>[^)]*)\)'
cause: The play gathers facts, and Ansible does not know which module does that for `%{name}`.
fix:
  - do: 'Set `gather_facts: false` on the play, and call the platform''s own `_facts` module in a task, or name that in `ansible_facts_modules`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/gather_facts.py
examples:
  - source: ansible-core 2.20.3, plugins/action/gather_facts.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "No fact modules available and we could not find a fact module for your network OS (community.routeros.routeros), try setting one via the `FACTS_MODULES` configuration."}
near_misses:
  - like: network-os-unknown
