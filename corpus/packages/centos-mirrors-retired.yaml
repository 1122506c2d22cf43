schema: 1
id: centos-mirrors-retired
title: This CentOS release has reached its end of life and left the mirrors
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'Could not resolve host: mirrorlist\.centos\.org'
    - 'Could not retrieve mirrorlist https?://mirrorlist\.centos\.org'
    - 'for repo ''+(?:appstream|baseos|extras|powertools)''+: Cannot prepare internal mirrorlist: No URLs in mirrorlist'
    - 'Cannot find a valid baseurl for repo: (?:base|extras|updates|centos-sclo-\w+)\b'
    - 'mirror\.centos\.org/\S+ .{0,30}404'
    - 'Status code: 404 for https?://mirror\.centos\.org'
cause: >-
  %{host} still uses the CentOS mirrors. CentOS 6, 7, 8 and Stream 8 are past their end of life:
  mirrorlist.centos.org is gone and the packages moved to vault.centos.org. If other names do not
  resolve on the host either, fix its DNS or proxy first.
fix:
  - do: 'Point the repositories at the vault, before any package task:'
    run: sudo sed -i -e 's|^mirrorlist=|#mirrorlist=|' -e 's|^# *baseurl=http://mirror.centos.org|baseurl=http://vault.centos.org|' /etc/yum.repos.d/CentOS-*.repo
  - do: >-
      The vault gets no security updates, so move to Rocky Linux, AlmaLinux or a current CentOS
      Stream.
causes:
  - when: {pattern: '/altarch/\d/\w+/x86_64/'}
    title: A CentOS repository's address has the wrong content folder
    cause: The address has `altarch`, where CentOS keeps other processors than x86_64, so `$contentdir` is wrong on %{host}.
    fix:
      - do: Write `centos` in /etc/yum/vars/contentdir, and point the repository at vault.centos.org, since the mirrors are retired; or disable it.
references:
  - https://github.com/vmware/ansible-vsphere-gos-validation/issues/237
  - https://github.com/geerlingguy/docker-centos8-ansible/issues/18
examples:
  - reported: https://github.com/elastic/ansible-elastic-cloud-enterprise/issues/153
    log: |
      Failed to download metadata for repo 'appstream': Cannot prepare internal mirrorlist: No URLs in mirrorlist
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      Cannot find a valid baseurl for repo: base/7/x86_64
  - reported: https://github.com/wazuh/wazuh-qa/issues/5544
    log: |
      Could not retrieve mirrorlist http://mirrorlist.centos.org/?release=7&arch=x86_64&repo=os&infra=vag error was
      14: curl#6 - "Could not resolve host: mirrorlist.centos.org; Unknown error"
  - reported: https://github.com/softwarefactory-project/sf-config/commit/5aa3f98a70a9908c63a2ac0e0da2406e1bdfc1c2
    log: |
      http://mirror.centos.org/centos/7/configmanagement/x86_64/ansible26/repodata/repomd.xml: [Errno 14] HTTP Error 404 - Not Found
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dnf makecache", "msg": "non-zero return code", "rc": 1, "stderr": "Status code: 404 for http://mirror.centos.org/centos/8/AppStream/x86_64/os/repodata/repomd.xml (IP: 192.0.2.1)"}
  - source: yum at 4ed25525, yum/yumRepo.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: failure: repodata/repomd.xml from centos-shop: [Errno 256] No more mirrors to try.\nhttp://mirror.centos.org/altarch/7/virt/x86_64/shop/repodata/repomd.xml: [Errno 14] HTTP Error 404 - Not Found"}
near_misses:
  - like: dnf-metadata-download-failed
