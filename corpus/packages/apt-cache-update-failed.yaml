schema: 1
id: apt-cache-update-failed
title: One of the host's apt sources failed to refresh
level: family
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'Failed to update apt cache'
    - 'apt\.cache\.FetchFailedException'
    - 'apt cache update failed'
    - 'Could not fetch updated apt files'
    - 'Some index files failed to download'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
  # The sources were read, and one of apt's hooks failed afterwards.
  - text: Problem executing scripts
values:
  reason: {pattern: '\bE: ?([^\n]{8,200}?)\.?(?:, [EW]:|$)'}
cause: >-
  One of the apt sources on %{host} could not be refreshed, which fails the task even if it has nothing to do with this package%{?reason:: "%{reason}"}.%{!reason:
  Most often it is a third party's repository that has changed its key, closed, or has nothing for this release. If every source fails, the host has no
  DNS or needs a proxy.}
fix:
  - do: 'Run the update by hand on the host; its `Err:` lines name the source and the reason, which the module often hides:'
    run: sudo apt-get update
  - do: Correct or remove that source in /etc/apt/sources.list.d, or import its current key.
  - do: If all of them fail, repair the host's DNS or set `http_proxy` under `environment`. If none does, the fault has passed; give the task `retries`.
causes:
  - when: {warning: 'retries due to .*The repository ''(?P<repo>[^''\s]+) (?P<suite>[^''\s]+) Release'' (?:does not have|no longer has) a Release file'}
    confidence: medium
    cause: >-
      %{repo} gave %{host} no index for `%{suite}`, which fails every cache update. Most often that suite has been retired, or was never
      published there.
    fix:
      - do: 'Remove that source, or point it at a suite or archive that exists (`archive.debian.org` for Debian''s retired ones). Find it with:'
        run: grep -rn %{suite} /etc/apt/sources.list /etc/apt/sources.list.d
  - when: {pattern: 'E: ?Failed to fetch (?P<mirror>https?://[\w.-]*(?:ubuntu\.com|debian\.org))/\S*dists/'}
    confidence: medium
    retryable: true
    cause: >-
      The distribution's own mirror, %{mirror}, did not deliver an index to %{host}%{?reason:: "%{reason}"}. Most often that is a passing fault, as
      while the mirror syncs.
    fix:
      - do: Run again in a few minutes, and give the task `retries` and `until`.
      - do: If it persists, use another mirror, or bypass the proxy on the way.
  - when: {pattern: 'W: ?Repository ''(?P<repo>[^''\s]+)[^'']*'' changed its ''(?P<field>\w+)'' value'}
    unless: {value: {reason: .}}
    confidence: medium
    cause: '%{repo} changed its %{field} since %{host} last updated, and the apt module cannot accept such a change.'
    fix:
      - do: 'Accept it once, on the host or in a task before this one, and mend any `Err:` line that remains:'
        run: sudo apt-get update --allow-releaseinfo-change
  # A missing suite is an error with a message. apt only warns of these two, and the module drops its warnings.
  - when: {pattern: 'Failed to update apt cache(?: after \d+ retries)?:(?: unknown reason| ?$)'}
    confidence: medium
    cause: >-
      One of the apt sources on %{host} could not be refreshed, which fails the task even if it has nothing to do with this package. The module gives no
      reason where a source cannot be reached (a dead server, DNS, a firewall or proxy) or its signing key has expired or changed.
    fix:
      - do: 'Run the update by hand on the host, and mend what its `Err:` and `W:` lines name:'
        run: sudo apt-get update
      - do: Correct or remove that source in /etc/apt/sources.list.d, or import its current key.
      - do: >-
          If all of them fail, repair the host's DNS, open the firewall to the mirrors, or set `http_proxy` under `environment`. If none does, the fault has
          passed; give the task `retries`.
  # These suites are the same for every OS release.
  - when: {value: {item: '\bdeb .*://\S+ (?P<suite>stable|any|all|nodistro|\S*/)(?:[ '',"]|$)'}}
    unless: {value: {reason: .}}
    confidence: medium
    cause: >-
      apt's update failed as this task added a repository. Its suite does not depend on the OS release, so most likely %{host} lacks the vendor's
      current signing key; otherwise it cannot reach this source or another.
    fix:
      - do: 'Put the source in place by hand, and mend what the `Err:` lines name; for `NO_PUBKEY` or `EXPKEYSIG`, import the vendor''s current key first:'
        run: sudo apt-get update
  - when:
      - task: '\b(?:add|adding|install|configure|enable|ensure|set ?up)\b.*\b(?:repo|repository|repositories|ppa)\b'
      - text: apt cache update failed
    unless: [{task: '(?:^|: )(?:update|refresh)\b|\b(?:from|after)\b'}, {value: {reason: .}}]
    confidence: medium
    cause: >-
      apt's update failed as this task added a repository, so most likely that repository has no suite for this
      OS release's codename. Otherwise its signing key is missing, or another source on %{host} was already broken.
    fix:
      - do: >-
          Point the source at a release codename that its vendor publishes, and delete the wrong line
          from /etc/apt/sources.list.d. See that its key is imported first.
      - do: 'To see the reason, which the module hides, put the source in place by hand and run:'
        run: sudo apt-get update
  - when: {earlier: '\b(?:add|adding|install|configure|enable|ensure|set ?up)\b.*\b(?:repo|repository|repositories|ppa)\b'}
    unless: {value: {reason: .}}
    confidence: medium
    cause: >-
      apt's update failed on %{host} after an earlier task added a repository. Most likely that one has no suite for this OS release, or its
      signing key is missing or out of date.
    fix:
      - do: 'See which it is in the `Err:` lines, which the module hides:'
        run: sudo apt-get update
      - do: Point the source at a codename that its vendor publishes, or import the vendor's current key; a newer version of the role may do both.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt_repository.py
