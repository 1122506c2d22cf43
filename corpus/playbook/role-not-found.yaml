schema: 1
id: role-not-found
title: A role is not installed or not on the roles path
confidence: medium
match:
  pattern:
    - 'the role ''(?P<name>[^'']+)'' was not found'
    - 'cannot find role in \S*/(?P<name>[^/\s]+)(?: or |$)'
    - 'found role at \S*/(?P<name>[^/\s,]+), but cannot find'
    - 'the role ''\\''''(?P<name>[^'']+)''\\'''' was not found'
values:
  collection: {pattern: '^(\w+\.\w+)\.\w+$', in: name}
  galaxy: {pattern: '^([\w-]*[a-z_-]\.[\w-]+|[\w-]+\.[a-z][\w-]*)$', in: name} # not a version, as in app-2.1
  base: {pattern: '([^/]+)$', in: name}
  searched: {pattern: 'was not found in:? (\S+)'}
  installed: {jq: 'first($searched | splits("[:/]") | select(test("^\\w") and endswith("." + $name)))'}
  checkout: {jq: 'first($searched | splits(":") | select(test("/tests?$")) | sub("/tests?$"; ""))'}
  playbook_dir: {pattern: ':(/[^:]+)$', in: searched}
  own_checkout: {jq: '($name | sub(".*\\."; "")) as $role | $playbook_dir | select(split("/")[-1] // "" | sub("-(master|main)$"; "") | . == $name or . == "ansible-role-" + $role)'}
  downloads: {pattern: '(?:^|:)(/[^:]*[/._-](?:vendor|external|galaxy|imported|contrib|third[_-]?party|submodules)(?:[_-]roles|/(?:[^:/]+/)?roles)?)(?::|$)', in: searched}
cause: >-
  Ansible found no role `%{name}` in the folders that the message lists. Most often the role is in the
  project, but not under that name in a folder on the roles path; an ansible.cfg counts only in the folder
  that you run from.
fix:
  - do: >-
      Run from the project's top folder, with the role's parent folder in `roles_path` in ansible.cfg, or put the
      role in `roles/%{name}` beside the playbook. To see where it is, perhaps as `OWNER.%{base}`:
    run: find . ~/.ansible/roles -maxdepth 4 -type d -iname '*'%{base}'*'
  - do: If Galaxy installed it as `OWNER.%{base}`, write that whole name in the play.
  - do: >-
      If it is nowhere, the name is wrong or it was never downloaded: run `ansible-galaxy install -r requirements.yml`, or fetch
      the project's git submodules.
