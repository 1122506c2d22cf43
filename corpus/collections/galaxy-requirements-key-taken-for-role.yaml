schema: 1
id: galaxy-requirements-key-taken-for-role
title: ansible-galaxy read a key of requirements.yml as a role
confidence: medium
match:
  pattern:
    - '- (?P<key>roles|collections|dependencies|src|name|version|scm) was NOT installed successfully: (?:Content|Role) has no field named'
    - 'Sorry, (?P<key>---|(?:- )?(?:src|name):) (?:\S+ )?was not found on'
unless:
  # Of a file, only the top keys are looked up; a whole name after the word came from the command line.
  - pattern: '- collections was NOT installed[\s\S]*- \w+\.\w+ was NOT installed'
cause: >-
  `%{key}` is part of the file's structure, and was looked up as a role. Most likely this Ansible is too old
  for the file: `roles:` and `collections:` need 2.9, and any YAML 1.8.
fix:
  - do: >-
      Check `ansible --version`; if it is older than 2.9, remove it and install a current one:
    run: 'pipx install --include-deps ansible'
  - do: 'Otherwise type `collection install` in the singular, and give each entry its dash:'
    yaml: |
      roles:
        - name: geerlingguy.docker
      collections:
        - name: community.general
causes:
  - when: {value: {key: '^dependencies$'}}
    confidence: medium
    cause: >-
      The requirements file has a `dependencies:` key, which was looked up as a role. That key belongs in a role's
      meta/main.yml; no version of ansible-galaxy takes it here.
    fix:
      - do: 'Drop the key, and write the file as a plain list of roles:'
        yaml: |
          - src: geerlingguy.docker
references:
  - https://github.com/mKeRix/room-assistant/issues/133
  - https://github.com/solita/ansible-role-solita.jenkins/issues/16
  - https://github.com/ansible/ansible/blob/v1.8.0/bin/ansible-galaxy
examples:
  - reported: https://github.com/mKeRix/room-assistant/issues/133
    log: |
      - downloading role 'roles', owned by
       [WARNING]: - roles was NOT installed successfully: Content has no field named
      'owner'

      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/roots/trellis/issues/181
    log: |
      Sorry, - src: f500.project_deploy_module was not found on galaxy.ansible.com.
  - reported: https://github.com/nickjj/ansible-fail2ban/issues/4
    log: |
      - downloading role 'dependencies', owned by
       [WARNING]: - dependencies was NOT installed successfully: Content has no field named 'owner'

      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: galaxy-role-not-found
  - reported: https://github.com/ansible/galaxy/issues/2039
    log: |
      - downloading role 'collections', owned by
       [WARNING]: - collections was NOT installed successfully: Content has no field named 'owner'

      - downloading role 'ontap', owned by netapp
       [WARNING]: - netapp.ontap was NOT installed successfully: - sorry, netapp.ontap was not found on https://galaxy.ansible.com.
