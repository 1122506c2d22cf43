schema: 1
id: gnupg-not-installed
title: Importing a key needs gnupg or dirmngr, which the host lacks
confidence: high
modules: [apt_key, apt_repository, rpm_key]
match:
  pattern:
    - 'gnupg, gnupg2 and gnupg1 do not seem to be installed'
    - 'Failed to find required executable "?gpg2?\b'
    - 'Either apt-key or gpg binary is required'
    - 'failed to start the dirmngr'
    - 'keyserver receive failed: No dirmngr'
cause: >-
  Handling repository keys takes GnuPG, and a keyserver takes its dirmngr too. Minimal images such
  as the one on %{host} leave them out.
fix:
  - do: Install `gnupg2` before the key or repository task.
    when: &rpm_key {pattern: 'required executable "?gpg2'} # only rpm_key falls back on that name
  - do: 'Install them before the key or repository task (`gnupg2` on Red Hat systems):'
    unless: *rpm_key
    yaml: |
      - ansible.builtin.apt:
          name: [gnupg, dirmngr, ca-certificates]
          update_cache: true
causes:
  - when: {pattern: 'failed to create temporary file ''+(?P<folder>[^'']+)/\.#lk[^'']*''+: No such file'}
    title: gpg's home folder does not exist
    cause: gpg on %{host} cannot start dirmngr, because its home folder, %{folder}, does not exist. With `--no-default-keyring` it does not create one.
    fix:
      - do: 'Create it in an earlier task, as the same user:'
        run: mkdir -m 700 %{folder}
references:
  - https://github.com/geerlingguy/docker-ubuntu1804-ansible/issues/6
  - https://github.com/ansible/ansible/issues/85656
examples:
  - reported: https://github.com/geerlingguy/docker-ubuntu1804-ansible/issues/6
    log: |
      gpg: failed to start the dirmngr '/usr/bin/dirmngr': No such file or directory
      gpg: keyserver receive failed: No dirmngr
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      Either apt-key or gpg binary is required, but neither could be found
  - source: ansible-core 2.20.3, module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"gpg\" in paths: /usr/sbin:/usr/bin:/sbin:/bin"}
  - source: apt 2.6.1, apt-key
    log: |
      E: gnupg, gnupg2 and gnupg1 do not seem to be installed, but one of them is required for this operation
  - recorded: gpg 2.2.40
    log: |
      gpg: failed to create temporary file '/root/.gnupg/.#lk0x0000561f26dd51f0.vm.17887': No such file or directory
      gpg: connecting dirmngr at '/root/.gnupg/S.dirmngr' failed: No such file or directory
      gpg: keyserver receive failed: No dirmngr
near_misses:
  - like: apt-key-removed
  - like: keyserver-failed
