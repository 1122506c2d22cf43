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
values:
  suse_name:
    of: pkg
    table: {ntp: chrony, ntpdate: chrony, httpd: apache2, httpd-tools: apache2-utils, mariadb-server: mariadb, mysql-server: mariadb,
      openssl-devel: libopenssl-devel, libssl-dev: libopenssl-devel, g++: gcc-c++, build-essential: gcc and make, dnsutils: bind-utils,
      nfs-common: nfs-client, nfs-utils: nfs-client, gnupg2: gpg2, iproute: iproute2, procps-ng: procps, shadow-utils: shadow,
      redis-server: redis, python-pip: python3-pip, libselinux-python: python3-selinux, python3-libselinux: python3-selinux}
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
causes:
  - when: {value: {suse_name: .}}
    confidence: medium
    cause: No enabled repository on %{host} provides `%{pkg}`. Current SUSE releases have %{suse_name} in its place.
    fix:
      - do: Ask for %{suse_name} on SUSE, in the task or the role's variables, or upgrade the role.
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
  - reported: https://github.com/geerlingguy/ansible-role-ntp/issues/146
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No provider of '+ntp' found.", "rc": 104, "stderr": ""}
near_misses:
  - like: dnf-package-not-found
  - like: rpm-dependency-missing
