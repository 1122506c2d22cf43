schema: 1
id: collection-wants-other-core
title: A collection warns that it does not support this Ansible
level: wrapper
confidence: medium
match:
  pattern: '\A\[WARNING\]: Collection (?P<collection>\w+\.\w+) does not support Ansible version (?P<core>\d[\w.]*\w)\s*\z'
cause: >-
  The installed %{collection} excludes ansible-core %{core} in its `requires_ansible`, usually because this Ansible is
  too old for it. The run goes on, but its plugins may fail.
fix:
  - do: Upgrade ansible-core, or pin an older release of %{collection} in requirements.yml.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/loader.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Collection acme.tools does not support Ansible version 2.14.18
near_misses:
  - like: collection-does-not-support-core
