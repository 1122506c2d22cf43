schema: 1
id: undefined-fact
title: A fact is used but facts were not gathered
confidence: medium
match:
  pattern:
    - '''(?P<fact>ansible_(?:os_family|distribution\w*|architecture|machine|system|kernel|hostname|fqdn|nodename|domain|env|date_time|pkg_mgr|service_mgr|default_ipv[46]|all_ipv[46]_addresses|interfaces|mounts|devices|lsb|memtotal_mb|memory_mb|swaptotal_mb|processor\w*|virtualization_\w+|user_(?:id|dir|uid|gid|shell)|python|python_version|selinux|dns|local|product_(?:name|serial|uuid|version)|userspace_(?:architecture|bits)|kernel_version|machine_id|bios_(?:date|vendor|version)|system_vendor|form_factor|cmdline|apparmor|fips|lvm|uptime_seconds|memfree_mb|windows_domain\w*|os_(?:name|product_type|installation_type)|powershell_version|ip_addresses|netbios_name|effective_(?:user|group)_id|real_(?:user|group)_id|swapfree_mb|user_gecos|(?:board|chassis)_\w+|device_links|proc_cmdline|is_chroot|loadavg|system_capabilities|hostnqn|iscsi_iqn|ssh_host_key_\w+))'' is undefined'
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<fact>os_family|distribution(?:_\w+)?|pkg_mgr|service_mgr|default_ipv4|virtualization_type|date_time|memtotal_mb|processor_vcpus|userspace_architecture)'''
    - 'error while evaluating conditional: (?P<fact>ansible_(?:os_family|distribution|pkg_mgr|system)) ?[=!]= ?\S+$'
unless:
  # No fact has those names.
  - pattern: 'ansible_distribution_(?:codename|name|major|family)'' is undefined'
  # Ansible 1 left it undefined on a host without lsb_release.
  - text: "One or more undefined variables: 'ansible_lsb'"
cause: >-
  `%{fact}` is a fact, and most likely facts were not gathered for this host. The play has `gather_facts: false`, or `--tags` or
  `--start-at-task` skipped the task that gathers them.
fix:
  - do: 'Set `gather_facts: true` on the play, or gather them before this task:'
    yaml: |
      - ansible.builtin.setup:
        tags: always
  - do: >-
      If they are gathered, check that `gather_subset` includes this one and that `inject_facts_as_vars` is not off. For another host's
      fact, gather that host too. To see what the host reports:
    run: ansible %{host} -m ansible.builtin.setup
  - do: Network facts also need the `ip` command on the host, from iproute2 (iproute on RHEL).
    when: {value: {fact: 'default_ipv[46]|all_ipv[46]_addresses|interfaces'}}
causes:
  - when: {value: {fact: 'userspace_architecture$'}}
    title: Only x86 hosts report this fact
    confidence: medium
    cause: Ansible sets `%{fact}` only on x86 hosts, so most likely %{host} has another processor, such as ARM.
    fix:
      - do: Use `ansible_facts.architecture`, which every host has, or upgrade the role.
      - do: If the host is x86, gather its facts before this task.
  - when: {os_family: windows, value: {fact: 'distribution_release|lsb|pkg_mgr|service_mgr|default_ipv|all_ipv|mounts|devices|python|selinux|dns'}}
    title: Windows does not report this fact
    confidence: medium
    cause: >-
      %{host} is a Windows host, and Windows does not report `%{fact}`. The task reads it without
      checking the OS first.
    fix:
      - do: >-
          Put a test of `ansible_facts.os_family` before it, or add `| default('')`. For a third-party
          role, upgrade it.
  - when: {earlier: '^Gathering Facts$', pattern: '\bhostvars\b'}
    title: Another host's facts were not gathered
    confidence: medium
    cause: '`%{fact}` is read from another host, whose facts this run did not gather.'
    fix:
      - do: Gather that host's facts in an earlier play, and keep it within any `--limit`.
  - when:
      - {value: {fact: &network 'default_ipv[46]|all_ipv[46]_addresses|interfaces'}, run_by: molecule}
      - {value: {fact: *network}, earlier: '^Gathering Facts$'}
      - {value: {fact: *network, host: '^(?:ubuntu|debian|centos|rocky|fedora)\D{0,6}\d+$|docker|container'}}
    title: The host has no ip command, so it reports no network facts
    confidence: medium
    cause: >-
      Ansible gets `%{fact}` from the `ip` command, and most likely %{host} does not have it. Container images usually leave it out.
    fix:
      - do: 'Install iproute2 (iproute on RHEL) in the image or a first play, and then gather facts again:'
        yaml: |
          - ansible.builtin.setup:
      - do: If `ip` is there, check that facts are gathered and that `gather_subset` includes `network`.
  - when: {value: {fact: '^ansible_mounts$'}}
    title: The host's mounts were not gathered
    confidence: medium
    cause: >-
      `ansible_mounts` comes only with the hardware facts, and this run did not get it for %{host}. Gathering was off, was limited by
      `gather_subset`, or timed out on a slow or stale mount.
    fix:
      - do: 'Gather them before this task, with more time:'
        yaml: |
          - ansible.builtin.setup:
              gather_subset: hardware
              gather_timeout: 60
            tags: always
  - when: {earlier: '^Gathering Facts$'}
    title: The gathered facts do not include this one
    confidence: medium
    cause: >-
      Facts were gathered for %{host}, and `%{fact}` is not among them. This platform or `gather_subset` leaves it out; with
      `inject_facts_as_vars = false`, facts exist only in `ansible_facts`.
    fix:
      - do: Read it from `ansible_facts`, without the prefix, and guard it with `is defined` or a default. For a third-party role, upgrade it.
      - do: 'See what the host reports, and widen any `gather_subset` in the play or ansible.cfg:'
        run: ansible %{host} -m ansible.builtin.setup
