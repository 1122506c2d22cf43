schema: 1
id: rpm-dependency-missing
title: No enabled repository provides a package's dependency
confidence: medium
modules: [dnf, yum, zypper]
match:
  pattern:
    - 'nothing provides ''?(?P<needed>[^\s'']+(?: [<>=]+ [^\s'']+)?)''? needed by (?:the to be installed )?(?P<pkg>\S+)'
    - 'Error: Package: (?P<pkg>\S+) \(\S+\) Requires: (?P<needed>\S+(?: [<>=]+ \S+)?)'
    - 'Failed dependencies: (?P<needed>\S+(?: [<>=]+ \S+)?) is needed by (?P<pkg>\S+)'
    - 'nothing provides \((?P<needed>[\w.+-]+ [<>=]+ \S+) (?:with|if|or) .{1,120}?\) needed by (?P<pkg>\S+)'
values:
  name: {pattern: '^(\S+)', in: needed}
cause: >-
  `%{pkg}` needs `%{needed}`, which no repository enabled on %{host} has in that version. Either it is in a repository that is off, mostly CRB
  (PowerTools on EL8), EPEL or extras, or the package was built for another or newer OS release.
fix:
  - do: 'Enable the repository that has it, in an earlier task or with `enablerepo`. To find it:'
    run: yum --enablerepo='*' provides %{name}
  - do: 'If none has it, use the package and repository for this OS''s `el` number, or an older version; `nobest: true` takes the newest that fits.'
