schema: 1
id: playbook-not-found
title: The playbook file does not exist
confidence: medium
match:
  pattern: 'the playbook: (?P<file>.+?) (?:could not be found|does not appear to be a file)'
values:
  base: {pattern: '([^/]+)/?$', in: file}
missing: {file: file}
cause: >-
  There is no playbook at `%{file}`, which is taken from the current folder. Most often that folder is not the
  checkout that the path assumes: the command ran elsewhere, or the clone is missing or on another branch.
  Otherwise the file was renamed or is misspelt.
fix:
  - do: >-
      Check out the project first, also in CI, and run from the folder that the path starts in; mind .yml
      against .yaml. To find the file:
    run: pwd; find . -name %{base}
  - do: If it is nowhere, check the branch, and whether an earlier clone or `cd` failed.
causes:
  - when: {value: {file: '^None$'}}
    title: A tool passed no playbook
    confidence: medium
    cause: >-
      The tool that started Ansible found no playbook to give it, and passed `None`. Molecule does that when
      neither the scenario nor its driver has a create.yml or destroy.yml.
    fix:
      - do: >-
          Install or upgrade the driver's package (`molecule-plugins`), or add that playbook to the
          scenario's folder.
  - when: {value: {file: '^ ?[-–—]|^\w+=|^ ?\\$'}}
    title: An option was taken for a playbook
    cause: >-
      `%{file}` was meant as an option or part of its value, and was taken for a playbook. A value with
      spaces lacks its quotes, or a pasted dash or backslash is wrong.
    fix:
      - do: 'Retype the command on one line, with plain hyphens, and quote each value:'
        code: |
          ansible-playbook site.yml -e "a=1 b=2"
  - when: {value: {file: '[^./]\.(?:y|ym|ya|yam|yl|ylm|yaml?l|ymal|yalm|ymll|uml|tml)?$'}}
    unless: {value: {file: '\.yaml$'}}
    confidence: medium
    cause: The name `%{file}` has its ending cut short or mistyped.
    fix:
      - do: Give the whole file name, with `.yml` or `.yaml`.
  - when: {text: does not appear to be a file}
    cause: '`%{file}` is a folder, not a playbook file.'
    fix:
      - do: >-
          Name the playbook inside it. A role is run through a playbook that lists it under `roles:`, and an
          inventory goes after `-i`.
      - do: >-
          With a Docker bind mount, check the host's path: a missing file is mounted as an empty folder.
  - when: {value: {file: '^[a-z]\w*\.[a-z]\w*\.\w+-[\w-]+$'}}
    confidence: medium
    cause: >-
      `%{file}` is written as a collection's playbook, but such a name may not hold a hyphen, so Ansible
      looked for a local file.
    fix:
      - do: >-
          Rename the playbook in the collection with underscores and call it so, or give the path of its file.
  - when: {pattern: 'the playbook: (?P<collection>[a-z]\w*\.[a-z]\w*)(?:\.\w+)+ could not be found'}
    unless: {value: {file: '\.(?:ya?ml|ym|yam|json|j2|txt|ini|cfg|bak|retry|com|org|net|local)$'}}
    confidence: medium
    title: A collection's playbook was not found
    cause: >-
      `%{file}` names a playbook in the collection %{collection}. That collection is not installed where this Ansible
      looks, or its version has no such playbook.
    fix:
      - do: >-
          If it comes with the project or an installer bundle, run from there, or set ANSIBLE_COLLECTIONS_PATH
          to the folder that holds its ansible_collections/. Otherwise install or upgrade it:
        run: ansible-galaxy collection install --upgrade %{collection}
      - do: 'Such names need ansible-core 2.11 or later. See the version and the folders that it searches:'
        run: ansible-playbook --version
  - when: {value: {file: '^[a-z]\w*\.[a-z]\w{4,}$'}}
    unless: {value: {file: '\.(?:retry|local|ya?ml\w*)$'}}
    confidence: medium
    title: A collection's playbook was not found
    cause: >-
      `%{file}` is no file here, and looks like a collection's playbook. Ansible finds one only by its three-part name,
      `NAMESPACE.COLLECTION.PLAYBOOK`, and only in a collection on `collections_path`.
    fix:
      - do: Give all three parts, and set `collections_path` in ansible.cfg to the folder that holds its ansible_collections/.
  - when: {value: {file: '^/usr/(?:local/)?share/(?:ansible/)?(?P<package>[^/]+)/'}}
    confidence: medium
    title: The package that ships the playbook is not installed
    cause: >-
      `%{file}` is where a package installs a playbook, and it is not there. Most likely %{package} is not installed on
      the machine that runs Ansible; otherwise its version keeps the playbook elsewhere.
    fix:
      - do: 'Install %{package} on that machine, in the version that your instructions are for. To see what is there:'
        run: find /usr/share /usr/local/share -name %{base}
  - when: {value: {file: '^/[^/]+$'}}
    confidence: medium
    title: The playbook's folder is missing from its path
    cause: >-
      `%{file}` has no folder before it. Most likely the command says `$DIR%{file}`, and that variable is empty.
    fix:
      - do: Set the variable, or source the file that sets it, before the command; sudo drops variables. If there is none, drop the leading slash.
      - do: In a container that expects the playbook there, mount or copy it in.
  - when: {value: {file: '^/'}}
    confidence: medium
    cause: >-
      There is no `%{file}` where ansible-playbook runs. The path is wrong, or is from another version of the project; or, if you
      can see that file, Ansible runs in a container, execution environment or virtual machine that does not have the folder.
    fix:
      - do: 'Correct the path, or check out the release that has the file. Look as the user who runs Ansible:'
        run: ls -l %{file}
      - do: In a container or ansible-navigator, mount the playbook's folder, or start from it.
  - when: {value: {file: '^[^.]+$'}}
    confidence: medium
    cause: >-
      `%{file}` was taken for a playbook's file name, and there is none. It is misspelt or lacks its `.yml`,
      or it is a stray word of the command.
    fix:
      - do: >-
          Give the playbook's whole file name. If the word belongs to an option, put that option before it
          and quote values with spaces.
