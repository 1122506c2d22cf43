schema: 1
id: vagrant-ansible-version-mismatch
title: Vagrant wants another version of Ansible
confidence: medium
match:
  pattern: 'The requested Ansible version \((?P<wanted>[^)]+)\) was not found on the (?P<side>guest|host)'
cause: >-
  The Vagrantfile's `version` asks for Ansible %{wanted}, and the %{side} reports another. Since 2.10, the `ansible`
  command reports ansible-core's version, not the package's.
fix:
  - do: Remove `version` from the provisioner, or set it to the version that the message shows.
references:
  - https://developer.hashicorp.com/vagrant/docs/provisioning/ansible_common
examples:
  - source: vagrant 2.4.10.dev, templates/locales/en.yml
    log: |
      The requested Ansible version (2.9.6) was not found on the guest.
      Please check the Ansible installation on your Vagrant guest system (currently: 2.17.1),
near_misses:
  - like: vagrant-finds-no-ansible
