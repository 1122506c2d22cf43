schema: 1
id: apt-no-release-file
title: A repository publishes nothing for this OS release
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'The repository ''+\[?(?P<repo>[^''\s\]]+)\S* (?P<suite>[^''\s]+) Release''+ (?:does not have|no longer has) a Release file'
    - '(?:does not have|no longer has) a Release file'
    - 'Failed to fetch (?P<repo>\S+?)/dists/(?P<suite>[^/\s]+)/\S* (?:HttpError)?404'
unless:
  # That repository was shut down, and has its own entry.
  - pattern: 'apt\.kubernetes\.io|kubernetes-xenial'
  # The distribution's own archive drops a release at its end of life.
  - pattern: '(?:debian\.org|raspbian\.\w+|raspberrypi\.org|(?:archive|security|ports)\.ubuntu\.com)\S*(?: [\w/-]+ Release''+ (?:does not|no longer)|/dists/\S+ 404)'
  # The suite is there, and one file of its index is not.
  - pattern: '/by-hash/\S+ 404'
  # The file is there, but TLS failed.
  - pattern: 'Certificate verification failed'
  # These have closed for good.
  - pattern: 'The repository \S*(?:dl\.bintray\.com|dockerproject\.org|repo\.salt(?:stack|project)|adoptopenjdk\.jfrog|baltocdn\.com|repo\.clickhouse\.tech)'
cause: >-
  %{repo|A repository} has no index for %{?suite:`%{suite}`}%{!suite:the configured suite}, which fails every cache
  update on %{host}. Most often the vendor or PPA does not publish for this release, which is too new or too old for
  it. Otherwise the repository has moved.
fix:
  - do: >-
      Look under `dists/` in the repository and use a codename that it lists; on a derivative, use
      the Ubuntu or Debian base's (`codename:` for a PPA).
  - do: 'Delete the bad source, which stays on the host and breaks later runs. Find it with:'
    run: grep -rn %{repo|REPOSITORY} /etc/apt/sources.list /etc/apt/sources.list.d
  - do: >-
      If no suite fits, pick a product version that supports this release, update the role, or use
      the distribution's own package.
  - do: If the suite is there, install `ca-certificates`; a TLS failure gives the same message.