probes:
  - {ask: playbook, with: {name: '%{file}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/cli/playbook.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: zz.yml could not be found
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: the playbook: zz.yml could not be found
  - reported: https://github.com/confluentinc/cp-ansible/issues/1359
    log: |
      ERROR! the playbook: confluent.platform.all could not be found
  - source: ansible-core 2.14.18, lib/ansible/cli/playbook.py
    log: |
      ERROR! the playbook: site.prod.yml could not be found
  - reported: https://github.com/ansible/molecule/pull/2414
    log: |
      ERROR! the playbook: None could not be found
  - reported: https://github.com/ansible/ansible-navigator/issues/412
    log: |
      ERROR! the playbook: /home/user/network_demo_content/site.yaml could not be found
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: b=2 could not be found
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: site could not be found
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: web does not appear to be a file
  - reported: https://github.com/validatedpatterns/common/commit/c8c0072c79e758066e5c92887ab0cc6d783bafc1
    log: |
      ERROR! the playbook: rhvp.cluster_utils.iib-ci could not be found
  - reported: https://github.com/ansible/workshops/issues/2066
    log: |
      ERROR! the playbook: ansible.containerized_installer.install could not be found
  - reported: https://github.com/ansible/ansible-navigator/issues/2101
    log: |
      [ERROR]: the playbook: mycollection.myplaybook could not be found
  - reported: https://github.com/IBM-Cloud/terraform-ibm-openshift/issues/10
    log: |
      ERROR! the playbook: /usr/share/ansible/openshift-ansible/playbooks/prerequisites.yml could not be found
      make: *** [openshift] Error 1
  - reported: https://github.com/fusor/catasb/issues/97
    log: |
      ERROR! the playbook: /setup_local_environment.yml could not be found
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: install. could not be found
near_misses:
  - like: docker-network-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
              msg: "ready"
    command: ansible-playbook site.yaml
  fixed:
    command: ansible-playbook site.yml
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! the playbook: site.yaml could not be found
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: the playbook: site.yaml could not be found
