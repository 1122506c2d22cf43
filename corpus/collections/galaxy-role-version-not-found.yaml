schema: 1
id: galaxy-role-version-not-found
title: Galaxy does not list that version of the role
confidence: medium
match:
  pattern: 'the specified version \((?P<version>[^)]+)\) (?:of (?P<name>\S+)(?:\n\S+)? )?was not found in the list of available'
cause: >-
  Galaxy's API did not list version %{version} of %{name|the role}. It lists only the tags that it has imported, exactly as
  spelt, and its list is at times stale or cut short.
fix:
  - do: >-
      Set `version` in requirements.yml to one of the names that the message lists or, if git has that tag or commit,
      install from there:
    yaml: |
      roles:
        - name: %{name|ROLE}
          src: git+https://github.com/OWNER/REPOSITORY.git
          version: %{version}
  - do: If Galaxy's site shows the version, upgrade Ansible, or retry later.
causes:
  - when: {value: {version: '^ '}}
    title: The role's version starts with a space
    cause: The version is asked for with a space before it, which matches no tag. In `name,version`, all that follows the comma is the version.
    fix:
      - do: Remove the space after the comma in the requirement.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
  - https://github.com/ansible/galaxy/issues/3243
examples:
  - reported: https://github.com/dj-wasabi/ansible-zabbix-agent/issues/279
    log: |
      [WARNING]: - dj-wasabi.zabbix-agent was NOT installed successfully: - the specified version ( 2.0.0) of dj-wasabi
      .zabbix-agent was not found in the list of available versions ....
near_misses:
  - like: galaxy-role-not-found
proof:
  setup: start-galaxy
  files:
    requirements.yml: |
      roles:
        - {name: acme.web, version: v1.1.0}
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
        roles:
          - {name: acme.web, version: 1.1.0}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - acme.web was NOT installed successfully: - the specified version
      (v1.1.0) of acme.web was not found in the list of available versions ([{'name':
      '1.0.0', 'download_url': 'http://127.0.0.1:8090/web.tar.gz'}, {'name': '1.1.0',
      'download_url': 'http://127.0.0.1:8090/web.tar.gz'}]).
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
      - downloading role 'web', owned by acme
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: - acme.web was NOT installed successfully: - the specified version (v1.1.0) of acme.web was not found in the list of available versions ([{'name': '1.0.0', 'download_url': 'http://127.0.0.1:8090/web.tar.gz'}, {'name': '1.1.0', 'download_url': 'http://127.0.0.1:8090/web.tar.gz'}]).
      [ERROR]: - you can use --ignore-errors to skip failed roles and finish processing the list.
      Starting galaxy role install process
      - downloading role 'web', owned by acme
