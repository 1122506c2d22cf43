schema: 1
id: galaxy-role-not-found
title: Galaxy has no role of that name
confidence: medium
match:
  pattern: 'sorry, (?P<name>\S+(?:-\n\S+)?) was not found on'
unless:
  # Ansible before 1.8 looks up each line of a YAML file.
  - text: 'Sorry, --- was not found'
  # The subcommand was taken for a role too, so the name is not at fault.
  - pattern: '- collections? was NOT installed'
values:
  underscored: {jq: '$name | gsub("\\s"; "") | select(test("^[\\w-]+\\.[\\w-]+$") and contains("-")) | gsub("-"; "_")'}
cause: >-
  No role is published on Galaxy under the name %{name}. Its author renamed, moved or withdrew it, or never
  imported it there; your Ansible and network are not at fault.
fix:
  - do: >-
      Put the exact name that Galaxy now lists in requirements.yml. If it lists none, install the role from its git
      repository:
    yaml: |
      roles:
        - name: %{name}
          src: git+https://github.com/OWNER/REPOSITORY.git
  - do: "If it is a collection, list it under `collections:`, or run:"
    run: ansible-galaxy collection install %{name}
causes:
  # These owners publish collections.
  - when:
      value:
        name: '^(?:(?:ansible|community|amazon|arista|awx|cisco|containers|dellemc|fortinet|junipernetworks|netapp|netbox|purestorage|theforeman|vyos)\.[a-z0-9]+|azure\.azcollection|google\.cloud|openstack\.cloud|kubernetes\.core|grafana\.grafana|prometheus\.prometheus|devsec\.hardening|fedora\.linux_system_roles)$'
    title: A collection was installed as a role
    confidence: medium
    cause: '%{name} is named like a collection, and ansible-galaxy looked for a role. A plain list in requirements.yml, or a name after a bare `install`, means roles.'
    fix:
      - do: 'List it under `collections:` in requirements.yml, and not under a role''s `dependencies`, or run:'
        run: ansible-galaxy collection install %{name}
      - do: If it is a role after all, find its current name in its README.
  - when: {pattern: 'sorry, (?P<owner>[\w-]+)\.ansible-role-(?P<short>[\w-]+) was not found'}
    confidence: medium
    title: A role was asked for by its repository's name
    cause: '%{name} is named like a git repository. Galaxy usually lists such a role without `ansible-role-`.'
    fix:
      - do: Put its Galaxy name, probably `%{owner}.%{short}`, in requirements.yml and the playbook. Its README gives the exact one.
  - when: {value: {underscored: .}}
    confidence: medium
    cause: >-
      No role is published on Galaxy under the name %{name}. Most likely it was renamed, since Galaxy turned hyphens
      into underscores.
    fix:
      - do: >-
          Put its current name, probably `%{underscored}`, in requirements.yml and the playbook. If Galaxy lists none,
          install it from its git repository:
        yaml: |
          roles:
            - name: %{name}
              src: git+https://github.com/OWNER/REPOSITORY.git
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/galaxy/user_guide.rst
examples:
  - reported: https://github.com/prometheus-community/ansible/issues/505
    log: |
      Starting galaxy role install process
      - downloading role 'prometheus', owned by prometheus
      [WARNING]: - prometheus.prometheus was NOT installed successfully: - sorry, prometheus.prometheus was not found on https://galaxy.ansible.com/api/.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/galaxyproject/ansible-nginx/issues/14
    log: |
      [WARNING]: - usegalaxy-eu.certbot was NOT installed successfully: - sorry, usegalaxy-eu.certbot was
      not found on https://galaxy.ansible.com/api/.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/geerlingguy/ansible-role-elasticsearch/issues/80
    log: |
      [WARNING]: - geerlingguy.ansible-role-elasticsearch was NOT installed successfully: - sorry, geerlingguy.ansible-role-elasticsearch was not found on https://galaxy.ansible.com/api/.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: galaxy-requirements-key-taken-for-role
  - like: galaxy-word-taken-for-role
  - source: ansible 1.7.2, bin/ansible-galaxy
    log: |
      Sorry, --- was not found on galaxy.example.com.
proof:
  setup: start-galaxy
  files:
    requirements.yml: |
      roles: [acme.web_server]
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        roles: [acme.web]
        tasks:
          - ansible.builtin.debug: {msg: ready}
    command: ansible-galaxy install -r requirements.yml && ansible-playbook site.yml
  fixed:
    files:
      requirements.yml: |
        roles: [acme.web]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - acme.web_server was NOT installed successfully: - sorry,
      acme.web_server was not found on http://127.0.0.1:8090/api/.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
      - downloading role 'web_server', owned by acme
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: - acme.web_server was NOT installed successfully: - sorry, acme.web_server was not found on http://127.0.0.1:8090/api/.
      [ERROR]: - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
      - downloading role 'web_server', owned by acme