causes:
  - when: {pattern: ' Release\n(?P<fault>(?:Could not (?:connect|resolve|handshake)|Unable to connect|Cannot initiate|Temporary failure resolving|Connection failed|40[137] |50\d ).{0,120})'}
    confidence: medium
    title: apt could not fetch a repository's Release file
    cause: 'apt on %{host} says that a Release file is missing because it could not fetch it: "%{fault}".'
    fix:
      - do: Mend the connection, proxy or credentials that this names, and run again. If that server has closed, remove its source.
      - do: Some servers answer 403 for a suite that they do not have; check that the vendor publishes for this release.
        when: {value: {fault: '^403'}}
  - when: {pattern: '(?s)The repository ''+https://[^'']+''+ no longer has a Release file.*The repository ''+https://[^'']+''+ no longer has'}
    confidence: medium
    cause: >-
      Several HTTPS repositories that used to work fail at once on %{host}. Most likely its CA certificates are out of date, which apt reports as a
      missing Release file; otherwise their vendors have all dropped this release.
    fix:
      - do: 'Upgrade the certificates, and see whether the update still complains:'
        run: sudo apt-get update; sudo apt-get install ca-certificates && sudo apt-get update
      - do: If it says 404, remove those sources from /etc/apt/sources.list.d, or move to a release that their vendors support.
  - when: {value: {suite: '^(?:[$`]|\{\{)'}}
    title: A source's codename was never filled in
    cause: The source for %{repo} has the literal text "%{suite}" where the release's codename belongs. No shell reads a source line, so nothing filled it in.
    fix:
      - do: 'Write `{{ ansible_facts.distribution_release }}` in its place, in the task that adds the source.'
      - do: &delete 'Delete the bad source, which stays on the host and breaks later runs. Find it with:'
        run: grep -rn %{repo} /etc/apt/sources.list /etc/apt/sources.list.d
  - when: {jq: '$repo | test("/linux/(Ubuntu|Debian)/?$")'}
    title: A source's address has a capital letter
    cause: '%{repo} has the distribution''s name with a capital, as `ansible_facts.distribution` gives it, and the repository''s folder is in lower case.'
    fix:
      - do: 'Write `{{ ansible_facts.distribution | lower }}` in the address.'
      - do: *delete
        run: grep -rn %{repo} /etc/apt/sources.list /etc/apt/sources.list.d
  - when: {value: {suite: '^(?:\d\d\.(?:04|10)|1\d)$'}}
    confidence: medium
    cause: The source for %{repo} names the release by its number, `%{suite}`, and most repositories go by its codename.
    fix:
      - do: 'Write `{{ ansible_facts.distribution_release }}` in its place, in the task that adds the source.'
      - do: *delete
        run: grep -rn %{repo} /etc/apt/sources.list /etc/apt/sources.list.d
  - when: {value: {suite: '^(?:kali-rolling|sylvia|tara|tessa|tina|tricia|ulyana|ulyssa|uma|una|vanessa|vera|victoria|virginia|wilma|xia|zara|debbie|elsie|faye|hera|odin|jolnir|horus|chimaera|daedalus)$'}}
    unless: {value: {repo: 'kali|mint|elementary|devuan'}}
    cause: >-
      The source for %{repo|a repository} names `%{suite}`, the codename of a derivative such as Mint or Kali. The vendor publishes only for
      Debian's and Ubuntu's own codenames.
    fix:
      - do: Use the distribution and codename that this system is based on (`UBUNTU_CODENAME` in /etc/os-release, or Debian's current one).
      - do: 'Delete the bad source, which stays on the host and breaks later runs. Find it with:'
        run: grep -rn %{suite} /etc/apt/sources.list.d
  - when:
      - value: {repo: '/ubuntu\b', suite: '^(?:stretch|buster|bullseye|bookworm|trixie)$'}
      - value: {repo: '(?:debian\.org|/linux|/repos/apt)/debian\b', suite: '^(?:xenial|bionic|focal|jammy|noble)$'}
    cause: The source joins %{repo} with `%{suite}`, but one is Debian's and the other Ubuntu's.
    fix:
      - do: Use the repository's folder for this host's distribution, and delete the bad source from /etc/apt/sources.list.d.
  - when: {pattern: 'cdrom:|file:/+(?:media/)?cdrom'}
    title: The installation medium is still an apt source
    cause: /etc/apt/sources.list on %{host} still names the installation medium, which apt cannot read as a repository.
    fix:
      - do: Delete the `cdrom` line before any apt task, and see that the file names a network mirror.
  - when: {value: {repo: 'apt\.postgresql\.org', suite: '^(?:precise|trusty|xenial|bionic|focal|wheezy|jessie|stretch|buster)-'}}
    cause: The PostgreSQL project moves a release's packages to its archive at the end of its life, so `%{suite}` is no longer at %{repo}.
    fix:
      - do: Change the source's host to `apt-archive.postgresql.org`, in /etc/apt/sources.list.d and in the role, or move to a supported release.
  - when: {value: {repo: 'deb\.nodesource\.com'}}
    unless: {value: {suite: '^nodistro$'}}
    confidence: medium
    cause: NodeSource has no `%{suite}` suite for this Node.js version. It stopped publishing by codename in 2023, and now has one suite, `nodistro`.
    fix:
      - do: Choose a supported Node.js version and the suite `nodistro`, with NodeSource's new key, or upgrade the role.
      - do: Delete the old source from /etc/apt/sources.list.d, where it breaks later runs.
  - when: {text: no longer has a Release file, value: {repo: ., suite: .}}
    confidence: medium
    title: A repository has withdrawn a suite that it used to serve
    cause: '%{repo} used to serve `%{suite}` to %{host} and no longer does, which fails every cache update. Its vendor has dropped or moved that suite, or has an outage.'
    fix:
      - do: 'Disable that source, or change it to the vendor''s current address. Find it with:'
        run: grep -rn %{repo} /etc/apt/sources.list /etc/apt/sources.list.d
      - do: If the suite is still there, run again later, and upgrade `ca-certificates`; a TLS failure gives the same message.
  - when: {value: {repo: 'repo\.mongodb\.org'}}
    confidence: medium
    cause: MongoDB builds each version only for the OS releases of its day, and has no `%{suite}`.
    fix:
      - do: Set the role's MongoDB version to one that supports this release, or use a release that this version supports.
      - do: Delete the bad source from /etc/apt/sources.list.d, where it breaks later runs.
  - when: {value: {repo: 'ppa\.launchpad(?:content)?\.net'}}
    confidence: medium
    cause: >-
      The PPA %{repo} has no packages for `%{suite}`, which fails every cache update on %{host}. A PPA serves only the Ubuntu releases that its
      owner builds for, and none of Debian's.
    fix:
      - do: Drop the PPA and use the distribution's own package, or upgrade the role. If you need it, set `codename:` to an Ubuntu release that it lists.
      - do: 'Delete the bad source, which stays on the host and breaks later runs. Find it with:'
        run: grep -rn %{repo} /etc/apt/sources.list /etc/apt/sources.list.d
  - when: {value: {repo: 'mariadb\S*/\d+\.\d+'}}
    confidence: medium
    cause: >-
      %{repo} has no `%{suite}`. Most often this mirror has dropped that MariaDB series, or MariaDB altogether; otherwise the
      series was never built for this release.
    fix:
      - do: Point the role at a current mirror and a series that lists `%{suite}` under `dists/`. archive.mariadb.org keeps the old ones.
      - do: Delete the bad source from /etc/apt/sources.list.d, where it breaks later runs.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_repository.py
  - https://github.com/ansible/ansible/issues/86610
  - https://github.com/ansible/ansible/issues/79858
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["apt-get", "-q", "update"], "msg": "non-zero return code", "rc": 100, "stderr": "E: The repository 'http://127.0.0.1:8080 trixie Release' does not have a Release file.", "stdout": "Ign:1 http://127.0.0.1:8080 trixie InRelease\nErr:2 http://127.0.0.1:8080 trixie Release\n  404  File not found [IP: 127.0.0.1 8080]\nReading package lists..."}
  - reported: https://github.com/haxorof/ansible-role-docker-ce/issues/88
    log: |
      apt.cache.FetchFailedException: E:The repository 'https://download.docker.com/linux/debian NA Release' does not have a Release file.
  - recorded: apt 2.6.1
    log: |
      E: Failed to fetch http://127.0.0.1:8080/debian/dists/bookworm/main/binary-amd64/Packages  404  File not found [IP: 127.0.0.1 8080]
      E: Some index files failed to download. They have been ignored, or old ones used instead.
  - recorded: apt 2.6.1
    log: |
      Ign:1 http://127.0.0.1:18473/503 bookworm InRelease
      Err:2 http://127.0.0.1:18473/503 bookworm Release
        503  Service Unavailable [IP: 127.0.0.1 18473]
      Reading package lists...
      E: The repository 'http://127.0.0.1:18473/503 bookworm Release' does not have a Release file.
  - reported: https://github.com/roots/trellis/issues/1321
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://nyc2.mirrors.digitalocean.com/mariadb/repo/10.5/ubuntu focal Release' does not have a Release file."}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/2841
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://oss-binaries.phusionpassenger.com/apt/passenger bionic Release' no longer has a Release file., E:The repository 'https://ftp.icm.edu.pl/pub/unix/database/mariadb/repo/10.2/ubuntu bionic Release' no longer has a Release file."}
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/1321
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://ppa.launchpad.net/ondrej/php/ubuntu impish Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://download.docker.com/linux/ubuntu vanessa Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://mirror.example.com/kali kali-rolling Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://download.docker.com/linux/ubuntu bookworm Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://download.docker.com/linux/debian jammy Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'cdrom://[Debian GNU/Linux 12.5.0 _Bookworm_] bookworm Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://apt.postgresql.org/pub/repos/apt bionic-pgdg Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://deb.nodesource.com/node_16.x noble Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://deb.nodesource.com/node_2.x nodistro Release' does not have a Release file."}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://repo.mongodb.org/apt/ubuntu noble/mongodb-org/6.0 Release' does not have a Release file."}
  - recorded: apt 2.6.1
    log: |
      E: The repository 'http://127.0.0.1:44147/linux/ubuntu $(lsb_release Release' does not have a Release file.
  - recorded: apt 2.6.1
    log: |
      E: The repository 'http://127.0.0.1:44147/linux/Ubuntu jammy Release' does not have a Release file.
  - recorded: apt 2.6.1
    log: |
      E: The repository 'http://127.0.0.1:44147/a/ubuntu 22.04 Release' does not have a Release file.
  - source: apt 3.1.12, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'file:/cdrom jammy Release' no longer has a Release file."}
  - reported: https://github.com/picoCTF/picoCTF/issues/458
    log: |
      TASK [pico-web : Setup nodejs repositories] ***
      fatal: [dev_web]: FAILED! => {"changed": true, "cmd": "/tmp/node_setup.sh", "delta": "0:00:24.752977", "end": "2020-05-06 14:54:47.981446", "msg": "non-zero return code", "rc": 1, "start": "2020-05-06 14:54:23.228469", "stderr": "E: The repository 'http://repo.mongodb.org/apt/ubuntu bionic/mongodb-org/4.0 Release' no longer has a Release file.", ...
near_misses:
  - like: apt-release-archived
  - like: kubernetes-legacy-package-repository
  - source: apt 2.6.1, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Failed to fetch http://apt.example.com/dists/stable/main/binary-amd64/by-hash/SHA256/0a1b2c  404  Not Found"}
  - source: apt 2.6.1, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Certificate verification failed: The certificate is NOT trusted., E:The repository 'https://apt.example.com stable Release' does not have a Release file."}
  - like: package-repository-retired
proof:
  setup: |
    make-apt-repo app=1.0
    mkdir -p /srv/repo/dists/bookworm/main/binary-all
    cd /srv/repo/dists/bookworm
    cp ../../Packages main/binary-all
    printf 'Date: %s\nArchitectures: all\nComponents: main\nSHA256:\n %s %s main/binary-all/Packages\n' \
      "$(date -Ru)" "$(sha256sum <../../Packages | cut -c1-64)" "$(stat -c %s ../../Packages)" >Release
    gpg --quiet --batch --passphrase '' --quick-generate-key repo@example.com ed25519 sign never
    gpg --clearsign --output InRelease Release
    gpg --export >/etc/apt/trusted.gpg.d/vendor.gpg
    start-http /srv/repo
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Add the repository
            ansible.builtin.apt_repository:
              repo: deb http://127.0.0.1:8080 trixie main
              update_cache_retries: 1
              update_cache_retry_max_delay: 0
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Add the repository
            ansible.builtin.apt_repository:
              repo: deb http://127.0.0.1:8080 bookworm main
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Add the repository] ******************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'http://127.0.0.1:8080 trixie Release' does not have a Release file."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Add the repository] ******************************************************
      [WARNING]: Failed to update cache after 1 due to E:The repository 'http://127.0.0.1:8080 trixie Release' does not have a Release file. retry, retrying
      [WARNING]: Sleeping for 1 seconds, before attempting to update the cache again
      [ERROR]: Task failed: Module failed: Failed to update apt cache after 1 retries: E:The repository 'http://127.0.0.1:8080 trixie Release' does not have a Release file.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Add the repository
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to update apt cache after 1 retries: E:The repository 'http://127.0.0.1:8080 trixie Release' does not have a Release file."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