probes:
  - ask: undefined-variable
    with: {name: "%{fact}"}
  - ask: missing-key
    with: {key: "%{fact}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/base.yml
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'os_family'. 'dict object' has no attribute 'os_family'\n\nThe error appears to be in '/home/ci/project/site.yml': line 70, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: ansible_facts.os_family\n    ^ here\n"}
  - reported: https://github.com/zzet/rbenv/issues/37
    log: |
      fatal: [default] => error while evaluating conditional: ansible_pkg_mgr == 'apt'
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_lsb' is undefined"}
  - reported: https://github.com/DataDog/ansible-datadog/issues/282
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'ansible_userspace_architecture' is undefined"}
  - reported: https://github.com/pulibrary/princeton_ansible/pull/867
    log: |
      fatal: [instance]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'ansible_default_ipv4' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [localhost] ***

      TASK [Gathering Facts] ***
      ok: [localhost]

      TASK [Show it] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_memtotal_mb' is undefined. 'ansible_memtotal_mb' is undefined"}
  - reported: https://github.com/ComplianceAsCode/content/issues/10657
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check '\"/boot/efi\" not in ansible_mounts | map(attribute=\"mount\") | list' failed. The error was: error while evaluating conditional (\"/boot/efi\" not in ansible_mounts | map(attribute=\"mount\") | list): 'ansible_mounts' is undefined"}
  - reported: https://github.com/ansible-lockdown/Windows-2019-CIS/issues/64
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ansible_windows_domain_role ==  'Stand-alone server'' failed. The error was: error while evaluating conditional (ansible_windows_domain_role ==  'Stand-alone server'): 'ansible_windows_domain_role' is undefined"}
  - reported: https://github.com/ansible-collections/community.zabbix/issues/703
    log: |
      fatal: [win01.example.local]: FAILED! => {"msg": "The conditional check 'ansible_distribution_release == \"jammy\"' failed. The error was: error while evaluating conditional (ansible_distribution_release == \"jammy\"): 'ansible_distribution_release' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ***

      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [Show it] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ hostvars.db1.ansible_facts.os_family }}: 'dict object' has no attribute 'os_family'. 'dict object' has no attribute 'os_family'. {{ hostvars.db1.ansible_facts.os_family }}: 'dict object' has no attribute 'os_family'. 'dict object' has no attribute 'os_family'"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ***

      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [Show it] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ ansible_default_ipv4.address }}: 'ansible_default_ipv4' is undefined. 'ansible_default_ipv4' is undefined. {{ ansible_default_ipv4.address }}: 'ansible_default_ipv4' is undefined. 'ansible_default_ipv4' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [ubuntu2204] ***

      TASK [Show it] ***
      fatal: [ubuntu2204]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ ansible_default_ipv4.address }}: 'ansible_default_ipv4' is undefined. 'ansible_default_ipv4' is undefined. {{ ansible_default_ipv4.address }}: 'ansible_default_ipv4' is undefined. 'ansible_default_ipv4' is undefined"}
near_misses:
  - like: undefined-variable
  - like: lsb-fact-missing
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
              msg: "{{ ansible_os_family }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - setup:
              gather_subset: ['!all', '!min', distribution]
          - debug:
              msg: "{{ ansible_os_family }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_os_family' is undefined. 'ansible_os_family' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_os_family' is undefined

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': 'ansible_os_family' is undefined
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ ansible_os_family }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_os_family' is undefined"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