causes:
  - when: {value: {installed: .}}
    cause: >-
      The role is installed as `%{installed}`, with its owner's name, and the playbook calls it `%{name}`. A
      role's name is that of its folder.
    fix:
      - do: Write `%{installed}` in the playbook.
  - when: {value: {name: '^[^/{]+ [^/{]+$'}}
    confidence: medium
    title: A task's name, or two names, stand as one role
    cause: >-
      `%{name}` has a space, which a role's name hardly ever has. Most likely a task stands under `roles:`, where its
      `name` is read as a role's; otherwise two roles share one dash.
    fix:
      - do: 'Move tasks under `tasks:`, and give each role a line of its own, as `- ROLE` or `- role: ROLE`.'
  - when: {warning: 'world writable directory'}
    confidence: medium
    title: ansible.cfg and its roles_path were ignored
    cause: >-
      Ansible ignored the project's ansible.cfg, because anyone may write to its folder, as on a Windows drive in WSL or a
      Vagrant share. So its `roles_path` did not apply, and `%{name}` %{?galaxy:is not installed in the default folders either}%{!galaxy:was not found}.
    fix:
      - do: 'Name the file, and install the project''s Galaxy roles where it then says:'
        if: galaxy
        run: export ANSIBLE_CONFIG="$PWD/ansible.cfg"; ansible-galaxy install -r requirements.yml
      - do: 'Name the file, or take away the permission with `chmod o-w .`:'
        unless: {value: {galaxy: .}}
        run: export ANSIBLE_CONFIG="$PWD/ansible.cfg"
      - do: If the role is still missing, install the project's requirements.
        unless: {value: {galaxy: .}}
  - when: {pattern: '/ansible_collections/(?P<owner>\w+)/(?P<bundle>\w+)/roles/(?P<dependent>[^/\s]+)/meta/main\.ya?ml', value: {galaxy: '\.(?P<short>.+)'}}
    confidence: medium
    cause: >-
      The role `%{dependent}` of the %{owner}.%{bundle} collection depends on `%{name}`, which is a standalone
      role's name. Installing a collection installs no such roles, and its own roles have three-part names.
    fix:
      - do: >-
          If the collection has that role, the dependency must read `%{owner}.%{bundle}.%{short}`: correct it, or
          upgrade the collection. Otherwise install the role:
        run: ansible-galaxy role install %{name}
  - when: {pattern: '(?P<roles>/\S*/roles)/(?P<group>[^/\s]+)/\S+/meta/main\.ya?ml', jq: '$name | startswith($group + "/")'}
    confidence: medium
    cause: >-
      A role depends on `%{name}`, a path that starts at its project's `%{roles}`, and that folder is not on the
      roles path.
    fix:
      - do: Add `%{roles}` to `roles_path` in ansible.cfg, or run from that project's folder so that its own ansible.cfg applies.
  - when: {value: {searched: '/home/runner/\.ansible/roles', name: '^/'}}
    unless: [{run_by: awx}, {value: {playbook_dir: '^/home/runner/|/_work/'}}]
    confidence: medium
    title: The execution environment does not have the role
    cause: >-
      Ansible runs in an execution environment, as /home/runner shows. That container has the project's folder, but not
      `%{name}` of your machine.
    fix:
      - do: >-
          Copy the role into roles/ beside the playbook and call it by name, or mount its folder with
          ansible-navigator's `--execution-environment-volume-mounts`.
      - do: Or run on this machine, with `--execution-environment false`.
  - when: {value: {searched: '/home/runner/\.ansible/roles'}}
    unless: [{run_by: [awx, molecule]}, {value: {playbook_dir: '^/home/runner/|/_work/'}}, {pattern: '/home/runner/work/|/ansible-(?:compat|lint)/'}]
    confidence: medium
    title: The execution environment does not have the role
    cause: >-
      Ansible runs in an execution environment, as /home/runner shows. That container has the project's folder, but not
      the roles or collections installed on your machine, so `%{name}` is missing.
    fix:
      - do: 'Install the requirements into the project, beside the playbook:'
        run: 'ansible-galaxy role install -r requirements.yml -p roles; ansible-galaxy collection install -r requirements.yml -p collections'
      - do: Or build them into the image, or run ansible-navigator with `--execution-environment false`.
  - when: {pattern: '/(?P<dependent>[^/\s]+)/meta/main\.ya?ml'}
    unless: {value: {collection: .}}
    confidence: medium
    cause: >-
      The role `%{dependent}` lists `%{name}` as a dependency in its meta/main.yml, and no role of exactly that name is
      installed. Cloning or copying a role does not fetch its dependencies.
    fix:
      - do: Install it beside `%{dependent}`, in a folder named `%{name}`; in requirements.yml, `name:` sets the folder.
      - do: If you have it under another name or folder, correct the dependency or `roles_path`.
  - when: {run_by: awx, value: {collection: .}}
    confidence: medium
    cause: >-
      The role `%{name}` is part of the %{collection} collection, which this job does not have. AWX runs
      each job in a fresh execution environment.
    fix:
      - do: >-
          List %{collection} in collections/requirements.yml in the project, and sync the project; the
          organization needs a Galaxy credential.
      - do: Or build it into the execution environment.
  - when: {value: {collection: .}}
    confidence: medium
    cause: >-
      The role `%{name}` belongs to the %{collection} collection, and no release that has this role is
      installed for this user.
    fix:
      - do: 'Install or upgrade the collection, and list it in requirements.yml:'
        run: ansible-galaxy collection install --upgrade %{collection}
      - do: >-
          If the newest release lacks it too, check the name in the collection's roles/ folder; a role that
          is not released yet needs an install from git.
  - when: {value: {name: '^(?:/|\.\.?/)'}}
    confidence: medium
    cause: >-
      The role is named by a path, `%{name}`, and no such folder is there. Most likely the path is wrong or
      was built from a wrong variable; otherwise the role was never downloaded to that place.
    fix:
      - do: >-
          Correct the path; a relative one starts at the playbook's folder. To see where the role is:
        run: find . ~/.ansible/roles -maxdepth 4 -type d -name %{base}
      - do: If it is nowhere, install the project's requirements or fetch its git submodules.
  - when: {value: {name: '^\w+$', searched: '^(?P<listed>\w+\.\w+):'}}
    unless: {value: {searched: '^(?:ansible|amazon|cisco|kubernetes|community\.(?:general|docker|aws))\b'}} # listed for their modules
    confidence: medium
    cause: >-
      The play looks for `%{name}` in the %{listed} collection first, and then in the role folders. Most
      likely that collection is not where this Ansible looks, or this version of it has no such role;
      otherwise it is a plain role that is not on the roles path.
    fix:
      - do: >-
          Put a version of %{listed} that has the role in collections/ansible_collections/ beside the
          playbook, or install it through collections/requirements.yml, which AWX reads too.
      - do: If it is a plain role, put it in roles/ beside the playbook, or set `roles_path` in ansible.cfg.
  - when: {run_by: molecule}
    unless: {value: {name: /}}
    confidence: medium
    cause: >-
      Molecule's playbook names the role `%{name}`, and no folder on the roles path has exactly that name. The checkout's folder is named
      otherwise, or Molecule no longer links it there, as it did before version 6.
    fix:
      - do: "For the role under test, name it by its folder: `{{ lookup('env', 'MOLECULE_PROJECT_DIRECTORY') }}`."
      - do: For a role that it depends on, list it in the scenario's requirements.yml.
  - when: {value: {own_checkout: .}}
    confidence: medium
    title: The playbook is inside the role's own folder
    cause: >-
      The playbook is in `%{own_checkout}`, which by its name is the role itself. Ansible does not take the playbook's
      folder for a role: it needs one named exactly `%{name}` on the roles path.
    fix:
      - do: 'Install the role, and use the name that it gets; Galaxy writes the hyphens of newer names as `_`:'
        if: galaxy
        run: ansible-galaxy role install %{galaxy}
      - do: Move the playbook out of the role, and put the role in `roles/%{name}` beside it.
  - when: [{run_by: awx, value: {galaxy: .}}, {value: {name: '^ansible[-_]', searched: '/requirements_roles\b'}}]
    confidence: medium
    cause: >-
      `%{name}` is named like an external role, and this job has no folder of that name on its roles path.
      AWX installs only the roles that the project lists, and the project itself is not a role.
    fix:
      - do: >-
          List it in roles/requirements.yml in the project, and sync the project; the organization needs a
          Galaxy credential.
  - when: [{value: {galaxy: .}}, {value: {name: '(?:^|/)(?:galaxy|vendor|external)/'}}]
    confidence: medium
    cause: '`%{name}` is named like an external role, and none of exactly that name is where this Ansible looks. Most likely it has not been downloaded; otherwise its folder is not on `roles_path`.'
    fix:
      - do: 'Install the project''s requirements, as the user who runs the playbook, and again after each update:'
        run: ansible-galaxy install -r requirements.yml
      - do: 'If the project lists none:'
        if: galaxy
        run: ansible-galaxy role install %{galaxy}
      - do: If you did install it, do not run only one of the two commands with sudo. Compare the spelling with `ansible-galaxy role list`, or add its parent folder to `roles_path` in ansible.cfg.
  - when: [{value: {downloads: .}}, {value: {name: '^(?P<downloads>.+)/roles/'}}]
    confidence: medium
    title: The project's external roles were not downloaded
    cause: >-
      The project takes roles from elsewhere, into `%{downloads}`, and `%{name}` is not there. Most likely its Galaxy requirements or
      git submodules were not fetched, or not since an update added this role.
    fix:
      - do: 'Fetch whichever the project has, with the `-p` folder that its README gives:'
        run: git submodule update --init --recursive; ansible-galaxy install -r requirements.yml
      - do: If it is one of the project's own roles, correct its name.
  - when: {value: {searched: '/ansible-(?:compat|lint)/'}}
    confidence: medium
    cause: >-
      ansible-lint does not have the role `%{name}`. It installs only what requirements.yml lists, and nothing in offline
      mode; the role being checked it knows only as `NAMESPACE.ROLE_NAME` from meta/main.yml.
    fix:
      - do: Install the requirements before linting, or list `%{name}` under `mock_roles` in .ansible-lint.
      - do: If it is the role being checked, call it by that full name.
  - when: {value: {checkout: ., name: '^[^/]+$'}}
    confidence: medium
    cause: >-
      This is the test playbook of the role in `%{checkout}`, and Ansible does not look for `%{name}` in the
      folder above that role. If `%{name}` is another role, it is not on the roles path either.
    fix:
      - do: 'Name the role''s folder `%{name}`, and put its parent on the roles path:'
        run: ANSIBLE_ROLES_PATH=%{checkout}/.. ansible-playbook PLAYBOOK
  - when: {value: {name: '^ansible[-_][\w-]+$'}}
    confidence: medium
    cause: >-
      `%{name}` is named like the role's repository, and no folder on the roles path has that name.
      Most likely you have it under another name or folder: ansible-galaxy installs a role as `OWNER.NAME`,
      and a cloned project keeps its roles further down.
    fix:
      - do: >-
          Find its folder, and write that name in the playbook, or its full path if it is not on `roles_path`:
        run: ansible-galaxy role list; find . /etc/ansible/roles -type d -name %{base}
      - do: If it is nowhere, install it, or clone it into roles/ beside the playbook.
  - when: {run_by: awx, value: {playbook_dir: '/project/(?P<folder>.+)'}}
    confidence: medium
    title: The project's roles are not beside the playbook
    cause: >-
      The playbook is in the project's `%{folder}` folder, so Ansible looks for `%{name}` in `%{folder}/roles`. Most likely
      the role is in roles/ at the project's top, which is not on this job's roles path.
    fix:
      - do: >-
          Move the playbook to the project's top, or commit a link `%{folder}/roles` to the roles' folder. On a current AWX,
          `roles_path = roles` in an ansible.cfg at the top works too. Then sync the project.
      - do: If the role comes from another repository, list it in roles/requirements.yml.