causes:
  - when: {value: {name: '^(?:epel(?:-next)?|rpmfusion-free|remi)-release$'}}
    title: One repository's package needs another's
    cause: '`%{pkg}` builds on another repository, and needs its package, `%{needed}`. %{host} does not have that, and no enabled repository offers it.'
    fix:
      - do: Install `%{name}` in an earlier task, by its RPM's URL on RHEL. Both must be for this host's release.
  - when: {value: {name: '^(?:lib(?:sodium|argon2|mcrypt|jemalloc|tidy|c-client|mhash|imagequant|raqm|hdf5|gdal|geos|proj)\b|(?:jemalloc|qpress|dkms|fping|pv|nagios-common|inotify-tools|moreutils)$)'}}
    confidence: medium
    cause: '`%{pkg}` needs `%{needed}`, which comes from EPEL, and %{host} most likely does not have that repository enabled.'
    fix:
      - do: Install `epel-release` in an earlier task; RHEL takes that RPM by its URL.
      - do: If EPEL is enabled, it has another version; use the package that was built for this OS release.
  - when: {value: {needed: '^(?:container-selinux|slirp4netns|fuse-overlayfs)\b'}}
    confidence: medium
    cause: '`%{pkg}` needs `%{needed}`. On EL7 that is in the extras repository, and later in AppStream, which %{host} most likely does not have enabled.'
    fix:
      - do: Enable `rhel-7-server-extras-rpms`, CentOS's `extras`, Oracle's `ol7_addons` or AppStream in an earlier task.
      - do: On Amazon Linux, use its own `docker` package instead.
  # Only dnf says "nothing provides", and EL7 has yum.
  - when: {text: nothing provides, value: {pkg: '\.(?:rh)?el(?P<built>[67])[._]'}}
    confidence: medium
    cause: >-
      `%{pkg}` was built for EL%{built}, and %{host} uses dnf, so it runs a later release, which has no `%{needed}` for it. A repository or RPM address
      is for the wrong release.
    fix:
      - do: Use the repository or RPM for this host's `el` number, and remove the EL%{built} one from /etc/yum.repos.d; or use an OS release that the role supports.
  - when: {pattern: '\.amzn2', value: {pkg: '\.el\d'}}
    confidence: medium
    cause: '`%{pkg}` was built for RHEL, and %{host} runs Amazon Linux, which is not quite the same and has no `%{needed}`.'
    fix:
      - do: Use Amazon's own package or a build for Amazon Linux, install the software another way (such as pip), or leave it out on this system.
  - when: {value: {needed: 'GLIBC|CXXABI|OPENSSL_|^lib(?:ssl|crypto|stdc\+\+|icu\w+|readline|ffi|cgroup)\b|^/usr/bin/python|^python2?$|python\(abi\)|rpmlib\(|^(?:redhat|system)-release|^(?:glibc|openssl-libs|selinux-policy[\w-]*|systemd) [>=]'}}
    confidence: medium
    cause: '`%{pkg}` needs `%{needed}`, a part of the system that %{host} does not have in that version. Most likely the package was built for another OS release, or a newer minor release.'
    fix:
      - do: Use the package and repository address for this OS's `el` number, or a version of the product that supports it.
      - do: 'If only the newest build is affected, update the host, or take an earlier build with `nobest: true`.'
  - when: {value: {needed: '^(?:perl[(-]|python3|pkgconfig\()|-devel\b'}}
    confidence: medium
    cause: '`%{pkg}` needs `%{needed}`, which is most likely in a repository that %{host} has not enabled: CRB (PowerTools on EL8, `optional` on RHEL 7) or EPEL.'
    fix:
      - do: 'Enable both in an earlier task, or with `enablerepo`. To see which has it:'
        run: yum --enablerepo='*' provides %{name}
      - do: 'If neither has that version, take an earlier build with `nobest: true`, or one for this OS release.'
  - when: {text: Failed dependencies, command: '\brpm +(?:-[vh]*[iUF]|--install|--upgrade)', value: {pkg: '^[^(]'}}
    confidence: medium
    cause: '`%{pkg}` needs `%{needed}`, which is not installed on %{host}, and the `rpm` command fetches no dependencies.'
    fix:
      - do: Give the file's path or URL as `name` to `ansible.builtin.dnf`, which installs what it needs too.
      - do: 'If that finds no `%{name}` either, enable the repository that has it:'
        run: yum --enablerepo='*' provides %{name}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
  - https://github.com/docker/for-linux/issues/577
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [], "msg": "Depsolve Error occurred: \n Problem: conflicting requests\n  - nothing provides libfoo.so.1 needed by web-1.0-1.noarch", "rc": 1, "results": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["rpm", "-i", "/srv/rpm/noarch/web-1.0-1.noarch.rpm"], "msg": "non-zero return code", "rc": 1, "stderr": "rpm: RPM should not be used directly install RPM packages, use Alien instead!\nrpm: However assuming you know what you are doing...\nerror: Failed dependencies:\n\tlibfoo.so.1 is needed by web-1.0-1.noarch", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/zypper", "--quiet", "--non-interactive", "--xmlout", "install", "--type", "package", "--auto-agree-with-licenses", "--no-recommends", "--", "+web"], "msg": "Zypper run command failed with return code 4.", "rc": 4, "stderr": "", "stdout": "<?xml version='1.0'?>\n<stream>\n<prompt id=\"1\">\n<description>Problem: nothing provides libfoo.so.1 needed by web-1.0-1.noarch\n Solution 1: do not install web-1.0-1.noarch\n Solution 2: break web-1.0-1.noarch by ignoring some of its dependencies\n</description>\n<text>Choose from above solutions by number or cancel</text>\n<option value=\"1\" desc=\"Choose solution 1\"/>\n<option value=\"2\" desc=\"Choose solution 2\"/>\n<option default=\"1\" value=\"c\" desc=\"Choose no solution and cancel.\"/>\n<option value=\"d\" desc=\"Toggle show detailed conflict information.\"/>\n</prompt>\n</stream>\n"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/3649
    log: |
      Error: Package: docker-ce-18.06.1.ce-3.el7.x86_64 (docker-ce)
                 Requires: container-selinux >= 2.9
  - reported: https://github.com/robertdebock/ansible-role-mssql/issues/8
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occured: \n Problem: cannot install the best candidate for the job\n  - nothing provides python needed by mssql-server-14.0.3356.20-23.x86_64"}
  - reported: https://github.com/redhat-performance/jetlag/commit/cef8ab127a76477c1ac4a14380ce99c8b7b10073
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occured: \n Problem: conflicting requests\n  - nothing provides (ansible-core >= 2.12.2 with ansible-core < 2.13) needed by ansible-5.4.0-2.el8.noarch"}
  - reported: https://github.com/Qubinode/qubinode-installer/issues/393
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occured:\n Problem: cannot install the best candidate for the job\n  - nothing provides PyYAML >= 3.10 needed by ansible-tower-cli-3.3.2-1.el7.noarch"}
  - reported: https://github.com/kubernetes-sigs/image-builder/issues/743
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error: Package: python36-netifaces-0.10.9-1.el7.x86_64 (epel)\n           Requires: python(abi) = 3.6\n           Installed: python-2.7.18-1.amzn2.0.4.x86_64 (installed)\n"}
  - reported: https://github.com/vitabaks/postgresql_cluster/commit/a98ca02cf58f5fb4101bc796dc2a334874ea4563
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem: cannot install the best candidate for the job\n  - nothing provides perl(IPC::Run) needed by postgresql15-devel-15.2-1PGDG.rhel9.x86_64"}
  - reported: https://github.com/geerlingguy/ansible-role-repo-remi/issues/22
    log: |
      TASK [geerlingguy.repo-remi : Install remi repo.] ******************************
      fatal: [rhel8]: FAILED! => changed=false
        failures: []
        msg: |-
          Depsolve Error occured:
           Problem: conflicting requests
            - nothing provides epel-release = 8 needed by remi-release-8.1-2.el8.remi.noarch
        rc: 1
        results: []
near_misses:
  - like: rpm-package-conflict
