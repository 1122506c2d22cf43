schema: 1
id: dnf-repository-unknown
title: The repository id does not exist on the host
confidence: medium
modules: [dnf, yum, rhsm_repository]
match:
  pattern:
    - 'Unknown repo: ''+(?P<repo>[^'']+)'
    - 'No matching repo(?:sitories)? to modify: (?P<repo>[\w.-]*\w)'
    - 'Error getting repository data for (?P<repo>[^\s,]+), repository not found'
    - '(?:^|")Repository (?P<repo>[\w.-]+) not found\.'
    - '''?(?P<repo>[\w.*-]+)''? (?:is not|does not match) a valid repository ID'
    - 'No matching repositories for "?(?P<repo>[\w.-]*\w)'
cause: >-
  %{host} has no repository with the id `%{repo}`. Either no earlier task added it, or it has another id on this release.
fix:
  - do: 'List the ids, and use the one for this release:'
    run: sudo yum repolist all
  - do: If it is not there, add the repository (such as `epel-release`) in an earlier task.
causes:
  - when: {value: {repo: '^(?:powertools|crb)$'}}
    cause: >-
      %{host} has no repository `%{repo}`, because its id differs between releases. It is `PowerTools` up to 8.2, `powertools` from 8.3, `crb` from EL9,
      `codeready-builder-for-rhel-*` on RHEL and `ol*_codeready_builder` on Oracle Linux.
    fix:
      - do: 'Use the id for this release, or upgrade the role. To list them:'
        run: sudo yum repolist all
  - when: {value: {repo: '-rpms$'}}
    confidence: medium
    cause: >-
      Red Hat offers %{host} no repository `%{repo}`. Most often the host is not registered with a subscription that includes it; otherwise the id is for another
      release or architecture, or this is a cloud image, whose ids hold `rhui`.
    fix:
      - do: 'Register the host with a subscription for that product, and use an id that this lists:'
        run: sudo subscription-manager repos --list; sudo yum repolist all
  - when: {value: {repo: '^(?P<vendor>epel|remi)'}}
    confidence: medium
    cause: The task names the repository `%{repo}`, which %{host} does not have. It comes with the `%{vendor}-release` package.
    fix:
      - do: Install `%{vendor}-release` in an earlier task. If it is there, take this release's id from `yum repolist all`.
references:
  - https://github.com/rpm-software-management/dnf/blob/4.14.0/dnf/cli/cli.py
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/rhsm_repository.py
  - https://github.com/gdcc/dataverse-ansible/issues/354
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["dnf", "-y", "--releasever", "9", "--enablerepo", "powertools", "install", "app"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: Unknown repo: 'powertools'", "stdout": ""}
  - source: community.general 12.4.0, plugins/modules/rhsm_repository.py
    log: |
      rhel-7-server-extras-rpms is not a valid repository ID
  - source: ansible 2.9.27, modules/packaging/os/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Repository epel not found."}
  - source: yum at 4ed25525, yum/repos.py
    log: |
      Error getting repository data for epel, repository not found
  - reported: https://github.com/linux-kdevops/kdevops/commit/775d123d3d780537ab9b2f6f18d5a9f5d9be7ce2
    log: |
      Error: No matching repo to modify: codeready-builder-for-rhel-9-x86_64-rpms.
  - source: dnf5 5.4.4.0, dnf5/context.cpp
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "dnf install -y --enablerepo=shop shop", "msg": "non-zero return code", "rc": 1, "stderr": "No matching repositories for shop"}
near_misses:
  - like: dnf-package-not-found
  - like: maven-artifact-download-failed
