schema: 1
id: rpm-file-unreadable
title: The RPM file is missing or is not an RPM
confidence: medium
modules: [dnf, yum]
match:
  pattern:
    - 'No RPM file matching ''(?P<file>[^'']+)'' found on system'
    - '(?:Could not open|Can not load RPM file): (?P<file>\S+\.rpm)'
    - 'Failed to get (?:envra|nevra) information from RPM package: (?P<file>\S+)'
    - 'not an rpm package \(or package manifest\)'
cause: >-
  %{file|The file} is not a readable RPM on %{host}. A path must exist on the managed host and
  cannot hold wildcards. If a URL was given, it probably returned an error page, because that
  version is gone.
fix:
  - do: >-
      For a URL, check it with `curl -fsSIL` and update its version. For a path, copy the file to
      the host first.
  - do: 'Check what the file is:'
    run: file %{file|FILE.rpm}
causes:
  - when: {value: {file: '^[^/]+$'}}
    confidence: medium
    cause: '%{file} is not in the folder that the module runs in on %{host}. It was saved elsewhere, is only on the controller, or its download was only simulated by `--check`.'
    fix:
      - do: Use the same absolute path in the `dest` of the download or copy and in `name`, and run without `--check`; or give `name` the URL.
  - when: {text: No RPM file matching}
    confidence: medium
    cause: '%{file} is not on %{host}. The module takes a path on the managed host, not on the controller, and no wildcards.'
    fix:
      - do: Copy or download the file to that very path in an earlier task, or give its URL.
      - do: 'Under `--check` that earlier task fetches nothing: add `when: not ansible_check_mode`.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/yum.py
  - https://github.com/rpm-software-management/dnf/blob/4.14.0/dnf/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "OSError: Could not open: /tmp/agent.rpm", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "OSError: Could not open: /root/.ansible/tmp/ansible-tmp-1798225468.3605063-1336-215525994892627/epel-release-7-5.noarch7um2r5r8.rpm", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No RPM file matching '/tmp/agent.rpm' found on system", "rc": 127}
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to get envra information from RPM package: /tmp/agent.rpm"}
  - source: rpm at a8f0192ae, lib/rpmgi.cc
    log: |
      error: /tmp/agent.rpm: not an rpm package (or package manifest)
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No RPM file matching 'shop-1.0.rpm' found on system"}
near_misses:
  - like: package-url-download-failed
