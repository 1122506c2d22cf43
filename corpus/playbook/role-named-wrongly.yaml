schema: 1
id: role-named-wrongly
title: A file, address or collection is named as a role
confidence: medium
match:
  pattern:
    - 'the role ''(?P<name>[^'']+\.ya?ml)'' was not found in'
    - 'the role ''(?P<name>(?P<address>(?:git\+\w+|https?)://[^'']+|git@[^'']+))'' was not found in'
    - 'the role ''(?P<name>(?P<collection>community\.(?:general|docker|mysql|postgresql|crypto|zabbix|mongodb|sops)|ansible\.(?:posix|utils|windows)|containers\.podman|kubernetes\.core|devsec\.hardening|prometheus\.prometheus|grafana\.grafana|geerlingguy\.mac))'' was not found in'
cause: '`%{name}` is a file, and it is named where a role belongs. A role is a folder, with its tasks in tasks/main.yml.'
fix:
  - do: Name the role's folder alone; `include_role` picks another of its files with `tasks_from`.
  - do: If the file is not part of a role, load it with `import_tasks`, or with `import_playbook` if it holds plays.
causes:
  - when: {value: {address: .}}
    cause: The role is named by its address, `%{name}`. Only ansible-galaxy downloads roles; a play takes one that is installed.
    fix:
      - do: 'List it in requirements.yml, run `ansible-galaxy install -r requirements.yml`, and use its `name` in the play:'
        yaml: |
          roles:
            - name: ROLE
              src: %{address}
  - when: {value: {collection: .}}
    cause: '`%{name}` is a collection, and it is listed as a role.'
    fix:
      - do: >-
          For one of its roles, write `%{name}.ROLE`. For its modules, take it out of the play's `roles:` or the role's
          `dependencies`.
      - do: 'Install it as a collection:'
        run: ansible-galaxy collection install %{collection}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/role/definition.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'web.yml' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'git+file:///srv/web.git' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'community.general' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
near_misses:
  - like: role-file-not-found