examples:
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      Failed to update apt cache: unknown reason
  - source: ansible 2.9.27, modules/packaging/os/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "apt cache update failed"}
  - reported: https://github.com/artis3n/ansible-collection-tailscale/issues/83
    log: |
      [WARNING]: Failed to update cache after 5 retries due to W:Updating from such a repository can't be done securely, and is therefore disabled by default., E:The repository 'http://deb.debian.org/debian bullseye-backports Release' does not have a Release file., retrying
      [WARNING]: Sleeping for 12 seconds, before attempting to refresh the cache again
      
      [ERROR]: Task failed: Module failed: Failed to update apt cache after 5 retries: W:Updating from such a repository can't be done securely, and is therefore disabled by default.
  - reported: https://github.com/geerlingguy/ansible-role-blackfire/issues/6
    log: |
      TASK [geerlingguy.blackfire : Add packagecloud repository.] ***
      failed: [127.0.0.1] (item=deb http://packages.blackfire.io/debian any main) => {"ansible_loop_var": "item", "changed": false, "item": "deb http://packages.blackfire.io/debian any main", "msg": "apt cache update failed"}
  - reported: https://github.com/delphix/appliance-build/issues/384
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Failed to fetch http://security.ubuntu.com/ubuntu/dists/bionic-security/universe/binary-amd64/Packa"}
  - reported: https://github.com/geerlingguy/ansible-role-docker/issues/196
    log: |
      TASK [geerlingguy.docker : Add Docker repository.] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "apt cache update failed"}
  - source: python-apt 2.6.0, apt/cache.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "apt.cache.FetchFailedException", "msg": "MODULE FAILURE"}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not fetch updated apt files: "}
  - source: apt 2.6.1, apt-pkg/update.cc
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "apt-get update", "msg": "non-zero return code", "rc": 1, "stderr": "E: Some index files failed to download. They have been ignored, or old ones used instead."}
  - source: ansible-core 2.14.18, modules/apt_repository.py
    log: |
      TASK [Add the base repository] ***
      changed: [web1]

      TASK [Add the shop repository] ***
      failed: [web1] (item=deb https://apt.example.com stable main) => {"changed": false, "item": "deb https://apt.example.com stable main", "msg": "Failed to update apt cache: E:Some index files failed to download. They have been ignored, or old ones used instead."}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      TASK [Add the shop repository] ***
      changed: [web1]

      TASK [Install the shop] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache."}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      TASK [Install the shop from its repository] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache."}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/1535
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:Repository 'https://oss-binaries.phusionpassenger.com/apt/passenger bionic Release' changed its 'Version' value from '1'"}
near_misses:
  - source: ansible-core 2.14.18, modules/apt.py and apt 2.6.1, libapt-pkg
    log: |
      Failed to update apt cache: E:Problem executing scripts APT::Update::Post-Invoke-Success 'appstreamcli refresh > /dev/null', E:Sub-process returned an error code
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: E:Write error - write (28: No space left on device)"}
proof:
  setup: |
    make-apt-repo app=1.0
    echo 'Acquire::Retries 0;' >/etc/apt/apt.conf.d/retries
    echo 'deb http://127.0.0.1:8080 stable main' >/etc/apt/sources.list.d/retired.list
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - name: Update the cache
            ansible.builtin.apt:
              update_cache: true
              update_cache_retries: 1
              update_cache_retry_max_delay: 0
  fixed:
    apply: |
      rm /etc/apt/sources.list.d/retired.list # Correct or remove that source
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Update the cache] ********************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: unknown reason"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [Update the cache] ********************************************************
      [WARNING]: Failed to update cache after 1 retries due to , retrying
      [WARNING]: Sleeping for 0 seconds, before attempting to refresh the cache again
      [ERROR]: Task failed: Module failed: Failed to update apt cache after 1 retries:
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - name: Update the cache
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to update apt cache after 1 retries: "}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
