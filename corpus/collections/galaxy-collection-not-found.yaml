schema: 1
id: galaxy-collection-not-found
title: The server has no such collection, or not that version
match:
  pattern:
    - 'Could not satisfy the following requirements:(?: (?:\* )?(?P<collection>\w+\.\w+)(?::(?P<version>\S+))?)?'
    - 'Failed to find collection (?P<collection>\w+\.\w+):(?P<version>\S+)'
    - 'Cannot meet requirement (?P<version>\S+) for dependency (?P<collection>\w+\.\w+)'
unless:
  # Two requirements in the list are a conflict between them.
  - pattern: 'following requirements: \* \S+ \([^)]*\) \* \w'
values:
  real:
    of: collection
    table:
      community.posix: ansible.posix
      community.utils: ansible.utils
      community.netcommon: ansible.netcommon
      community.podman: containers.podman
      community.postgres: community.postgresql
      community.k8s: kubernetes.core
      ansible.general: community.general
      ansible.docker: community.docker
      ansible.crypto: community.crypto
      general.community: community.general
  meant: {nearest: collection, choices: ['community.general', 'community.postgresql', 'kubernetes.core', 'containers.podman', 'azure.azcollection']}
cause: >-
  %{collection|The collection} is not published under that name on any configured Galaxy server. Many collections are
  offered only from git, or only on Automation Hub or a private server.