probes:
  - {ask: role, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/role/definition.py
examples:
  - source: ansible 1.9.6, lib/ansible/playbook/play.py
    log: |
      ERROR: cannot find role in /srv/site/roles/acme.git or /srv/site/acme.git or /etc/ansible/roles/acme.git
  - source: ansible 1.9.6, lib/ansible/playbook/play.py
    log: |
      ERROR: found role at /srv/roles/web, but cannot find /srv/roles/web/tasks/main.yml or /srv/roles/web/handlers/main.yml
  - reported: https://github.com/gitinsky/ansible-role-patroni/issues/6
    log: |
      ERROR! the role 'postgresql' was not found in /home/user/site/roles:/etc/ansible/roles

      The error appears to have been in '/home/user/site/roles/patroni/meta/main.yml': line 3, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/mina-alber/wireguard-ansible/issues/10
    log: |
      ERROR! the role 'wireguard-ansible' was not found in /root/.ansible/roles/mina-alber.wireguard-ansible/roles:/root/.ansible/roles:/root/.ansible/roles/mina-alber.wireguard-ansible
  - reported: https://github.com/ernestas-poskus/ansible-prometheus/issues/112
    log: |
      ERROR! the role 'ansible-prometheus' was not found in /home/user/works/roles:/home/user/.ansible/roles:/etc/ansible/roles:/home/user/works
  - reported: https://github.com/pulibrary/princeton_ansible/issues/6047
    log: |
      ERROR! the role 'prometheus.prometheus.node_exporter' was not found in /runner/project/playbooks/roles:/runner/requirements_roles:/runner/project/playbooks

      The error appears to be in '/runner/project/playbooks/bibdata.yml': line 45, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.
  - reported: https://github.com/ansible/ansible/issues/33107
    log: |
      ERROR! the role 'test-role' was not found in /home/user/test-role/tests/roles:/etc/ansible/roles:/home/user/test-role/tests
  - reported: https://github.com/ansible/awx/issues/11478
    log: |
      ERROR! the role 'motd' was not found in my_collection.common:ansible.legacy:/runner/project/playbooks/roles:/runner/requirements_roles:/runner/project/playbooks
  - reported: https://github.com/MrMEEE/awx-build/issues/189
    log: |
      ERROR! the role 'ansible-zabbix-agent' was not found in /tmp/awx_32_mza6s7xb/project/molecule/with-server/roles:/tmp/awx_32_mza6s7xb/requirements_roles:/var/lib/awx/.ansible/roles
  - reported: https://github.com/linux-system-roles/logging/commit/484f66f2a910dccffeba2fc8e844779fac37396d
    log: |
      ERROR! the role '/tmp/tmpkqw70_2o/roles/rsyslog/rsyslog' was not found in
      /tmp/tmpkqw70_2o/tests/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/tmp/tmpkqw70_2o/tests
  - reported: https://github.com/rdiers/CentOS7-CIS/issues/3
    log: |
      ==> amazon-ebs: ERROR! the role '\''CentOS7-CIS'\'' was not found in /home/centos/centos_cis/roles:/etc/ansible/roles
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Ansible is being run in a world writable directory
      (/home/ci/project), ignoring it as an ansible.cfg source. For more information
      see
      https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-
      world-writable-dir
      ERROR! the role 'web' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
  - reported: https://github.com/robertdebock/ansible-collection-roles/pull/3
    log: |
      ERROR! the role 'robertdebock.httpd' was not found in robertdebock.roles:ansible.legacy:/pwd/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/root/.ansible/collections/ansible_collections/robertdebock/roles/roles:/pwd

      The error appears to be in '/root/.ansible/collections/ansible_collections/robertdebock/roles/roles/php/meta/main.yml': line 35, column 5,
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/3583
    log: |
      fatal: [node-01]: FAILED! => {"reason": "the role 'container-engine/docker/docker-storage' was not found in /foo/bar/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/foo/bar/kubespray/roles/container-engine:/foo/bar\n\nThe error appears to have been in '/foo/bar/kubespray/roles/container-engine/docker/meta/main.yml': line 3, column 5, ...dependencies:\n  - role: container-engine/docker/docker-storage\n    ^ here\n"}
  - reported: https://github.com/zapalotta/hetznerbackup/issues/1
    log: |
      ERROR! the role 'hetznerbackup' was not found in /home/$USER/ansible/hetznerbackup/roles:/home/$USER.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/$USER/ansible/hetznerbackup
  - reported: https://github.com/OpenNebula/one-deploy/pull/10
    log: |
      [WARNING]: running playbook inside collection opennebula.deploy
      ERROR! the role 'ceph-defaults' was not found in opennebula.deploy:ansible.legacy:/root/one-deploy/ansible_collections/opennebula/deploy/playbooks/roles:/root/one-deploy/vendor/ceph-ansible/roles:/root/one-deploy/ansible_collections/opennebula/deploy/playbooks
  - reported: https://github.com/rht-labs/labs-ci-cd/issues/250
    log: |
      TASK [include_role : roles/infra-ansible/roles/config-nexus] ***
      ERROR! the role 'roles/infra-ansible/roles/config-nexus' was not found in /home/ec2-user/labs-ci-cd/labs-ci-cd/roles:/home/ec2-user/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ec2-user/labs-ci-cd/labs-ci-cd
  - reported: https://github.com/ansible/ansible-lint/issues/3174
    log: |
      syntax-check[specific]: the role 'xxx' was not found in /src/plays/roles:/root/.cache/ansible-compat/25a663/roles:/src/roles:/src/roles:/src/plays
      plays/xxx.yml:12:15
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/2263
    log: |
      ERROR! the role 'galaxy/com.devture.ansible.role.playbook_help' was not found in /root/Matrix/matrix-docker-ansible-deploy/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/root/Matrix/matrix-docker-ansible-deploy
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'acme.tools.web' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'web' was not found in community.general:ansible.legacy:/home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'shared/web' was not found in /home/ci/project/molecule/default/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project/molecule/default
  - reported: https://github.com/fiaasco/borgbackup/pull/33
    log: |
      ERROR! the role 'borgbackup' was not found in /Users/user/Projects/Ansible/ansible-role-borgbackup/molecule/default/roles:/Users/user/.cache/molecule/ansible-role-borgbackup/default/roles:/Users/user/Projects/Ansible:/Users/user/Projects/Ansible/ansible-role-borgbackup/molecule/default
  - reported: https://github.com/MrMEEE/awx-build/issues/189
    log: |
      ERROR! the role 'ansible-zabbix-agent' was not found in /tmp/awx_32_mza6s7xb/project/molecule/with-server/roles:/tmp/awx_32_mza6s7xb/requirements_roles:/var/lib/awx/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/tmp/awx_32_mza6s7xb/project/molecule/with-server
  - source: ansible-core 2.14.18, lib/ansible/playbook/role/definition.py
    log: |
      ERROR! the role 'acme.web' was not found in /runner/project/roles:/runner/requirements_roles:/runner/project

      The error appears to be in '/runner/project/site.yml': line 4, column 7, but may
  - reported: https://github.com/ansible/awx/issues/4761
    log: |
      ERROR! the role 'generic_loadbalancer' was not found in /tmp/awx_34_fl2ueiip/project/playbooks/roles:/tmp/awx_34_fl2ueiip/requirements_roles:/tmp/awx_34_fl2ueiip/project/playbooks
  - reported: https://github.com/davestephens/ansible-nas/issues/368
    log: |
      [WARNING]: Ansible is being run in a world writable directory (/ansible-nas), ignoring it as an ansible.cfg source. For more information see https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-world-writable-
      dir
      ERROR! the role 'bertvv.samba' was not found in /ansible-nas/roles:/home/user/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/ansible-nas
  - reported: https://github.com/alivx/CIS-Ubuntu-20.04-Ansible/issues/24
    log: |
      ERROR! the role 'CIS-Ubuntu-20.04-Ansible' was not found in /opt/hardening/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/opt/hardening
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'a b' was not found in /home/ci/project/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project

      The error appears to be in '/home/ci/project/p28.yml': line 4, column 5, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        roles:
        - a
          ^ here
  - reported: https://github.com/ansible/ansible-navigator/issues/1612
    log: |
      ERROR! the role '/usr/share/ansible/roles/linux-system-roles.timesync' was not found in /home/devops/ansible/roles:/home/runner/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/devops/ansible

      The error appears to be in '/home/devops/ansible/timesync.yml': line 13, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        roles:
          - /usr/share/ansible/roles/linux-system-roles.timesync
            ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the role 'timesync' was not found in /home/ci/project/roles:/home/runner/.ansible/roles:/usr/share/ansible/roles:/home/ci/project
near_misses:
  - like: role-file-not-found
  - like: handler-not-found
proof:
  files:
    library-of-roles/web/tasks/main.yml: |
      - debug:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        roles: [web]
  fixed:
    files:
      ansible.cfg: |
        [defaults]
        roles_path = library-of-roles
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! the role 'web' was not found in /home/ci/project/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project

      The error appears to be in '/home/ci/project/site.yml': line 3, column 11, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        gather_facts: false
        roles: [web]
                ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: the role 'web' was not found in /home/ci/project/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/home/ci/project
      Origin: /home/ci/project/site.yml:3:11

      1 - hosts: localhost
      2   gather_facts: false
      3   roles: [web]
                  ^ column 11
