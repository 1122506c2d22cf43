schema: 1
id: platform-refused-by-role
title: The role refuses this operating system
confidence: medium
match:
  pattern:
    - '(?:not a supported|unsupported|not supported) (?:OS|operating system|distribution|distro|linux distribution|platform|architecture)\b'
    - '^(?:system|architecture) not supported|is not a known OS|is not a supported version of \S+ for this role'
    - '\b(?:OS|operating system|distribution|distro|platform)(?: version| family| release)?(?: \S+){0,3} (?:is )?(?:not (?:currently |yet )?supported|unsupported)'
    - 'assertion: .*(?:ansible_(?:facts\W+)?(?:distribution|os_family|architecture|pkg_mgr\W* ?(?:==|in ))|supported_(?:os|distr|platform)|os_supported)'
also:
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
unless:
  # A missing fact or a module's own limit is another fault.
  - pattern: 'is undefined|is not undefined|has no attribute|module cannot be used|is not supported on'
  # So is a network connection's, or an API's.
  - pattern: 'network os \S+ is not supported|requested distribution'
cause: >-
  The role or playbook checks the host's distribution and version, and this one is not on its list
  of supported systems. The host's release is often simply newer than the role.
fix:
  - do: >-
      Upgrade the role or collection to a version that supports this release, or use an operating
      system that its README lists.
  - do: "See what the host reports, to compare with the role's list:"
    run: ansible %{host} -m ansible.builtin.setup -a 'filter=ansible_distribution*'
  - do: >-
      If the README lists this system, the role did not recognise it: check that facts are gathered and that
      its vars/ has a file for this distribution and release.
causes:
  - when: {pattern: '(?:supported|unsupported) architecture|assertion: \(?ansible_(?:facts\W+)?architecture|architecture (?:\S+ ){0,2}(?:is )?not supported'}
    title: The role refuses this architecture
    confidence: medium
    cause: >-
      The role or playbook checks the host's CPU architecture, and this one is not on its list. That is most
      often ARM, or a 32-bit system.
    fix:
      - do: >-
          Use a machine and OS build that its README lists, or a release of the role that adds this one. To
          see what the host reports:
        run: ansible %{host} -m ansible.builtin.setup -a filter=ansible_architecture
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?distribution_(?:major_)?version\W*(?:\| ?\w+ ?)?(?:>=? ?\W?(?P<oldest>[\d.]+)\W*$|is version\(\W?(?P<oldest>[\d.]+)\W?, ?\W(?:>=?|g[et])\W\)$)'}
    cause: The host's OS release is too old for the role or playbook, whose check starts at %{oldest}.
    fix:
      - do: >-
          Use a newer release of the operating system, or an older release of the role that still supports
          this one.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
  - https://github.com/ceph/ceph-ansible/issues/6989
  - https://github.com/Alfresco/alfresco-ansible-deployment/issues/1033
examples:
  - reported: https://github.com/ceph/ceph-ansible/issues/6989
    log: |
      TASK [ceph-validate : fail on unsupported distribution] ************************
      fatal: [192.0.2.50]: FAILED! => {"changed": false, "msg": "Distribution not supported Astra Linux (Smolensk)"}
  - reported: https://github.com/Alfresco/alfresco-ansible-deployment/issues/1033
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": ["RedHat 9.4 is not a supported OS"]}
  - source: Kubespray 46dbdd399, roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
    log: |
      fatal: [web1]: FAILED! => {"msg": "Linux Mint is not a known OS"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [fail] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported architecture armv7l"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [assert] ******************************************************************
      fatal: [localhost]: FAILED! => {
          "assertion": "ansible_distribution_major_version | int >= 8",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_pkg_mgr == 'dnf'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - source: ansible-community/ansible-vault 17ff364, tasks/asserts.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "6.10 is not a supported version of CentOS for this role"}
near_misses:
  - like: assertion-failed
  - like: linode-request-failed
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Unsupported distribution] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_distribution' is undefined. 'ansible_distribution' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - name: Unsupported distribution\n      ^ here\n"}
