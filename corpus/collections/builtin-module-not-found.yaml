schema: 1
id: builtin-module-not-found
title: This Ansible has no such built-in module
match:
  pattern:
    - '(?:couldn.t resolve module/action|Cannot resolve) ''(?P<name>ansible\.(?:builtin|legacy)\.(?P<short>\w+))'''
    - 'The module (?P<name>ansible\.(?:builtin|legacy)\.(?P<short>\w+)) was not found in configured module paths'
    - 'couldn.t resolve module/action ''(?P<name>(?P<short>deb822_repository|systemd_service|dnf5|mount_facts|validate_argument_spec))'''
values:
  home: {plugin: short}
  as_lookup: {plugin: short, kind: lookup}
cause: '`%{name}` is not in the installed Ansible, nor a module of any collection in the `ansible` package.'
fix:
  - do: "Compare the name with the built-in modules of this version:"
    run: ansible --version; ansible-doc -l ansible.builtin
causes:
  - when: {value: {short: '^include$'}}
    confidence: medium
    cause: '`include` was removed in ansible-core 2.16.'
    fix:
      - do: Write `include_tasks` or `import_tasks`, or upgrade the role that uses it.
  - when: {value: {short: '^(?:block|rescue|always|when|loop|register|notify|become|vars|tags|until|with_items|delegate_to|environment)$'}}
    cause: '`%{short}` is a keyword, not a module, so it takes no `ansible.builtin.` before it.'
    fix:
      - do: Write `%{short}` alone.
  - when: {value: {short: '^import_playbook$'}}
    confidence: medium
    cause: '`import_playbook` stands in a list of tasks, and works only at the top level of a playbook.'
    fix:
      - do: Move it left, in line with the plays' dashes. To load tasks, use `import_tasks`.
  - when: [{value: {short: '^(?:lookup|query)$'}}, {value: {home: '^$', as_lookup: '.'}}]
    unless: {value: {short: '^(?:url|ini)$'}} # more likely meant for uri and ini_file
    confidence: medium
    cause: '`%{short}` is for lookups, which run inside an expression and cannot be a task''s action.'
    fix:
      - do: 'Call it from a task such as this:'
        yaml: |
          - ansible.builtin.set_fact:
              value: "{{ lookup('NAME', 'TERM') }}"
  - when: {value: {short: '^systemd_service$'}}
    cause: '`%{name}` is the newer name of the systemd module, and this Ansible is too old to have it.'
    fix:
      - do: >-
          Write `ansible.builtin.systemd`, which every version knows, or upgrade to ansible-core 2.15 or
          later.
  - when: {value: {home_collection: '^ansible\.builtin$', home_added: '^2\.[1-9]\d'}}
    cause: '`%{name}` was added in ansible-core %{home_added}, so this Ansible is too old.'
    fix:
      - do: "Upgrade it, since distribution packages often lag, or use an older release of the role:"
        run: pipx install --include-deps ansible
  - when: {value: {home_collection: '^ansible\.builtin$'}}
    confidence: medium
    cause: >-
      `%{short}` is built in, so this Ansible is too old for it or for `ansible.builtin.` names, which
      need 2.10 or a late 2.9.
    fix:
      - do: "Upgrade it, since distribution packages often lag:"
        run: pipx install --include-deps ansible
  - when: {value: {home_removed: .}}
    confidence: medium
    cause: '`%{short}` is not built in. It was a module of %{home_collection}, which removed it in %{home_removed}.'
    fix:
      - do: >-
          Use %{?home_instead:`%{home_instead}`}%{!home_instead:the successor that the collection's changelog names}, and
          install its collection.
  - when: {value: {home: .}}
    cause: >-
      `%{short}` is not built in: it belongs to the %{home_collection} collection, which is not
      installed here.
    fix:
      - do: "Write `%{home}` and install its collection:"
        run: ansible-galaxy collection install %{home_collection}
  - when: {value: {home_meant: .}}
    cause: '`%{name}` does not exist; it is a misspelling of `%{home_meant}`.'
    fix:
      - do: Write `%{home_meant}` in place of `%{short}`.
probes:
  - {ask: module, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/mod_args.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/ansible_builtin_runtime.yml
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/deb822_repository.py
examples:
  - source: ansible-core 2.14.18, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.deb822_repository'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The module ansible.builtin.deb822_repository was not found in configured module paths"}
  - reported: https://github.com/geerlingguy/ansible-role-security/issues/139
    log: |
      ERROR! couldn't resolve module/action 'systemd_service'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.docker_compose_v2'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: Ansible 2.9.0, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.copy'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.block'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: ansible-core 2.14.18, parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.docker_compose'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.env'. This often indicates a misspelling, missing collection, or incorrect module path.
near_misses:
  - like: collection-module-not-found
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debugg: {msg: ready}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debug: {msg: ready}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! couldn't resolve module/action 'ansible.builtin.debugg'. This often indicates a misspelling, missing collection, or incorrect module path.

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - ansible.builtin.debugg: {msg: ready}
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: couldn't resolve module/action 'ansible.builtin.debugg'. This often indicates a misspelling, missing collection, or incorrect module path.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.debugg: {msg: ready}
              ^ column 7
