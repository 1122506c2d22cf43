schema: 1
id: collection-module-not-found
title: The module's collection is not installed, or does not have the module
match:
  pattern:
    - 'couldn.t resolve module/action ''(?P<name>(?P<collection>\w+\.\w+)\.[\w.]+)'''
    - 'Cannot resolve ''(?P<name>(?P<collection>\w+\.\w+)\.[\w.]+)'' to an action or module'
    - 'The module (?P<name>(?P<collection>\w+\.\w+)\.[\w.]+) was not found in configured module paths'
    - 'was redirected to (?P<name>(?P<collection>\w+\.\w+)\.[\w.]+), which could not be loaded'
unless:
  # These two come with ansible-core and cannot be installed.
  - pattern: '(?:module/action ''|resolve ''|The module )ansible\.(?:builtin|legacy)\.'
values:
  home: {plugin: name}
  short: {pattern: '(\w+)$', in: name}
  elsewhere: {plugin: short}
  info_name: {jq: '$name | select(endswith("_facts")) | sub("_facts$"; "_info")'}
  info: {plugin: info_name}
  successor:
    of: short
    table:
      ec2: amazon.aws.ec2_instance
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
  as_lookup: {plugin: name, kind: lookup}
  as_filter: {plugin: name, kind: filter}
  as_inventory: {plugin: name, kind: inventory}
  near_collection: {nearest: collection, choices: ['ansible.builtin', 'ansible.posix', 'ansible.windows', 'community.general', 'community.docker', 'community.postgresql', 'kubernetes.core', 'containers.podman']}
cause: >-
  No release of the %{collection} collection that has `%{short}` is where this Ansible looks. Most likely the
  collection is not installed for this user or environment, or is too old to have the module.
fix:
  - do: 'Install or upgrade it as the user who runs Ansible, and list it in requirements.yml:'
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: >-
      AWX and ansible-navigator run in an execution environment, so they need it in the project's
      collections/requirements.yml or in that image.
  - do: >-
      If it is installed, check that its folder is under the `collections_path` that `ansible --version` shows, and
      compare the module's name with:
    run: ansible-doc -l %{collection}
