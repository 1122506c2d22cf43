schema: 1
id: apt-key-removed
title: The host has no apt-key command
confidence: high
modules: [apt_key, apt_repository]
match:
  pattern:
    - 'Failed to find required executable "?apt-key'
    - 'apt-key: (?:command )?not found'
    - 'No such file or directory: b?''apt-key'''
cause: >-
  Debian 13 and Ubuntu 25.04 removed `apt-key`, so the apt_key module cannot work on %{host}. Keys
  now live in files that each source names with `signed-by`.
fix:
  - do: >-
      Replace the apt_key and apt_repository tasks with one task (ansible-core 2.15 or later, and
      python3-debian on the host), or update the role:
    yaml: |
      - ansible.builtin.deb822_repository:
          name: vendor
          uris: REPOSITORY_URL
          suites: "{{ ansible_facts.distribution_release }}"
          components: main
          signed_by: KEY_URL
  - do: >-
      On older Ansible, save the key under /etc/apt/keyrings with `get_url` and add
      `[signed-by=...]` to the source.
  - do: >-
      If the host is not Debian or Ubuntu, skip the task with `when: ansible_facts.os_family ==
      'Debian'`.
causes:
  - when: [{os_family: [redhat, suse, alpine, arch, macos, bsd]}, {pattern: 'in paths: \S*/opt/homebrew/'}]
    confidence: medium
    title: An apt task ran on a system without apt
    cause: The task uses `apt-key`, and %{host} is not a Debian or Ubuntu system.
    fix:
      - do: 'Skip the task with `when: ansible_facts.os_family == ''Debian''`.'
references:
  - https://github.com/ansible/ansible/issues/84478
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/deb822_repository.py
examples:
  - reported: https://github.com/sensu/sensu-go-ansible/issues/368
    log: |
      Failed to find required executable "apt-key" in paths: /usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "apt-key add /srv/vendor.asc", "delta": "0:00:00.048107", "end": "2026-12-31 00:36:21.466206", "msg": "non-zero return code", "rc": 127, "start": "2026-12-31 00:36:21.418099", "stderr": "/bin/sh: 1: apt-key: not found", "stderr_lines": ["/bin/sh: 1: apt-key: not found"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "apt-key add /srv/vendor.asc", "msg": "[Errno 2] No such file or directory: b'apt-key'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - source: ansible-core 2.14.18, module_utils/common/process.py
    log: |
      fatal: [rocky9]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"apt-key\" in paths: /usr/local/bin:/usr/bin"}
  - source: ansible-core 2.14.18, module_utils/common/process.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"apt-key\" in paths: /usr/bin:/opt/homebrew/bin"}
near_misses:
  - like: gnupg-not-installed
