schema: 1
id: vagrant-file-not-found
title: Vagrant does not find the playbook or inventory
confidence: medium
match:
  pattern: '`(?P<option>playbook|inventory_path|galaxy_role_file|config_file|vault_password_file|extra_vars)` does not exist on the (?P<side>guest|host): (?P<file>\S+)'
cause: >-
  The Vagrantfile's `%{option}` names `%{file}`, which does not exist. A relative path starts at the Vagrantfile's
  folder.
fix:
  - do: Correct the path, or create the file.
causes:
  - when: {value: {side: guest}}
    confidence: medium
    cause: >-
      `ansible_local` runs inside the VM, which has no `%{file}`. Most likely the project is not shared at /vagrant,
      because the box or Vagrantfile turns that off or the mount failed.
    fix:
      - do: 'Share the folder, and run `vagrant reload --provision`:'
        code: |
          config.vm.synced_folder ".", "/vagrant"
      - do: If it is shared elsewhere, set `provisioning_path`; otherwise correct the path.
references:
  - https://developer.hashicorp.com/vagrant/docs/provisioning/ansible_local
examples:
  - source: vagrant 2.4.10.dev, templates/locales/en.yml
    log: |
      `playbook` does not exist on the guest: /vagrant/playbook.yml
near_misses:
  - like: vagrant-ansible-version-mismatch
