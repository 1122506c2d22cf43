schema: 1
id: adhoc-pattern-miscounted
title: The ansible command got no host pattern, or several
confidence: medium
match:
  pattern:
    - '^(?P<none>Missing target hosts)$'
    - '^Extraneous options or arguments$'
cause: >-
  `ansible` takes exactly one word that is not an option, the pattern of hosts, and got %{?none:none; `-i` only names the
  inventory}%{!none:more. Most often a value with spaces lacks its quotes, or a playbook was named}.
fix:
  - do: 'Name one host or group, and quote the module''s arguments:'
    code: ansible all -i hosts -m command -a "uptime -p"
  - do: To run a playbook, use `ansible-playbook`.
affects: Ansible 2.8 and older
references:
  - https://github.com/ansible/ansible/blob/v2.7.18/lib/ansible/cli/adhoc.py
examples:
  - source: Ansible 2.7.18, lib/ansible/cli/adhoc.py
    log: |
      ERROR! Missing target hosts
  - source: Ansible 2.7.18, lib/ansible/cli/adhoc.py
    log: |
      ERROR! Extraneous options or arguments
near_misses:
  - like: limit-matches-no-host