fix:
  - do: >-
      Install it from its own source, before whatever depends on it, and list that address in requirements.yml
      with `type: git`:
    run: ansible-galaxy collection install git+https://github.com/OWNER/REPOSITORY.git
  - do: >-
      For certified or private content, add that server to `server_list` under `[galaxy]` in ansible.cfg (in AWX, to
      the organization's Galaxy credentials).
  - do: >-
      If Galaxy's site lists it, compare the spelling; a role goes under `roles:`. Add `--pre` if it has only
      pre-releases, and `--clear-response-cache` if it was published just now.
causes:
  - when: {value: {collection: '\.ya?ml$'}}
    cause: '`%{collection}` was taken for a collection''s name, because `-r` is missing before it.'
    fix:
      - do: 'Pass it as a requirements file:'
        run: ansible-galaxy collection install -r %{collection}
  - when: {value: {collection: '^(?:redhat\.\w+|ansible\.(?:controller|platform|hub))$'}}
    confidence: medium
    title: The collection is only on Automation Hub
    cause: '%{collection} is Red Hat''s certified content, which is on Automation Hub and not on the public Galaxy. No configured server offers it.'
    fix:
      - do: >-
          Add Automation Hub, with its `auth_url` and your token, to `server_list` under `[galaxy]` in ansible.cfg (in
          AWX, to the organization's Galaxy credentials).
      - do: Without a subscription, use its upstream collection, such as awx.awx for ansible.controller.
  - when: {value: {real: .}}
    confidence: medium
    cause: No server has %{collection}. The collection for that is called %{real}.
    fix:
      - do: Write `%{real}`, in requirements.yml and in the tasks.
  - when: {value: {collection: '^ansible\.(?:builtin|legacy)$'}}
    cause: '%{collection} is part of ansible-core, and is not published on Galaxy.'
    fix:
      - do: Remove it from requirements.yml or the command.
  - when: {value: {collection: '^(?:(?:geerlingguy|robertdebock|bertvv|oefenweb|weareinteractive|mrlesmithjr|buluma|gantsign|cloudalchemy)\.\w+|\w+\.(?:ansible_)?role_\w+|\w+\.(?:nginx|apache|php|java|nodejs|nvm|pyenv|rbenv|golang|ntp|certbot|fail2ban|swap|pip|redis|haproxy))$'}}
    unless: {value: {collection: '^(?:community|redhat|middleware_automation)\.|^geerlingguy\.(?:mac|k8s|php_roles)$'}}
    confidence: medium
    title: A role was installed as a collection
    cause: '%{collection} is named like a role, and ansible-galaxy looked for a collection. Galaxy keeps the two apart.'
    fix:
      - do: 'List it under `roles:` in requirements.yml, or run:'
        run: 'ansible-galaxy role install %{collection}'
  - when: {value: {collection: '^(?:community\.mongodb|community\.sops|community\.zabbix|community\.hashi_vault|community\.libvirt|community\.grafana|community\.general|community\.docker|community\.crypto|community\.mysql|community\.postgresql|community\.vmware|community\.windows|community\.aws|ansible\.posix|ansible\.utils|ansible\.windows|ansible\.netcommon|amazon\.aws|kubernetes\.core|containers\.podman|cisco\.ios|azure\.azcollection|google\.cloud|awx\.awx|devsec\.hardening|prometheus\.prometheus|grafana\.grafana|community\.proxmox|hetzner\.hcloud|microsoft\.ad)$', version: '^\*?$'}}
    confidence: medium
    title: The configured server lacks a public collection
    cause: >-
      %{collection} is on the public Galaxy, so this ansible-galaxy did not get it from there. Most likely `server_list`
      names only a private hub that has not synced it, or Automation Hub.
    fix:
      - do: >-
          Sync it to that hub, or add the public Galaxy to `server_list` under `[galaxy]` in ansible.cfg (in AWX, to the
          organization's Galaxy credentials).
      - do: >-
          If you do use the public Galaxy, drop `--offline`, add `--clear-response-cache`, and upgrade an ansible-core
          older than 2.13.9.
  - when: {jq: '$meant != "" and $meant != $collection and (($meant | length) - ($collection | length) | . * . <= 1)'}
    confidence: medium
    cause: No server has %{collection}, which looks like a misspelling of %{meant}.
    fix:
      - do: Write `%{meant}`.
  - when: {pattern: 'requirements: \* \S+ \(dependency of (?P<parent>[^)]+)\)', value: {version: '\d'}}
    confidence: medium
    cause: >-
      %{parent} depends on %{collection} `%{version}`, and no configured Galaxy server offers such a version.
      Most likely it is not released yet, as when a collection comes from its development branch; otherwise
      your hub lacks it.
    fix:
      - do: >-
          Install a release or stable branch of the collection that depends on it, or install %{collection}
          from git too.
      - do: On a private hub, sync %{collection}. For a pre-release, add `--pre`.
  - when: {value: {version: '^(?:==)?v(?P<plain>\d[\w.]*)'}}
    cause: The requirement asks for %{collection} `%{version}`, but Galaxy's versions have no `v`.
    fix:
      - do: 'Write `version: %{plain}` in requirements.yml.'
  - when: {value: {version: '^(?:==)?\d+(?:\.\d+)?$'}}
    cause: The requirement asks for %{collection} `%{version}`, but a collection's version has three numbers.
    fix:
      - do: Give the whole version, or a range such as `">=1.2.0,<1.3.0"`.
  - when: {value: {version: '^(?:==)?\d+\.\d+\.\d+'}}
    confidence: medium
    cause: >-
      No configured Galaxy server has %{collection} at the pinned version `%{version}`. It was never
      published there, or only just now.
    fix:
      - do: Pin a version that the server lists. For one published just now, add `--clear-response-cache`.
      - do: >-
          For certified or private content, add that server to `server_list` under `[galaxy]` in
          ansible.cfg.
  - when: {value: {version: '^[<>]'}}
    confidence: medium
    cause: >-
      No configured Galaxy server offers %{collection} in the range `%{version}`. Most likely no such version
      is published; otherwise the name is wrong, or only another server has it.
    fix:
      - do: >-
          Compare the range with the versions that the server lists, and correct requirements.yml. For a
          pre-release add `--pre`, and for one published just now `--clear-response-cache`.
      - do: >-
          For certified or private content, add that server to `server_list` under `[galaxy]` in ansible.cfg.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/__init__.py
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/galaxy/collection.py
  - https://github.com/ansible/ansible/issues/80048
examples:
  - source: ansible 2.9.27, lib/ansible/galaxy/collection.py
    log: |
      ERROR! Failed to find collection acme.tools:*
  - source: ansible 2.9.27, lib/ansible/galaxy/collection.py
    log: |
      ERROR! Cannot meet requirement 9.9.9 for dependency community.general
  - recorded: ansible-core 2.14.18
    log: |
      Starting galaxy collection install process
      Process install dependency map
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * requirements.yml:* (direct request)
  - reported: https://github.com/ansible-collections/amazon.aws/commit/1cec870374343f00c9c08909114e02247632b688
    log: |
      [ERROR]: Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * amazon.aws:>=12.0.0-dev0 (dependency of community.aws:12.0.0-dev0)
  - source: ansible 2.9.27, lib/ansible/galaxy/collection.py
    log: |
      ERROR! Failed to find collection acme.tools:>=2.0.0
  - reported: https://github.com/ansible-collections/ansible.mysql/pull/23
    log: |
      Process install dependency map
      ERROR! Failed to find collection community.mysql:v1.0.0
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * acme.tools:1.2 (direct request)
  - reported: https://github.com/alibaba/alibaba.alicloud/issues/313
    log: |
      Starting galaxy collection install process
      Process install dependency map
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * alibaba.alicloud:* (direct request)
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * ansible.controller:* (direct request)
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * geerlingguy.docker:* (direct request)
      Starting galaxy collection install process
      Process install dependency map
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * ansible.builtin:* (direct request)
      Starting galaxy collection install process
      Process install dependency map
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * community.genral:* (direct request)
      Starting galaxy collection install process
      Process install dependency map
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * containers.podman:* (direct request)
      Starting galaxy collection install process
      Process install dependency map
  - source: ansible-core 2.14.18, galaxy/collection/__init__.py
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * community.posix:* (direct request)
near_misses:
  - like: galaxy-dependency-conflict
proof:
  setup: |
    make-collection acme.tools 1.0.0
    start-galaxy
  files:
    requirements.yml: |
      collections:
        - {name: acme.tools, version: 1.2.0}
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        collections: [acme.tools]
        tasks:
          - ansible.builtin.debug: {msg: ready}
    command: ansible-galaxy install -r requirements.yml && ansible-playbook site.yml
  fixed:
    files:
      requirements.yml: |
        collections:
          - {name: acme.tools, version: 1.0.0}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * acme.tools:1.2.0 (direct request)
      Starting galaxy collection install process
      Process install dependency map
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * acme.tools:1.2.0 (direct request)
      Hint: Pre-releases hosted on Galaxy or Automation Hub are not installed by default unless a specific version is requested. To enable pre-releases globally, use --pre: [RequirementInformation(requirement=<acme.tools:1.2.0 of type 'galaxy' from Galaxy>, parent=None)]: Requirements conflict: <acme.tools:1.2.0 of type 'galaxy' from Galaxy>

      Starting galaxy collection install process
      Process install dependency map
