schema: 1
id: zypper-failed
title: zypper failed
level: family
confidence: medium
modules: [zypper, zypper_repository]
match:
  pattern:
    - 'Zypper run command failed with return code (?P<code>\d+)'
    - 'Zypper failed with rc (?P<code>\d+)'
    - 'Zypper (?:refresh )?run failed'
    - 'Valid metadata not found at specified URL'
    - 'Permission to access ''\w+://\S+'' denied'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  status: {pattern: '^(\d+)$', in: code, default: '%{rc|}'}
  meaning:
    of: status
    table:
      '4': a dependency conflict, or a repository that is unreachable or has an untrusted key
      '5': that it was not run as root
      '6': that no repositories are defined
      '8': that an RPM failed to install
      '106': that a repository could not be refreshed
      '107': that an RPM's script failed
  reason: {pattern: '(?:<message type="error">|<description>)([^<\n]{1,200}?)\.?(?:<|$)'}
cause: >-
  zypper failed on %{host}%{?reason:: "%{reason}"}%{?meaning:; exit code %{status} means %{meaning}}.%{!reason:
  The reason is in the `<message>` or `<description>` element of the XML in `stdout`.}
fix:
  - do: 'Refresh on the host to find a dead repository or an untrusted key:'
    run: sudo zypper refresh
  - do: >-
      Correct or remove that repository; for a new one, set `auto_import_keys: true` on
      zypper_repository.
  - do: >-
      For a conflict, run the install by hand to see the choices; the module's `allow_vendor_change`
      and `oldpackage` cover the usual ones.
causes:
  - when: {pattern: '\b(?:hd|cd|dvd|iso):/|Failed to mount'}
    confidence: medium
    cause: The installation medium is still enabled as a repository on %{host}, and zypper fails because it is no longer there.
    fix:
      - do: 'Disable or remove the repository whose address starts with `cd:`, `dvd:`, `hd:` or `iso:`. To find it:'
        run: zypper repos --uri
  - when: {pattern: 'not installable providers: (?P<provider>[^\s\[]+)'}
    confidence: medium
    cause: >-
      zypper on %{host} has the dependency that it needs, `%{provider}`, and cannot install it. Most likely that clashes with another package in the task's
      list or on the host; otherwise its repository is for another release.
    fix:
      - do: 'Take the rival package out of the list, or remove it. Asking for the dependency together with the list makes zypper name it:'
        run: sudo zypper install --dry-run %{provider} PACKAGES
      - do: If it names a library instead, use the repository for this release.
  - when: {pattern: 'nothing provides|conflicts with|cannot be provided'}
    confidence: medium
    cause: >-
      zypper on %{host} found no set of packages that fits%{?reason:: "%{reason}"}. Most often a repository is missing, or is for another release.
    fix:
      - do: Use the repositories and SLES modules for this release. Run the install by hand to see zypper's choices.
      - do: The module's `allow_vendor_change` and `oldpackage` accept the usual ones.
  - when: {pattern: 'Permission to access ''\w+://(?P<server>[\w.-]+)\S*'' denied'}
    confidence: medium
    cause: '%{server} refuses %{host}. Most often its SUSE registration has expired or was copied with the image; otherwise the repository''s login is wrong.'
    fix:
      - do: Register the host again with `SUSEConnect` (`registercloudguest --force-new` on a cloud image), or correct that repository's credentials.
  - when: {text: Valid metadata not found at specified URL}
    unless: {pattern: '\b(?:hd|cd|dvd|iso):/|Signature verification'}
    confidence: medium
    cause: A repository's address gave %{host} no usable metadata. Most often it has nothing for this release any more, or its key was not accepted.
    fix:
      - do: 'Correct or remove that repository, or add it with `auto_import_keys: true`. To see the addresses:'
        run: zypper repos --uri
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/zypper.py
  - https://github.com/ansible/ansible-modules-extras/pull/2108
examples:
  - source: community.general 12.4.0, plugins/modules/zypper.py
    log: |
      Zypper run command failed with return code 106.
  - source: community.general 12.4.0, plugins/modules/zypper_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper failed with rc 4", "rc": 4}
  - source: community.general 12.4.0, plugins/modules/zypper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper refresh run failed."}
  - reported: https://github.com/svalabs/sva.sentinelone/issues/53
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper run failed.", "rc": 106, "stdout": "<stream>\n<message type=\"error\">Problem retrieving files from &apos;openSUSE-20241119-0&apos;.\nEmpty destination in URI: hd:/?device=/dev/disk/by-id/dm-name-ventoy\n</message>\n"}
  - source: community.general 12.4.0, plugins/modules/zypper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper run command failed with return code 4.", "stdout": "<description>nothing provides requested shop</description>"}
  - reported: https://github.com/geerlingguy/ansible-role-docker/pull/520
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper run command failed with return code 4.", "rc": 4, "stdout": "<description>Problem: 1: the to be installed containerd-1.7.27-150000.123.1.x86_64 requires &apos;runc&apos;, but this requirement cannot be provided\nnot installable providers: runc-1.3.1-lp156.187.1.x86_64[docker-ce]\n"}
  - source: libzypp 17.25.7
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zypper refresh", "msg": "non-zero return code", "rc": 1, "stderr": "Permission to access 'https://rpm.example.com/repodata/repomd.xml' denied."}
  - source: libzypp 17.25.7
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "zypper refresh", "msg": "non-zero return code", "rc": 1, "stderr": "Repository 'shop' is invalid.\nValid metadata not found at specified URL"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/zypper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Zypper run command failed with return code 8.", "stderr": "No space left on device"}
