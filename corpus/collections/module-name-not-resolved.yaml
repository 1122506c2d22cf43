schema: 1
id: module-name-not-resolved
title: No installed module has this short name
match:
  pattern:
    - 'couldn.t resolve module/action ''(?P<name>[^''.\s]+(?:\.[^''.\s]+)?)'''
    - 'Cannot resolve ''(?P<name>[^''.\s]+|[\w.]+:)'' to an action or module'
    - 'The module (?P<name>[^.\s]+|[\w.]+:|\S+\.(?:py|ps1)) was not found in configured module paths'
unless:
  # Newer built-in modules and misplaced keywords have entries of their own.
  - pattern: 'module/action ''(?:deb822_repository|systemd_service|dnf5|mount_facts|validate_argument_spec|hosts|tasks|roles|role|handlers|pre_tasks|post_tasks|vars_files|gather_facts|import_playbook)'''
  # Only Ansible 2.8 and older say this, and they know no collections.
  - text: core modules are missing
values:
  home: {plugin: name}
  builtin_name: {default: 'ansible.builtin.%{name}'}
  routed: {plugin: builtin_name}
  before_colon: {pattern: '^([\w.]+):$', in: name}
  intended: {plugin: before_colon}
  successor:
    of: name
    table:
      ec2: amazon.aws.ec2_instance
      helm: kubernetes.core.helm
      docker_service: community.docker.docker_compose_v2
      ios_bgp: cisco.ios.ios_bgp_global
      ios_interface: cisco.ios.ios_interfaces
      ios_l2_interface: cisco.ios.ios_l2_interfaces
      ios_l3_interface: cisco.ios.ios_l3_interfaces
      ios_logging: cisco.ios.ios_logging_global
      ios_ntp: cisco.ios.ios_ntp_global
      ios_static_route: cisco.ios.ios_static_routes
      ios_vlan: cisco.ios.ios_vlans
    default: '%{home_instead|}'
  last: {pattern: '^\w+\.(\w+)$', in: name}
  last_home: {plugin: last}
  whole: {jq: '$name | select(test("^(builtin|posix|netcommon)\\.")) | "ansible." + .'}
cause: >-
  Ansible finds no module called `%{name}`, and no collection in the `ansible` package has one. Most likely
  it is a custom or third-party module that is not where Ansible looks; otherwise the version that you have
  names it differently.
fix:
  - do: >-
      Install its collection and use the full name, or put it in `library/` beside the playbook or in its
      role, and fetch any git submodules. To see whether an installed collection has it:
    run: ansible-doc -l | grep -i %{name}
  - do: If its project's other modules are found, use this one's current name, or the version that the playbook was written for.
  - do: >-
      If it is a misspelt or wrongly indented key, correct it, so that the task has one module beside its
      keywords.
