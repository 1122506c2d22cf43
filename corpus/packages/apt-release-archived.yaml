schema: 1
id: apt-release-archived
title: The Debian or Ubuntu suite has left the mirrors
confidence: medium
modules: [apt]
match:
  pattern:
    - '(?:debian\.org|raspbian\.\w+|raspberrypi\.org|(?:archive|security|ports)\.ubuntu\.com)\S* (?P<suite>[\w/-]+) Release''+ (?:does not have|no longer has) a Release file'
    - '(?:debian\.org|raspbian\.\w+|raspberrypi\.org|(?:archive|security|ports)\.ubuntu\.com)\S*/dists/(?P<suite>[\w-]+)/\S+ 404'
cause: >-
  The distribution's mirror gave %{host} no index for `%{suite}`, so apt cannot update. Most likely the release has reached its end of life, and
  moved to the archive.
fix:
  - do: Move to a supported release or a newer base image.
  - do: >-
      To stay on this release, point its lines in /etc/apt/sources.list at `archive.debian.org` for
      Debian, `old-releases.ubuntu.com` for Ubuntu or `legacy.raspbian.org` for Raspbian. Find them with:
    run: grep -rn %{suite} /etc/apt/sources.list /etc/apt/sources.list.d
causes:
  - when: {pattern: ' Release\n(?P<fault>(?:Could not (?:connect|resolve|handshake)|Unable to connect|Cannot initiate|Temporary failure resolving|Connection failed|40[137] |50\d ).{0,120})'}
    confidence: medium
    title: apt could not fetch a repository's Release file
    cause: 'apt on %{host} says that a Release file is missing because it could not fetch it: "%{fault}".'
    fix:
      - do: Mend the connection, proxy or credentials that this names, and run again. If that server has closed, remove its source.
  - when: {pattern: '(?:archive|security)\.ubuntu\.com\S*/binary-(?P<arch>arm64|armhf|ppc64el|s390x|riscv64)/\S* 404'}
    title: Ubuntu's main mirror has no packages for this architecture
    cause: '%{host} asks Ubuntu''s main mirror for %{arch} packages, which are on ports.ubuntu.com.'
    fix:
      - do: Use `http://ports.ubuntu.com/ubuntu-ports` for %{arch}. On an x86 host, mark the other sources `[arch=amd64]`.
  - when: {pattern: '(?P<release>bullseye|bookworm|trixie|forky)/updates(?: Release|/\S+ 404)'}
    title: Debian's security suite has a new name
    cause: Since Debian 11 the security suite is called `%{release}-security`, and the sources on %{host} still say `%{release}/updates`.
    fix:
      - do: Write `%{release}-security` in /etc/apt/sources.list, and in the template or role that makes it.
  - when:
      - pattern: 'ubuntu\.com\S*(?: |/dists/)(?:jessie|stretch|buster|bullseye|bookworm|trixie)\b'
      - pattern: 'debian\.org\S*(?: |/dists/)(?:xenial|bionic|focal|jammy|noble)\b'
    confidence: medium
    title: A source mixes Debian and Ubuntu
    cause: A source on %{host} asks Debian's mirror for one of Ubuntu's codenames, or the reverse, so apt cannot update.
    fix:
      - do: 'Delete that source, and limit the task that adds it to the distribution that it is meant for. Find it with:'
        run: grep -rn %{suite} /etc/apt/sources.list /etc/apt/sources.list.d
  # Ubuntu keeps its LTS releases on the mirrors long after their standard support.
  - when: {value: {suite: '^(?:(?:xenial|bionic|focal|jammy|noble|trixie)(?:-updates|-security|-backports)?|bookworm(?:-updates|-security)?)$'}}
    confidence: medium
    title: The mirror's index for a current suite did not arrive
    cause: >-
      %{host} got no index for `%{suite}`, which the distribution still publishes. Either the source has a wrong path or component, or a proxy
      or the network is in the way.
    fix:
      - do: 'Correct the source or the proxy. The `Err:` lines show which:'
        run: sudo apt-get update
  - when: {value: {suite: '-backports$'}}
    unless: {pattern: '[ /][a-z]+(?:-updates|-security|/updates)? Release''+ (?:does not|no longer)'}
    cause: '`%{suite}` has left the mirrors, which a backports suite does sooner than its release, so apt cannot update on %{host}.'
    fix:
      - do: 'Remove that source, on the host and in the role, or point it at `archive.debian.org`. Find it with:'
        run: grep -rn %{suite} /etc/apt/sources.list /etc/apt/sources.list.d
references:
  - https://github.com/RetroPie/RetroPie-Setup/issues/4135
  - https://github.com/KhiopsML/khiops/issues/756
  - https://github.com/inverse-inc/packetfence/issues/8774
examples:
  - reported: https://github.com/inverse-inc/packetfence/issues/8774
    log: |
      Failed to update apt cache: W:Updating from such a repository can't be done securely, and is therefore disabled by default., W:See apt-secure(8) manpage for repository creation and user configuration details., E:The repository 'https://deb.debian.org/debian bullseye-backports Release' no longer has a Release file.
  - reported: https://github.com/openstack/kolla/commit/40a025073390bd4df5a008c2e6e514646c9100b1
    log: |
      E: Failed to fetch http://security.debian.org/dists/stretch/updates/main/binary-arm64/Packages 404  Not Found
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: The repository 'http://deb.debian.org/debian bookworm Release' does not have a Release file.", "stdout": "Err:2 http://deb.debian.org/debian bookworm Release\n  Could not connect to proxy.example.com:3128"}
  - source: apt 2.6.1, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: Failed to fetch http://archive.ubuntu.com/ubuntu/dists/jammy/main/binary-arm64/Packages  404  Not Found"}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://security.debian.org/debian-security bookworm/updates Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://archive.ubuntu.com/ubuntu bookworm Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://deb.debian.org/debian jammy-backports Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://archive.ubuntu.com/ubunut jammy Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://deb.debian.org/debian buster-backports Release' does not have a Release file., E:The repository 'http://deb.debian.org/debian buster Release' does not have a Release file."}
near_misses:
  - like: apt-no-release-file