causes:
  - when: {value: {collection: '^community\.kubernetes$'}}
    confidence: medium
    title: The collection was renamed
    cause: community.kubernetes is the old name of kubernetes.core, and is not installed.
    fix:
      - do: 'Write `kubernetes.core.%{short}`, and install that collection:'
        run: ansible-galaxy collection install kubernetes.core
  - when: [{value: {home_removed: .}}, {value: {successor: ., home: '^$', collection: '^(?:amazon\.aws|cisco\.ios|community\.)'}}]
    confidence: medium
    title: The module was removed from its collection
    cause: >-
      `%{name}` is in no current release: %{home_collection|the collection} removed it%{?home_removed: in %{home_removed}}. An
      installed release usually says so itself, so the collection may well be missing too.
    fix:
      - do: >-
          Use %{?successor:`%{successor}`}%{!successor:the successor that the collection's
          changelog names}, or upgrade the role that calls it, and install the collection as the user who runs Ansible:
        run: ansible-galaxy collection install %{collection}
      - do: To keep the task as it is, install an older release of %{collection}.
  - when: {value: {info: ., home: '^$'}}
    confidence: medium
    title: A _facts module was renamed to _info
    cause: '`%{name}` is an old name that current releases no longer have. The module is now `%{info}`.'
    fix:
      - do: Write `%{info}`, and `register` its result, or upgrade the role that calls it.
      - do: 'If that is not found either, install the collection:'
        run: ansible-galaxy collection install %{info_collection}
  - when: {jq: '$home == "" and $near_collection != "" and $near_collection != $collection and $near_collection == $elsewhere_collection'}
    confidence: medium
    title: The collection's name is misspelt
    cause: '`%{collection}` looks like a misspelling of %{near_collection}, which has `%{short}`.'
    fix:
      - do: Write `%{elsewhere}`.
  - when: [{value: {home: '^$', as_lookup: '.'}}, {value: {home: '^$', as_filter: '.'}}]
    confidence: medium
    title: A lookup or filter is used as a module
    cause: '`%{name}` is a %{?as_lookup:lookup}%{!as_lookup:filter}, not a module, so it cannot be a task''s action.'
    fix:
      - do: 'Use it inside an expression, as in a `set_fact` task. Its examples show how:'
        run: 'ansible-doc -t %{?as_lookup:lookup}%{!as_lookup:filter} %{name}'
  - when: {value: {home: '^$', as_inventory: '.'}}
    confidence: medium
    title: An inventory plugin is used as a module
    cause: '`%{name}` is an inventory plugin, not a module, so it cannot be a task''s action.'
    fix:
      - do: Name it as `plugin:` in an inventory file, and pass that file with `-i`.
  - when: {jq: '$home != "" and $home_collection != $collection'}
    confidence: medium
    title: The module has moved to another collection
    cause: >-
      `%{name}` has moved to the %{home_collection} collection. Most likely that is not installed on the
      controller, or nothing here redirects the old name.
    fix:
      - do: 'Install it, and write `%{home}`:'
        run: ansible-galaxy collection install %{home_collection}
  - when: {jq: '$home != "" and $home != $name'}
    title: The module was renamed
    confidence: medium
    cause: >-
      `%{name}` is an old name of `%{home}`. Either %{collection} is not installed, or this Ansible is 2.9,
      which does not follow a collection's renames.
    fix:
      - do: 'Write `%{home}`, and install or upgrade the collection:'
        run: ansible-galaxy collection install --upgrade %{collection}
  # An absent collection is an import error, which this warning leaves out.
  - when: {pattern: 'errors were encountered during the plugin load for (?P<broken>\w+\.\w+)\.[\w.]+: \[\W(?P<reason>[^\n]+?)\W\]', jq: '$broken == $collection'}
    title: The collection is installed, but its module does not load
    confidence: medium
    cause: >-
      Ansible found the %{collection} collection, but looking up its modules failed: %{reason}. Most likely
      this copy is damaged, or its meta/runtime.yml has a faulty entry or redirect for `%{short}`.
    fix:
      - do: 'Replace it with a published release, and check that this has the module:'
        run: ansible-galaxy collection install --force %{collection} && ansible-doc %{name}
      - do: If you build the collection yourself, correct `plugin_routing` in its meta/runtime.yml, and install what it redirects to.
  - when: {run_by: awx, value: {home: .}}
    confidence: medium
    cause: >-
      `%{name}` comes from the %{collection} collection, and this job's execution environment does not have
      it%{?home_added: in version %{home_added} or later}.
    fix:
      - do: >-
          List %{collection} in collections/requirements.yml in the project, and sync the project; the
          organization needs a Galaxy credential.
      - do: >-
          Or build it into the execution environment. Installing it by hand on the server or in a running
          container does not reach jobs.
  - when: {value: {home_added: '^(?:[2-9]\.|\d\d|1\.[1-9])'}}
    confidence: medium
    cause: >-
      `%{name}` needs the %{collection} collection, %{home_added} or later, and where this Ansible looks it is
      missing or older. Without `--upgrade`, ansible-galaxy keeps an old copy.
    fix:
      - do: 'Install or upgrade it as the user who runs Ansible (`--force` on 2.9 and 2.10):'
        run: ansible-galaxy collection install --upgrade %{collection}
      - do: >-
          List it in requirements.yml. AWX and ansible-navigator run in an execution environment, so they
          need it in the project's collections/ or in that image.
      - do: >-
          If it is installed, check that its folder is under the `collections_path` that `ansible --version`
          shows; sudo uses root's.
  # These modules are as old as their collections, so an old copy is not the reason.
  - when: {value: {home: ., collection: '^(?:ansible\.(?:posix|windows)|community\.(?:general|docker|crypto|mysql|postgresql)|kubernetes\.core)$'}}
    title: The module's collection is not installed
    cause: >-
      `%{name}` is a module of the %{collection} collection, and that is not installed where this Ansible looks, in a
      release that it can use. ansible-core and Ansible 2.9 bundle no collections.
    fix:
      - do: 'Install it as the user who runs Ansible (on 2.9, pin a release that still supports it):'
        run: ansible-galaxy collection install %{collection}
      - do: >-
          List it in requirements.yml. AWX and ansible-navigator run in an execution environment, so they
          need it in the project's collections/ or in that image.
      - do: >-
          If it is installed, check that its folder is under the `collections_path` that `ansible --version`
          shows; sudo uses root's.
  - when: {value: {elsewhere: ., home: '^$', collection: '^(?:ansible|community)\.'}}
    unless: {value: {collection: '^ansible\.(?:controller|platform|hub|eda|mysql)$'}} # published, though not in the tables
    confidence: medium
    cause: The module `%{short}` belongs to %{elsewhere_collection}, not to %{collection}.
    fix:
      - do: Write `%{elsewhere}`, and install that collection if it is missing.
  - when: {value: {home_meant: .}}
    confidence: medium
    cause: '%{collection} has no module `%{short}`, which looks like a misspelling of `%{home_meant}`.'
    fix:
      - do: Write `%{home_meant}`.
      - do: 'If the module is very new, upgrade the collection:'
        run: ansible-galaxy collection install --upgrade %{collection}
  - when: {pattern: 'Collection (?P<loaded>\S+) does not support Ansible version', jq: '$loaded == $collection and $home == ""'}
    confidence: medium
    cause: >-
      The %{collection} collection is installed, since Ansible warned about it, but has no module `%{short}`. Most likely the name is
      misspelt; otherwise it belongs to another version of the collection.
    fix:
      - do: 'Compare the name with those that it has:'
        run: ansible-doc -l %{collection}
      - do: If it is right, install a version of the collection that has the module and supports this Ansible.
