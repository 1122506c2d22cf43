schema: 1
id: role-not-given-to-runner
title: The tool that runs the playbook did not bring the role along
confidence: medium
match:
  pattern:
    - 'the role ''(?P<name>[\w.-]+)'' was not found in:? /tmp/packer-provisioner-ansible-local/'
    - 'the role ''(?P<name>[\w-]+\.[\w-]+)'' was not found in:? \S*/(?P<semaphore>semaphore)/\S*repository_\d'
    - 'the role ''(?P<name>[\w-]+\.[\w-]+)'' was not found in:? \S*/\.ansible/(?P<pull>pull)/'
cause: >-
  Packer's `ansible-local` runs the playbook inside the image, and uploads only what the template names. The role
  `%{name}` was not among that.
fix:
  - do: Set `playbook_dir` to the project's folder, or list the role's folder in `role_paths`.
  - do: For a role from Galaxy, name the requirements file in `galaxy_file`.
causes:
  - when: {value: {semaphore: .}}
    confidence: medium
    cause: '`%{name}` is named like an external role, and Semaphore installs only those that the repository lists.'
    fix:
      - do: List it in roles/requirements.yml in the playbook's folder, and push that to the template's branch.
  - when: {value: {pull: .}}
    confidence: medium
    cause: '`%{name}` is named like an external role, and `ansible-pull` only checks out the repository. It installs no requirements.'
    fix:
      - do: 'Install the role before the pull, as the same user:'
        run: ansible-galaxy role install %{name}
probes:
  - {ask: role, with: {name: '%{name}'}}
references:
  - https://github.com/hashicorp/packer-plugin-ansible/blob/main/provisioner/ansible-local/provisioner.go
  - https://github.com/semaphoreui/semaphore/blob/develop/db_lib/AnsibleApp.go
examples:
  - source: ansible-core 2.14.18, playbook/role/definition.py, in the folder of packer-plugin-ansible, provisioner/ansible-local/provisioner.go
    log: |
      ERROR! the role 'web' was not found in /tmp/packer-provisioner-ansible-local/64a1/roles:/home/ci/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/tmp/packer-provisioner-ansible-local/64a1
  - source: ansible-core 2.14.18, playbook/role/definition.py
    log: |
      ERROR! the role 'acme.web' was not found in /tmp/semaphore/repository_1_2/roles:/tmp/semaphore/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/tmp/semaphore/repository_1_2
  - source: ansible-core 2.14.18, playbook/role/definition.py and cli/pull.py
    log: |
      ERROR! the role 'acme.web' was not found in /root/.ansible/pull/web1/roles:/root/.ansible/roles:/usr/share/ansible/roles:/etc/ansible/roles:/root/.ansible/pull/web1
near_misses:
  - like: role-file-not-found
