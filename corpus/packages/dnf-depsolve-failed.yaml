schema: 1
id: dnf-depsolve-failed
title: dnf or yum found no set of package versions that fits
level: family
confidence: medium
modules: [dnf, dnf5, yum]
match:
  pattern:
    - 'Depsolve Error occurr?ed'
    - 'but none of the providers can be installed'
    - 'cannot install the best (?:update )?candidate'
    - 'You could try using --skip-broken to work around'
    - 'Protected multilib versions'
    - 'removing the following protected packages'
values:
  reason: {pattern: 'Problem(?: 1)?: (.{1,200}?)(?: - |$)'}
cause: >-
  The request cannot be met from the repositories on %{host}%{?reason:: "%{reason}"}. Most often one repository
  is ahead of the others or is for another OS release. Otherwise a version pin does not match its companion
  packages.
fix:
  - do: >-
      Refresh with `update_cache: true`, enable CRB or EPEL if they are needed, and pin related
      packages to one version.
  - do: >-
      Set `nobest: true` to accept an older build, or `allowerasing: true` to replace a conflicting
      package.
  - do: >-
      Read the `Problem:` list from its last line up: that line names what is missing or in the way.
causes:
  - when: {pattern: 'package (?:cuda|nvidia|kmod-nvidia)\S* .{0,200}none of the providers'}
    confidence: medium
    cause: The CUDA or driver package needs a driver version that dnf on %{host} will not install. Most likely the enabled `nvidia-driver` module stream is of another series.
    fix:
      - do: 'Enable the stream that this CUDA version needs, after `dnf module reset nvidia-driver`, or choose the CUDA version for the present one:'
        run: dnf module list nvidia-driver
  - when: {pattern: '(?P<new>\S+) is a duplicate with (?P<old>\S+)'}
    confidence: medium
    cause: An interrupted update left both `%{new}` and `%{old}` in the RPM database of %{host}, and nothing resolves until one is gone.
    fix:
      - do: Finish it with `yum-complete-transaction`, or run `dnf remove --duplicates` after reading what it would remove.
  - when: {pattern: 'removing the following protected packages: (?P<protected>.{1,100})'}
    cause: >-
      The change would remove `%{protected}` from %{host}, which dnf protects. The task removes or replaces it,
      or something that it depends on.
    fix:
      - do: Take that package out of the task's list; `rpm -q --whatrequires NAME` shows what needs it.
  - when: {pattern: 'Protected multilib versions: (?P<pair>\S+ != \S+)'}
    cause: >-
      The 32-bit and 64-bit builds of a library on %{host} would have different versions (%{pair}), which yum
      refuses.
    fix:
      - do: Update the installed build first, or name both architectures in one task.
  - when: {pattern: 'cannot install both (?P<new>\S+)(?: from \S+)? and (?P<old>\S+) from @System'}
    confidence: medium
    cause: >-
      The request needs `%{new}`, while other packages on %{host} still need the installed `%{old}`. Most often the host is behind its
      repositories, or one of them has no matching update for those packages.
    fix:
      - do: 'Update the whole host first, with all its repositories enabled; or remove the package that holds the old version, which `allowerasing: true` does.'
      - do: 'To keep what is installed, take an older build with `nobest: true`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failures": [], "msg": "Depsolve Error occurred: \n Problem: The operation would result in removing the following protected packages: one", "rc": 1, "results": []}
  - source: yum at 4ed25525, yum/__init__.py and yummain.py
    log: |
      Protected multilib versions: zlib-1.2.7-21.el7.i686 != zlib-1.2.7-18.el7.x86_64
       You could try using --skip-broken to work around the problem
  - reported: https://github.com/pgsty/pigsty/issues/309
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem 1: package mesa-libxatracker-23.1.4-1.el8.x86_64 from @System requires libLLVM-16.so()(64bit), but none of the providers can be installed\n  - cannot install both llvm-libs-17.0.6-2.module+el8.10.0+1694+aabef26e.x86_64 from local and llvm-libs-16.0.6-3.module+el8.9.0+1651+e10a8f6d.x86_64 from @System\n"}
  - reported: https://github.com/pgsty/pigsty/issues/309
    log: |
      package mesa-libxatracker-23.1.4-1.el8.x86_64 from @System requires libLLVM-16.so()(64bit), but none of the providers can be installed
  - reported: https://github.com/Qubinode/qubinode-installer/issues/393
    log: |
      Problem: cannot install the best candidate for the job
  - reported: https://github.com/stackhpc/ansible-slurm-appliance/pull/496
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Depsolve Error occurred: \n Problem: package cuda-12-6-12.6.3-1.x86_64 from cuda-rhel9-x86_64 requires cuda-runtime-12-6 >= 12.6.3, but none of the providers can be installed"}
  - source: yum at 4ed25525, yum/rpmsack.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yum -y update", "msg": "non-zero return code", "rc": 1, "stderr": "You could try using --skip-broken to work around the problem\nglibc-2.17-326.el7.x86_64 is a duplicate with glibc-2.17-317.el7.x86_64"}
near_misses:
  - like: dnf-package-not-found