probes:
  - {ask: module, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/mod_args.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_installing.rst
examples:
  - reported: https://github.com/autobase-tech/autobase/issues/597
    log: |
      ERROR! couldn't resolve module/action 'community.general.modprobe'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The module acme.tools.hello was not found in configured module paths"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Error loading plugin 'acme.tools.hello': No module named 'ansible_collections.acme'
      [ERROR]: Task failed: Cannot resolve 'acme.tools.hello' to an action or module.
  - source: ansible-core 2.14.18, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The module ufw was redirected to community.general.ufw, which could not be loaded."}
  - reported: https://github.com/yamaha-network/ansible-collection-rtx/issues/7
    log: |
      [WARNING]: Collection yamaha_network.rtx does not support Ansible version 2.17.4
      ERROR! couldn't resolve module/action 'yamaha_network.rtx.rtx_commend'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/Qubinode/qubinode-installer/issues/317
    log: |
      ERROR! couldn't resolve module/action 'theforeman.foreman.foreman_organization'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/pulibrary/princeton_ansible/issues/5900
    log: |
      ERROR! couldn't resolve module/action 'community.mysql.mysql_user'. This often indicates a misspelling, missing collection, or incorrect module path.

      The error appears to be in '/runner/project/roles/mysql/tasks/main.yml': line 51, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/geerlingguy/internet-pi/issues/577
    log: |
      ERROR! couldn't resolve module/action 'community.docker.docker_compose_v2'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/Juniper/ansible-junos-stdlib/pull/749
    log: |
      [WARNING]: errors were encountered during the plugin load for junipernetworks.junos.junos_vrf: ["'NoneType' object has no attribute 'get'"]
      ERROR! couldn't resolve module/action 'junipernetworks.junos.junos_vrf'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/forem/selfhost/issues/77
    log: |
      ERROR! couldn't resolve module/action 'amazon.aws.ec2'. This often indicates a misspelling, missing collection, or incorrect module path.
  - reported: https://github.com/kubealex/libvirt-k8s-provisioner/pull/60
    log: |
      ERROR! couldn't resolve module/action 'ansible.posix.firewalld'.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.posix.ini_file'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: ansible-core 2.14.18, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'community.general.docker_container'.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'community.general.ini_fle'. This often indicates a misspelling, missing collection, or incorrect module path.
  - source: ansible-core 2.14.18, lib/ansible/parsing/mod_args.py
    log: |
      ERROR! couldn't resolve module/action 'community.docker.docker_compose'.
  - reported: https://github.com/migtools/mig-agnosticd/issues/199
    log: |
      TASK [Run infra-ec2-create-inventory role] ***
      ERROR! couldn't resolve module/action 'amazon.aws.ec2_instance_facts'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'comunity.general.ufw'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'amazon.aws.aws_secret'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'community.kubernetes.helm_diff'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'community.general.nmap'. This often indicates a misspelling, missing collection, or incorrect module path.
near_misses:
  - like: builtin-module-not-found
  - like: module-name-not-resolved
proof:
  setup: |
    make-collection acme.tools 1.0.0
    start-galaxy
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - acme.tools.hello:
  fixed:
    apply: ansible-galaxy collection install --upgrade acme.tools
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! couldn't resolve module/action 'acme.tools.hello'. This often indicates a misspelling, missing collection, or incorrect module path.

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - acme.tools.hello:
            ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Error loading plugin 'acme.tools.hello': No module named 'ansible_collections.acme'
      [ERROR]: couldn't resolve module/action 'acme.tools.hello'. This often indicates a misspelling, missing collection, or incorrect module path.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - acme.tools.hello:
              ^ column 7
