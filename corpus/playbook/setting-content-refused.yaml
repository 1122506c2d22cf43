schema: 1
id: setting-content-refused
title: The playbook refuses what a setting holds
confidence: medium
match:
  pattern:
    - 'assertion: \(?(?P<setting>[a-z_][\w.]*) ?\| ?length ?>=? ?(?:[6-9]|[1-6]\d)\)?$'
    - 'assertion: \(?(?P<setting>[a-z_][\w.]*) ?!= ?\W(?:change.?(?:me|it|this)|replace.?me|example\.com|your[_-])'
    - 'assertion: \(?(?P<setting>\w*(?:eula|accept_licen[sc]e|licen[sc]e_accept|accept_terms|agree_to)\w*)(?: ?\| ?bool| ?== ?true)?\)?$'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: '`%{setting}` is shorter than the playbook demands.%{?said: It says: "%{said}".}'
fix:
  - do: Give `%{setting}` a value that is long enough, in group_vars or the vault.
causes:
  - when: {pattern: 'assertion: \(?(?:[a-z_][\w.]*) ?!= ?\W(?:change.?(?:me|it|this)|replace.?me|example\.com|your[_-])'}
    confidence: medium
    cause: '`%{setting}` still has the placeholder from the role''s defaults or sample.%{?said: It says: "%{said}".}'
    fix:
      - do: >-
          Set `%{setting}` to a value of your own in group_vars or the vault. If you have, that file is not loaded for
          this host.
  - when: {pattern: 'assertion: \(?(?:\w*(?:eula|accept_licen[sc]e|licen[sc]e_accept|accept_terms|agree_to)\w*)(?: ?\| ?bool| ?== ?true)?\)?$'}
    confidence: medium
    cause: >-
      The playbook installs nothing until you accept its terms, and `%{setting}` is not true.%{?said: It says:
      "%{said}".}
    fix:
      - do: 'Read the terms and, if you accept them, set `%{setting}: true`.'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/assert_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "admin_name | length >= 12", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "site_name != 'changeme'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "accept_eula | bool", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
