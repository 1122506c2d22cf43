schema: 1
id: galaxy-dependency-conflict
title: Two requirements ask for different versions of one collection
confidence: high
match:
  pattern:
    - 'Could not satisfy the following requirements: \* (?P<collection>\w+\.\w+):(?P<first>\S+ \([^)]*\)) \* \w+\.\w+:(?P<second>\S+ \([^)]*\))'
    - 'Got the candidate (?P<collection>\w+\.\w+):[\s\S]{0,200}which didn''t satisfy all of the following requirements'
    - 'Cannot meet dependency requirement ''(?P<collection>\w+\.\w+):'
cause: >-
  Only one version of %{collection} can be installed, and no published one meets every
  requirement%{?first:: %{first} and %{second}}.
fix:
  - do: >-
      In requirements.yml, loosen or drop your pin on %{collection}, or move the collection that
      depends on it to a release that accepts your version.
  - do: "If an installed collection holds the old limit, let ansible-galaxy move them together:"
    run: ansible-galaxy collection install --upgrade -r requirements.yml
causes:
  - when: {pattern: 'last requirement added: (?P<published>.+)\nRequirements from:\n(?P<dependent>\w+\.\w+) - ''[\w.]+:(?P<wanted>[^'']+)''\s*\z'}
    confidence: medium
    title: A collection needs a version that is not published
    cause: '%{dependent} needs %{collection} `%{wanted}`, and the server offers only %{published}.'
    fix:
      - do: Require a published version under `dependencies` in the galaxy.yml of %{dependent}, or install another release of %{dependent}.
      - do: If that version exists elsewhere or as a pre-release, install it from there first. An old Ansible may not see the newest versions.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/__init__.py
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/galaxy/collection.py
examples:
  - source: ansible 2.9.27, lib/ansible/galaxy/collection.py
    log: |
      ERROR! Cannot meet dependency requirement 'ansible.utils:>=2.0.0' for collection ansible.netcommon
  - source: ansible-core 2.14.18, lib/ansible/galaxy/collection/__init__.py
    log: |
      ERROR! Got the candidate ansible.utils:1.0.0 (direct request) which didn't satisfy all of the following requirements:
      * ansible.utils:>=2.0.0
  - reported: https://github.com/ansible-collections/community.general/pull/433
    log: |
      ERROR! Cannot meet dependency requirement 'ansible.netcommon:>=0.1.0' for collection community.general from source 'https://galaxy.ansible.com/api/'. Available versions before last requirement added: 0.0.1, 0.0.2
      Requirements from:
      	community.general - 'ansible.netcommon:>=0.1.0'
near_misses:
  - like: galaxy-collection-not-found
proof:
  setup: |
    make-collection acme.tools 1.0.0
    make-collection acme.tools 2.0.0
    make-collection acme.app 1.0.0 'acme.tools:<2.0.0'
    start-galaxy
  files:
    requirements.yml: |
      collections:
        - {name: acme.app}
        - {name: acme.tools, version: 2.0.0}
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        collections: [acme.app]
        tasks:
          - ansible.builtin.debug: {msg: ready}
    command: ansible-galaxy install -r requirements.yml && ansible-playbook site.yml
  fixed:
    files:
      requirements.yml: |
        collections:
          - {name: acme.app}
          - {name: acme.tools}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * acme.tools:2.0.0 (direct request)
      * acme.tools:<2.0.0 (dependency of acme.app:1.0.0)
      Starting galaxy collection install process
      Process install dependency map
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Failed to resolve the requested dependencies map. Could not satisfy the following requirements:
      * acme.tools:2.0.0 (direct request)
      * acme.tools:<2.0.0 (dependency of acme.app:1.0.0)
      Hint: Pre-releases hosted on Galaxy or Automation Hub are not installed by default unless a specific version is requested. To enable pre-releases globally, use --pre: [RequirementInformation(requirement=<acme.tools:2.0.0 of type 'galaxy' from Galaxy>, parent=None), RequirementInformation(requirement=<acme.tools:<2.0.0 of type 'galaxy' from Galaxy>, parent=<acme.app:1.0.0 of type 'galaxy' from default>)]

      Starting galaxy collection install process
      Process install dependency map
      ansible-galaxy is looking at multiple versions of acme.app to determine which version is compatible with other requirements. This could take a while.
