schema: 1
id: packer-ansible-plugin-missing
title: Packer's Ansible plugin is not installed
confidence: medium
match:
  pattern: 'The provisioner ansible(?:-local)? is unknown by Packer'
cause: Packer no longer comes with the Ansible provisioner, and its plugin is not installed.
fix:
  - do: 'Install it, or list it under `required_plugins` and run `packer init`:'
    run: 'packer plugins install github.com/hashicorp/ansible'
references:
  - https://github.com/hashicorp/packer-plugin-ansible
examples:
  - source: packer 1.16.0, packer/core.go
    log: |
      Error: The provisioner ansible is unknown by Packer, and is likely part of a plugin that is not installed.
near_misses:
  - like: ansible-command-not-found
