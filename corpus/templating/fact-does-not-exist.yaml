schema: 1
id: fact-does-not-exist
title: An expression uses a fact that Ansible does not have
confidence: medium
match:
  pattern: >-
    '(?P<name>ansible_(?:(?P<topic>ip|ipv4|ipaddr|ipaddress|mac|macaddress|gateway|arch|cpu|cpus|vcpus|cores|ram|memavailable|memused|uptime|disk|date|time|timestamp|timezone|codename|release|username|serial|lsb_codename)(?:_(?:[mg]b|addr(?:ess)?|count|cores|number|free|total|usage|space|size))?|(?P<topic>distribution_codename|distribution_name|distribution_major|distribution_family|lsb_release|os|os_version|os_release|os_distribution|distro|dist|memory|memtotal|memfree|memory_total|total_memory|host_name|host_ip|default_ip|default_ipv4_address|private_ip|user_home|user_name|current_user)|\w+_(?P<topic>architecture)))' is undefined
unless:
  # That one is real.
  - text: ansible_userspace_architecture
values:
  instead:
    of: topic
    table: {ip: &address default_ipv4.address, ipv4: *address, ipaddr: *address, ipaddress: *address, host_ip: *address, default_ip: *address,
      default_ipv4_address: *address, private_ip: *address, mac: default_ipv4.macaddress, macaddress: default_ipv4.macaddress,
      gateway: default_ipv4.gateway, arch: architecture, architecture: architecture, cpu: processor_vcpus, cpus: processor_vcpus, vcpus: processor_vcpus,
      cores: processor_cores, ram: memtotal_mb, memory: memtotal_mb, memtotal: memtotal_mb, memory_total: memtotal_mb, total_memory: memtotal_mb,
      memfree: memfree_mb, memavailable: memory_mb.nocache.free, memused: memory_mb.nocache.used, uptime: uptime_seconds, disk: mounts,
      date: date_time.date, time: date_time.time, timestamp: date_time.iso8601, timezone: date_time.tz, codename: distribution_release,
      lsb_codename: distribution_release, release: distribution_release, os_release: distribution_release, os_version: distribution_version,
      distribution_codename: distribution_release, distribution_name: distribution, distribution_major: distribution_major_version,
      distribution_family: os_family, lsb_release: distribution_release, os: distribution, os_distribution: distribution, distro: distribution, dist: distribution, user_home: user_dir,
      username: user_id, user_name: user_id, current_user: user_id, serial: product_serial, host_name: hostname}
    default: KEY
cause: '`%{name}` looks like a fact, but Ansible gathers none of that name.'
fix:
  - do: Write `ansible_facts.%{instead}`, and see that facts are gathered.
  - do: For a package repository, map `x86_64` to `amd64` and `aarch64` to `arm64`.
    when: {value: {topic: '^arch'}}
  - do: 'If it is a variable of your own, define it. To list the real facts:'
    run: ansible %{host} -m ansible.builtin.setup
probes:
  - {ask: undefined-variable, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/setup.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'ansible_memavailable_mb' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_os_version' is undefined. 'ansible_os_version' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 117, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_deb_architecture' is undefined. 'ansible_deb_architecture' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 122, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_distribution_codename' is undefined. 'ansible_distribution_codename' is undefined"}
near_misses:
  - like: undefined-fact
