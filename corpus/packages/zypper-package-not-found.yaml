schema: 1
id: zypper-package-not-found
title: No zypper repository has that package
confidence: medium
modules: [zypper]
match:
  pattern:
    - 'No provider of ''\+?(?P<pkg>[^'']+)'' found'
    - 'Package ''\+?(?P<pkg>[^'']+)'' not found\.'
    - 'Zypper run command failed with return code 104'
missing: {package: pkg}
cause: >-
  No enabled repository on %{host} provides %{?pkg:`%{pkg}`}%{!pkg:the package}. Most often SUSE has another
  name for it in this release (Python packages carry a version, as in `python311-pip`). Otherwise its repository
  or SLES module is not enabled.
fix:
  - do: 'Use the name that this finds:'
    run: zypper search %{pkg|PACKAGE}
  - do: >-
      Add the repository with `community.general.zypper_repository`, or the module with `SUSEConnect
      -p`, and set `update_cache: true`.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/zypper.py
  - https://github.com/openSUSE/zypper/issues/561
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/zypper", "--quiet", "--non-interactive", "--xmlout", "install", "--type", "package", "--auto-agree-with-licenses", "--no-recommends", "--", "+htop"], "msg": "No provider of '+htop' found.", "rc": 104, "stderr": "", "stdout": "<?xml version='1.0'?>\n<stream>\n<message type=\"error\">No provider of &apos;+htop&apos; found.</message>\n</stream>\n"}
  - source: community.general 12.4.0, plugins/modules/zypper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper run command failed with return code 104.", "rc": 104}
  - reported: https://github.com/SUSE-Cloud/automation/commit/5adee643119e4589943a1503117cfb692258bf85
    log: |
      Package 'openstack-tempest-test' not found.
near_misses:
  - like: dnf-package-not-found
  - like: rpm-dependency-missing
