schema: 1
id: package-repository-retired
title: A package repository has been shut down
confidence: medium
modules: [apt, apt_repository, dnf, yum]
match:
  pattern: '(?:Failed to fetch|The repository|Status code: \d+ for|host ?name for|failed to (?:fetch|download) key at) ''*https?://(?:[\w-]+\.)*(?P<site>dl\.bintray\.com|dockerproject\.org|repo\.saltstack\.com|repo\.saltproject\.io|adoptopenjdk\.jfrog\.io|baltocdn\.com|iuscommunity\.org|repo\.clickhouse\.tech)/'
unless:
  # No name resolves on this host.
  - text: Temporary failure resolving
values:
  successor:
    of: site
    table:
      dl.bintray.com: Bintray closed in May 2021, and each project moved elsewhere
      dockerproject.org: Docker's packages are on download.docker.com, as `docker-ce`
      repo.saltstack.com: Salt's packages are on packages.broadcom.com
      repo.saltproject.io: Salt's packages are on packages.broadcom.com
      adoptopenjdk.jfrog.io: AdoptOpenJDK became Temurin, on packages.adoptium.net
      baltocdn.com: Helm's install guide names its new repository
      iuscommunity.org: IUS served only EL6 and EL7
      repo.clickhouse.tech: ClickHouse's packages are on packages.clickhouse.com
cause: '%{host} still uses %{site}, which no longer serves packages. %{successor}.'
fix:
  - do: Upgrade the role, or set its repository and key addresses to those in the vendor's current install guide.
  - do: 'Delete the old source, which breaks every package task on the host. To find it:'
    run: grep -rls %{site} /etc/apt/sources.list /etc/apt/sources.list.d /etc/yum.repos.d
references:
  - https://jfrog.com/blog/into-the-sunset-bintray-jcenter-gocenter-and-chartcenter/
examples:
  - source: apt 3.1.12, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Failed to fetch https://dl.bintray.com/shop/debian/dists/focal/InRelease  403  Forbidden"}
  - source: apt 3.1.12, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://repo.saltproject.io/py3/ubuntu/20.04/amd64/latest/dists/focal/InRelease  Could not resolve 'repo.saltproject.io'"}
  - source: apt 3.1.12, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The repository 'https://apt.dockerproject.org/repo ubuntu-xenial Release' does not have a Release file."}
  - source: ansible-core 2.14.18, modules/rpm_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to fetch key at https://baltocdn.com/helm/signing.asc , error was: HTTP Error 404: Not Found"}
near_misses:
  - source: apt 3.1.12, methods/connect.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Failed to fetch https://baltocdn.com/helm/stable/debian/dists/all/InRelease  Temporary failure resolving 'baltocdn.com'"}
  - like: apt-download-refused