causes:
  - when: {value: {name: '^(?:(?P<folder>.*)/)?(?P<stem>[^/]+)\.(?:py|ps1)$'}}
    title: A module was named by its file
    cause: '`%{name}` is a file''s name, and Ansible takes only a module''s name, without folder or ending.'
    fix:
      - do: 'Write `%{stem}`, and keep the file in `library/` beside the playbook, or name its folder:'
        run: ANSIBLE_LIBRARY=%{folder|library} ansible localhost -m %{stem}
  - when: {value: {before_colon: .}}
    title: The module's name ends in a colon
    cause: The name `%{name}` ends in a colon, which belongs only after a key in YAML. No module is called so.
    fix:
      - do: Drop the colon, and write `%{?intended:%{intended}}%{!intended:%{before_colon}}`. On the command line, its arguments go after `-a`.
  - when: {jq: '.msg | strings | test("The module \\S+[ \\x{a0}]{2,}was not found")'}
    title: The module's name ends in a blank
    confidence: medium
    cause: The task's key is `%{name}` followed by a blank character, most likely a pasted non-breaking space. No module is called so.
    fix:
      - do: Retype `%{name}:` in the task, with nothing between the name and its colon.
  - when: {value: {name: '^(?:state|path|src|dest|mode|owner|msg|cmd|url|enabled|content|line|regexp|update_cache)$'}}
    title: A parameter was taken for a module
    confidence: medium
    cause: >-
      `%{name}` is a parameter, and it was taken for the task's module. A stray dash made it a task of its
      own, or the module's line is missing.
    fix:
      - do: Indent `%{name}` under its module, with no dash before it.
  - when: {value: {whole: '.'}}
    title: The module's name lacks its namespace
    cause: '`%{name}` lacks its namespace. A module''s full name has three parts.'
    fix:
      - do: Write `%{whole}`.
  - when: {value: {name: '^(?:community\.(?:general|docker|mysql|postgresql|crypto|aws|vmware|windows|libvirt|zabbix)|ansible\.(?:builtin|posix|windows|utils)|amazon\.aws|kubernetes\.core|containers\.podman|cisco\.ios)$'}}
    title: A collection is named as a module
    cause: '`%{name}` is a collection, and a task must name one of its modules.'
    fix:
      - do: 'Add the module, as `%{name}.MODULE`. To list them:'
        run: 'ansible-doc -l %{name}'
  - when: {value: {name: '^(?:geerlingguy|robertdebock|bertvv|oefenweb|weareinteractive|linux-system-roles|rhel-system-roles)\.'}}
    confidence: medium
    title: A role is named as a module
    cause: '`%{name}` is a role, and stands where a task''s module should.'
    fix:
      - do: 'List it under the play''s `roles:`, or include it:'
        yaml: |
          - ansible.builtin.include_role:
              name: %{name}
  - when: {value: {last_home: '.'}}
    confidence: medium
    title: The module's name lacks a part
    cause: '`%{name}` has two parts, and a module''s full name has three: namespace, collection and module.'
    fix:
      - do: Write `%{last_home}`, or the three-part name of the module that you mean.
  - when: {value: {home_removed: .}}
    title: The module was removed from its collection
    cause: '`%{name}` was a module of %{home_collection}, which removed it in %{home_removed}.'
    fix:
      - do: >-
          Use %{?successor:`%{successor}`}%{!successor:the successor that the collection's
          changelog names}, or upgrade the role that calls it.
      - do: Until then, install an older release of %{home_collection}.
  - when: {value: {home_collection: '^ansible\.builtin$'}}
    confidence: medium
    cause: >-
      `%{name}` is built into ansible-core%{?home_added: since %{home_added}}, so this Ansible is older
      or its installation is incomplete.
    fix:
      - do: Check `ansible --version`, and install a current ansible-core.
  - when: {run_by: awx, value: {routed: .}}
    title: The module's collection is not installed
    confidence: medium
    cause: >-
      `%{name}` is a module of the %{home_collection} collection, and this job's execution environment does
      not have it.
    fix:
      - do: >-
          List %{home_collection} in collections/requirements.yml in the project, and sync the project; the
          organization needs a Galaxy credential.
      - do: >-
          Or build it into the execution environment. Installing it by hand on the server or in a running
          container does not reach jobs.
  - when: {value: {routed: .}}
    title: The module's collection is not installed
    cause: >-
      `%{name}` is a module of the %{home_collection} collection, which is not installed where this Ansible
      looks. It left the core in 2.10, and ansible-core bundles no collections.
    fix:
      - do: 'Install the collection as the user who runs Ansible, and list it in requirements.yml:'
        run: ansible-galaxy collection install %{home_collection}
      - do: Write the full name, `%{home}`.
  - when: {value: {home: .}}
    title: The module needs its full name and its collection
    confidence: medium
    cause: >-
      `%{name}` is a module of the %{home_collection} collection that answers only to its full name, and
      only if the collection is installed%{?home_added: (%{home_added} or later)}.
    fix:
      - do: 'Write `%{home}`, and install or upgrade the collection:'
        run: ansible-galaxy collection install %{home_collection} --upgrade
      - do: >-
          If the project ships its own `%{name}`, load the role whose `library/` holds it before this task.
  - when: {value: {home_meant: .}}
    unless: {value: {name: '^\w{1,4}_(?:facts|info)$'}} # many real modules differ only in such a prefix
    confidence: medium
    cause: Ansible has no module called `%{name}`, which looks like a misspelling of `%{home_meant}`.
    fix:
      - do: Write `%{home_meant}`.
      - do: If it is a custom module, put it in `library/` beside the playbook or in its role.
