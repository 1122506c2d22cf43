schema: 1
id: package-disk-full
title: There is too little disk space for the packages
confidence: high
modules: [apt, dnf, yum, package]
match:
  pattern:
    - 'You don''+t have enough free space in (?P<dir>/[\w/-]*)'
    - 'more space needed on the (?P<dir>/\S*) filesystem'
    - 'installing package \S+ needs \S+ (?:more space )?on the (?P<dir>/\S*) filesystem'
    - 'the error message indicates a disk full error'
    - 'Insufficient space in download directory'
    - 'error: not enough free disk space$'
    - 'Curl error \((?P<writing>23)\): Failed writing received data to disk'
cause: >-
  The file system that holds %{dir|the packages' files} on %{host} is too full for this install or
  upgrade. Old kernels fill /boot; downloaded packages, logs and container images fill /var.
fix:
  - do: 'See which one is full:'
    run: df -h / /boot /var
  - do: >-
      Free it with `apt-get clean` and `apt-get autoremove --purge`, or `dnf clean all` and `dnf
      remove --oldinstallonly`, or enlarge the disk.
  - do: If dpkg stopped part way, run `dpkg --configure -a` before the next run.
causes:
  - when: {value: {writing: .}}
    confidence: medium
    cause: dnf on %{host} could not write its download to /var/cache. Most likely that file system is full.
    fix:
      - do: 'Free space there with `dnf clean all`, or enlarge the disk:'
        run: df -h /var/cache; df -i /var/cache
references:
  - https://github.com/adoptium/infrastructure/issues/458
  - https://github.com/MichaIng/DietPi/issues/5427
examples:
  - reported: https://github.com/adoptium/infrastructure/issues/458
    log: |
      '/usr/bin/apt-get upgrade --with-new-pkgs --autoremove' failed: No apport report written because the error message indicates a disk full error
      E: Sub-process /usr/bin/dpkg returned an error code (1)
  - reported: https://github.com/MichaIng/DietPi/issues/5427
    log: |
      E: You don't have enough free space in /var/cache/apt/archives/.
  - source: dnf at 5ad76abc9, dnf/base.py
    log: |
      At least 120MB more space needed on the /boot filesystem.
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      Insufficient space in download directory /var/cache/yum/x86_64/7/base/packages
          * free   12 M
  - source: rpm at a8f0192ae, lib/rpmprob.cc
    log: |
      installing package kernel-core-5.14.0-427.el9.x86_64 needs 28MB more space on the /boot filesystem
  - source: pacman 6.0.2, bin/pacman and libalpm.so
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "pacman -S nginx", "msg": "non-zero return code", "rc": 1, "stderr": "error: not enough free disk space"}
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download packages: Curl error (23): Failed writing received data to disk/application for https://rpm.example.com/shop-1.0-1.x86_64.rpm"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["./b.sh"], "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: not enough free disk space for the backup"}
  - like: dpkg-script-failed
