schema: 1
id: old-ansible-module-not-found
title: An old Ansible does not know the task's module
match:
  pattern:
    - 'no action detected in task'
    - 'is not a legal parameter in an Ansible task or handler'
    - 'The module \S+ was not found in configured module paths\. Additionally, core modules are missing'
unless:
  # The entry is a whole play, which no version takes for a task.
  - pattern: '^- hosts:.*\n\^ here'
  # These are keywords, not modules.
  - pattern: '\bbecome(?:_user|_method)? is not a legal parameter'
values:
  action: {pattern: ['^- ([\w.]+):.*\n\^ here', 'The module ([\w.]+) was not found']}
  home: {plugin: action}
cause: >-
  This Ansible, 2.8 or older, does not know the task's module. Most likely it is too old for the playbook:
  the module, or a dotted name such as `ansible.builtin.copy`, came later.
causes:
  - when: {text: core modules are missing, value: {home_collection: '^ansible\.builtin$'}}
    confidence: medium
    cause: '`%{action}` comes with Ansible, so this one, 2.8 or older, is incompletely installed or older than that module.'
    fix:
      - do: 'Remove every copy, from the distribution and from pip, and install one current Ansible:'
        run: python3 -m pip install -U ansible
  - when: {value: {action: '^ansible\.builtin\.'}}
    cause: This Ansible is 2.8 or older, and too old for the playbook. It does not know full names such as `%{action}`.
    fix:
      - do: 'Remove it, since distribution packages often lag, and install a current one:'
        run: python3 -m pip install -U ansible
  - when: {value: {home_collection: '^ansible\.builtin$', home_added: '^2\.'}}
    cause: This Ansible is older than %{home_added}, which added `%{action}`.
    fix:
      - do: 'Remove it, since distribution packages often lag, and install a current one:'
        run: python3 -m pip install -U ansible
  - when: {pattern: 'appears to (?:be|have been) in ''(?P<library>[^'']*/library)/[^/'']+'''}
    confidence: medium
    title: The playbook is inside library/
    cause: >-
      The task's module is a custom one, and Ansible does not find it. It looks in a `library/` folder beside the
      playbook, and this playbook is itself inside `%{library}`.
    fix:
      - do: 'Move the playbook up one folder, or name the modules'' folder:'
        run: ANSIBLE_LIBRARY=%{library} ansible-playbook PLAYBOOK
  # Many modules for these products were shipped apart from Ansible.
  - when: {pattern: '(?:\b|_)(?:juniper|junos|aruba|palo ?alto|panos|napalm|netbox|nsxt|forti(?:os|gate|manager)|hashivault|oradb|oneview)'}
    confidence: medium
    title: A third party's module is not on the module path
    cause: >-
      Most likely the task uses a vendor's or other third-party module, which does not come with Ansible and is not
      on its module path. The role, collection or `library/` folder that ships it is not installed or not loaded here.
    fix:
      - do: >-
          Install the role that ships it and list it under the play's `roles:` (for AWX, also in
          roles/requirements.yml), or put the module in `library/` beside the playbook. If that folder is empty, run:
        run: git submodule update --init
      - do: If the module comes in a collection, or with a later Ansible, upgrade from this one, which is 2.8 or older.
affects: Ansible 2.8 and older
fix:
  - do: >-
      Run a current Ansible, since distribution packages often lag. If the project has a requirements.txt or
      a virtualenv, use that; otherwise remove the old package and install:
    run: python3 -m pip install -U ansible
  - do: >-
      If the module is a third party's, put it in `library/` beside the playbook, or install the role or
      Python package that ships it. AWX needs it in the project too.
  - do: >-
      Otherwise check that the marked entry is a task, not a whole play with `hosts`, and that its module is
      spelled right and lined up with `name:`.
references:
  - https://github.com/ansible/ansible/blob/v2.8.20/lib/ansible/parsing/mod_args.py
examples:
  - source: ansible 2.8.20, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.
  - reported: https://github.com/timorunge/ansible-proxysql/issues/5
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.

      The error appears to have been in '/etc/ansible/roles/timorunge.proxysql/tasks/main.yml': line 23, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - include_tasks: facts.yml
        ^ here
  - source: ansible 1.9.6, lib/ansible/playbook/task.py
    log: |
      ERROR: apt_repo is not a legal parameter in an Ansible task or handler
  - reported: https://github.com/gunzy83/ansible-makepkg/issues/4
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.

      The error appears to have been in '/Users/user/Developer/arch/library/playbook.yml': line 7, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - name: Ensure aurvote is installed
            ^ here
  - reported: https://github.com/PaloAltoNetworks/ansible-pan/issues/256
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.

      The error appears to have been in '/home/user/.ansible/roles/paloaltonetworks.paloaltonetworks/examples/fw_address_group.yml': line 12, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        - name: Create static address group
          ^ here
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2218
    log: |
      ERROR! no action detected in task. This often indicates a misspelled module name, or incorrect module path.

      The error appears to have been in '/matrix/matrix-docker-ansible-deploy/roles/matrix-base/tasks/main.yml': line 3, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - ansible.builtin.import_tasks: "{{ role_path }}/tasks/sanity_check.yml"
        ^ here
  - reported: https://github.com/dell/redfish-ansible-module/issues/90
    log: |
      fatal: [localhost]: FAILED! => {
          "msg": "The module vmware_tag_manager was not found in configured module paths. Additionally, core modules are missing. If this is a checkout, run 'git pull --rebase' to correct this problem."
      }
  - source: Ansible 2.7.18, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The module setup was not found in configured module paths. Additionally, core modules are missing. If this is a checkout, run 'git pull --rebase' to correct this problem."}
near_misses:
  - like: module-name-not-resolved
  - like: play-keyword-in-task-list
  - like: keyword-newer-than-ansible
