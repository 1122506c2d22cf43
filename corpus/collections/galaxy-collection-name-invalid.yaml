schema: 1
id: galaxy-collection-name-invalid
title: The requirement is neither a collection's name nor a collection's source
match:
  pattern:
    - 'Neither the collection requirement entry key'
    - 'Invalid collection name ''[^'']*'', name must be in the format'
    - 'appears to be an SCM collection source, but the required galaxy\.yml was not found'
values:
  name: {pattern: '(?:Could not find|Invalid collection name) ''?([^\s'']*[^\s''.])'}
  subfolder: {pattern: '(pointing to the right subdirectory|required galaxy\.yml was not found)'}
  git: {pattern: 'collection name ''(git\+\w+|git@[\w.-]+|https?)'''}
examples:
  - reported: https://github.com/lucasheld/ansible-uptime-kuma/issues/16
    log: |
      ERROR! Invalid collection name 'git+https', name must be in the format <namespace>.<collection>. Please make sure namespace and collection name contains characters from [a-zA-Z0-9_] only.
  - reported: https://github.com/lvrfrc87/git-acp-ansible/issues/28
    log: |
      ERROR! git+https://github.com/lvrfrc87/git-acp-ansible.git,master appears to be an SCM collection source, but the required galaxy.yml was not found. Append #path/to/collection/ to your URI (before the comma separated version, if one is specified) to point to a directory containing the galaxy.yml or directories of collections
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Neither the collection requirement entry key 'name', nor 'source' point to a concrete resolvable collection artifact. Also 'name' is not an FQCN. A valid collection name must be in the format <namespace>.<collection>. Please make sure that the namespace and the collection name contain characters from [a-zA-Z0-9_] only.

      Could not find collections/requirements.yml.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Neither the collection requirement entry key 'name', nor 'source' point to a concrete resolvable collection artifact. Also 'name' is not an FQCN. A valid collection name must be in the format <namespace>.<collection>. Please make sure that the namespace and the collection name contain characters from [a-zA-Z0-9_] only.

      Could not find acme-tools-1.0.0.tar.gz.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Neither the collection requirement entry key 'name', nor 'source' point to a concrete resolvable collection artifact. Also 'name' is not an FQCN. A valid collection name must be in the format <namespace>.<collection>. Please make sure that the namespace and the collection name contain characters from [a-zA-Z0-9_] only.

      Could not find acme-tools.
cause: >-
  ansible-galaxy found no collection in this requirement. Most often it is a git repository with no
  galaxy.yml at its top, because it is a role or keeps the collection in a subfolder. The same error comes
  from an entry that has `src` in place of `name`.
fix:
  - do: 'If the repository is a role, list it under `roles:` or install it as one:'
    run: ansible-galaxy role install git+https://github.com/OWNER/REPOSITORY.git
  - do: 'Give each collection a `name` (not `src`), and for git, the folder that holds its galaxy.yml:'
    yaml: |
      collections:
        - name: community.general
        - name: https://github.com/OWNER/REPOSITORY.git#/SUBFOLDER
          type: git
causes:
  - when: {value: {git: .}}
    cause: This Ansible is 2.9, which cannot install a collection from git; that came with 2.10.
    fix:
      - do: Upgrade Ansible, or install the collection by its name on Galaxy.
  - when: {value: {subfolder: .}}
    confidence: medium
    cause: >-
      The repository or folder has no galaxy.yml at its top, so the collection is in a subfolder, or it is a
      role.
    fix:
      - do: 'Name the folder that holds galaxy.yml after `#`, before any version:'
        run: ansible-galaxy collection install 'git+https://github.com/OWNER/REPOSITORY.git#/SUBFOLDER,main'
      - do: 'If the repository is a role, list it under `roles:` or install it as one:'
        run: ansible-galaxy role install git+https://github.com/OWNER/REPOSITORY.git
  - when: {value: {name: '\.ya?ml$'}}
    cause: '`%{name}` was taken for a collection''s name, because `-r` is missing before it.'
    fix:
      - do: 'Pass it as a requirements file:'
        run: ansible-galaxy collection install -r %{name}
  - when: {value: {name: '\.tar\.gz$|/'}}
    confidence: medium
    cause: There is no file or folder `%{name}`, so it was read as a collection's name, which it is not.
    fix:
      - do: >-
          Correct the path, which is taken from the current folder. Build or download the tarball first, and
          check the version in its name.
  - when: {value: {name: .}}
    confidence: medium
    cause: >-
      `%{name}` is not of the form `namespace.collection`, with only letters, digits and underscores.
    fix:
      - do: >-
          Write the collection's two-part name, without a module's name after it. A role goes under
          `roles:`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/dependency_resolution/dataclasses.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/collections_guide/collections_installing.rst
near_misses:
  - like: galaxy-collection-not-found
proof:
  setup: |
    make-collection acme.tools 1.0.0
    start-galaxy
  files:
    requirements.yml: |
      collections:
        - src: acme.tools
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
          - name: acme.tools
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Neither the collection requirement entry key 'name', nor 'source' point to a concrete resolvable collection artifact. Also 'name' is not an FQCN. A valid collection name must be in the format <namespace>.<collection>. Please make sure that the namespace and the collection name contain characters from [a-zA-Z0-9_] only.
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Neither the collection requirement entry key 'name', nor 'source' point to a concrete resolvable collection artifact. Also 'name' is not an FQCN. A valid collection name must be in the format <namespace>.<collection>. Please make sure that the namespace and the collection name contain characters from [a-zA-Z0-9_] only.