probes:
  - {ask: module, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/mod_args.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/ansible_builtin_runtime.yml
examples:
  - source: ansible-core 2.14.18, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'ufw'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: ansible 2.9.27, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The module my_facts was not found in configured module paths"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Cannot resolve 'aptt' to an action or module."}
  - reported: https://github.com/debops/debops/commit/8115810f5901aa1706b52c022480126ca3b71be4
    log: |
      ERROR! couldn't resolve module/action 'dpkg_divert'
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: couldn't resolve module/action 'state'. This often indicates a misspelling, missing collection, or incorrect module path.
      Origin: /tmp/site/site.yml:6:7

      4     - file:
      5         path: /tmp/site/a
      6     - state: directory
              ^ column 7
  - reported: https://github.com/ansible-collections/azure/issues/2070
    log: |
      [ERROR]: Task failed: Cannot resolve 'azure_rm_managementgroup_info:' to an action or module.
  - recorded: ansible-core 2.14.18
    log: |
      localhost | FAILED! => {
          "msg": "The module ping: was not found in configured module paths"
      }
  - reported: https://github.com/pulibrary/princeton_ansible/issues/1835
    log: |
      TASK [roles/pulibrary.solrcloud : Check for solr version] ***
      fatal: [solr.example.edu]: FAILED! => {"msg": "The module uri  was not found in configured module paths"}
      ...ignoring
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'state'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/ansible-community/collection_migration/pull/469
    log: |
      ERROR! couldn't resolve module/action 'find'. This often indicates a
        misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/ansible/product-demos/issues/152
    log: |
      ERROR! couldn't resolve module/action 'ios_logging'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/529
    log: |
      TASK [geerlingguy.mysql : ansible.builtin.include_tasks] ***
      ERROR! couldn't resolve module/action 'mysql_user'. This often indicates a misspelling, missing collection, or incorrect module path.
      The error appears to be in '/runner/requirements_roles/geerlingguy.mysql/tasks/secure-installation.yml': line 2, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/ansible/ansible/issues/78588
    log: |
      localhost | FAILED! => {
          "msg": "The module xxxxx/library/my_test.py was not found in configured module paths"
      }
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'builtin.set_fact'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'community.docker'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'geerlingguy.docker'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'docker.docker_container'. This often indicates a misspelling, missing collection, or incorrect module path.
near_misses:
  - reported: https://github.com/dell/redfish-ansible-module/issues/90
    log: |
      fatal: [localhost]: FAILED! => {
          "msg": "The module vmware_tag_manager was not found in configured module paths. Additionally, core modules are missing. If this is a checkout, run 'git pull --rebase' to correct this problem."
      }
  - like: collection-module-not-found
  - like: play-keyword-in-task-list
proof:
  setup: |
    make-collection acme.tools 1.0.0
    mkdir -p collections/ansible_collections/acme/tools
    tar -xzf galaxy/acme-tools-1.0.0.tar.gz -C collections/ansible_collections/acme/tools
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - hello:
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - acme.tools.hello:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! couldn't resolve module/action 'hello'. This often indicates a misspelling, missing collection, or incorrect module path.

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - hello:
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: couldn't resolve module/action 'hello'. This often indicates a misspelling, missing collection, or incorrect module path.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - hello:
              ^ column 7
