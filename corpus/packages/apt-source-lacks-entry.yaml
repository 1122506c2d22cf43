schema: 1
id: apt-source-lacks-entry
title: An apt source asks for a component, architecture or transport that is not there
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'Unable to find expected entry ''+(?P<entry>[^'']+)''+ in Release file'
    - 'The method driver /usr/lib/apt/methods/(?P<method>[^h\s]\S*|h[^t\s]\S*|ht[^t\s]\S*|htt[^p\s]\S*) could not be found'
cause: >-
  A source on %{host} asks for `%{entry}`, which that repository does not publish. The source names a component or architecture that it lacks, or
  is a `deb-src` line for a repository without sources.
fix:
  - do: Correct the component, add `[arch=...]` with an architecture that the vendor builds for, or drop the `deb-src` line, in the task and in /etc/apt/sources.list.d.
causes:
  - when: {value: {method: .}}
    confidence: medium
    cause: A source's address on %{host} starts with `%{method}:`, for which apt has no transport. Either that is a typo or a stray quote, or it needs a package of its own.
    fix:
      - do: Correct the address in /etc/apt/sources.list.d, or install `apt-transport-%{method}` before the source is added.
references:
  - https://manpages.debian.org/stable/apt/sources.list.5.en.html
examples:
  - source: apt 1.2.10, apt-pkg/acquire-item.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Unable to find expected entry 'main/binary-i386/Packages' in Release file (Wrong sources.list entry or malformed file)"}
  - source: apt 3.1.12, apt-pkg/acquire-worker.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:The method driver /usr/lib/apt/methods/s3 could not be found."}
near_misses:
  - like: apt-https-source-failed
