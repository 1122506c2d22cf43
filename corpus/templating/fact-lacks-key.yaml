schema: 1
id: fact-lacks-key
title: An expression reads something that the host's facts do not have
confidence: medium
match:
  pattern: '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>[\w-]+)'''
also:
  - jq: '"\($source_line) \(.msg)" | split("The error appears")[0] | test("(ansible_facts|default_ipv[46]|lvm\\W+[vlp][gv]s|ansible_(facts\\W+)?(devices|mounts)\\S*|getent_\\w+|ansible_local)(\\W\\])?(\\.|\\[\\W{1,2})" + $key + "\\b")'
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # These have entries of their own.
  - value: {key: '^(?:os_family|distribution\w*|pkg_mgr|service_mgr|default_ipv4|virtualization_type|date_time|memtotal_mb|processor_vcpus|userspace_architecture|ipv[46]|address|(?:eth|en[ospx]|bond|wlan)\d\w*|(?:getent|facter|ohai)_\w+|ansible_\w+|iteritems|has_key)$'}
  - pattern: 'ansible_facts(?:\.|\[.)(?:package|service)s'
values:
  expression: {pattern: '(?:evaluating conditional \(|\{\{ )([^\n]*)(?:\)| \}\}): ''', default: '%{source_line|}'}
  # What stands before the key in the expression.
  holder: {jq: '$expression | select($key | test("^[\\w-]+$")) | capture("(?<path>[A-Za-z_]\\w*(?:\\.\\w+|\\[[^\\]]+\\])*)(?:\\.|\\[\\W{1,2})" + $key + "\\b").path'}
cause: The host's facts have no `%{key}` where the expression looks for it. They were not gathered, or this host does not report it.
fix:
  - do: 'Gather facts before this task, and take the name from what the host reports:'
    run: ansible %{host} -m ansible.builtin.setup
causes:
  - when: {value: {holder: '(?:^|\W)ansible_facts\W*$', key: '^(?P<kind>package|service)s$'}}
    title: A fact is read before the module that supplies it has run
    cause: Ordinary fact gathering leaves out `ansible_facts.%{key}`, and `%{kind}_facts` has not run on this host.
    fix:
      - do: Add the task `ansible.builtin.%{kind}_facts` before this one, with the tag `always`.
  - when: {value: {holder: '^hostvars\W.*ansible_facts\W*$'}}
    confidence: medium
    title: Another host's facts were not gathered
    cause: '`%{key}` is read from another host''s facts, and most likely this run did not gather them. That host is outside the play or the `--limit`, or was unreachable.'
    fix:
      - do: 'Gather its facts first, in a play of its own or with `setup`, `delegate_to` and `delegate_facts: true`.'
  - when: {value: {holder: '^ansible_facts$'}, earlier: '^Gathering Facts$'}
    confidence: medium
    title: The host reports no fact of that name
    cause: Facts were gathered, and none is called `%{key}`. The name is wrong, or this platform or `gather_subset` leaves it out.
    fix:
      - do: 'Take the name from what the host reports, without the `ansible_` prefix:'
        run: ansible %{host} -m ansible.builtin.setup
  - when: {value: {holder: '^ansible_facts$'}}
    confidence: medium
    title: A fact is used but facts were not gathered
    cause: '`%{key}` is read from `ansible_facts`, and most likely facts were not gathered for this host. The play has `gather_facts: false`, or `--tags` skipped the gathering.'
    fix:
      - do: 'Set `gather_facts: true` on the play, or run `ansible.builtin.setup` before this task.'
      - do: 'If they are gathered, take the name from what the host reports:'
        run: ansible %{host} -m ansible.builtin.setup
  - when: {value: {holder: 'default_ipv(?P<family>[46])\W*$'}}
    confidence: medium
    title: The host has no default route
    cause: '`%{holder}` has no `%{key}`. That fact is empty when the host has no default IPv%{family} route.'
    fix:
      - do: Give the host a default route, or name the interface or address in the inventory and use that.
  - when: {value: {holder: 'lvm\W+(?:vgs|lvs|pvs)\W*$'}}
    confidence: medium
    title: The LVM facts lack a volume
    cause: The host's LVM facts have no `%{key}`. Most likely it was created after facts were gathered; otherwise this host has none of that name.
    fix:
      - do: Run `ansible.builtin.setup` again, with `become`, after the task that creates it. If it may be absent, test `is defined` first.
  - when: {value: {holder: '^ansible_(?:facts\W+)?(?:devices|mounts)\b'}}
    confidence: medium
    title: The host has no disk of that name
    cause: '`%{holder}` has no `%{key}`. This host''s disks or partitions have other names, or this one appeared after facts were gathered.'
    fix:
      - do: Use a name that `lsblk` shows on the host, or test `is defined` first. If the play creates it, run `ansible.builtin.setup` again after that.
  - when: {value: {holder: 'getent_\w+\W*$'}}
    confidence: medium
    title: getent did not return that entry
    cause: '`%{holder}` has no `%{key}`. It did not exist when `getent` ran, or a later `getent` with another `key` replaced the whole fact.'
    fix:
      - do: Run `getent` for `%{key}` just before this task, after whatever creates it.
  - when:
      - {pattern: '\bansible_(?:facts\W{1,3}ansible_)?local(?:\.|\[\W{1,2})(?P<custom>\w+)', jq: '$custom == $key'}
      - {value: {holder: 'ansible_local\W*$'}}
    confidence: medium
    title: A custom fact is not on the host
    cause: >-
      `ansible_local` has no `%{key}`, because /etc/ansible/facts.d/%{key}.fact was not on the host when facts were gathered.
      The role that installs it has not run there, or ran after the gathering.
    fix:
      - do: 'Run that role first, without `--check`, and then gather again:'
        yaml: |
          - ansible.builtin.setup:
              filter: ansible_local
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ ansible_local.network.interface }}: 'dict object' has no attribute 'network'. 'dict object' has no attribute 'network'. {{ ansible_local.network.interface }}: 'dict object' has no attribute 'network'. 'dict object' has no attribute 'network'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'
      Origin: /home/ci/project/site.yml:19:14

      17
      18     - debug:
      19         msg: "{{ ansible_facts.hostname }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'services'
      Origin: /home/ci/project/site.yml:24:14

      22
      23     - debug:
      24         msg: "{{ ansible_facts.services }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'services'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'
      Origin: /home/ci/project/site.yml:29:14

      27
      28     - debug:
      29         msg: "{{ hostvars['web1'].ansible_facts.hostname }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'interface'
      Origin: /home/ci/project/site.yml:39:14

      37
      38     - debug:
      39         msg: "{{ ansible_default_ipv4.interface }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'interface'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'data'
      Origin: /home/ci/project/site.yml:45:14

      43
      44     - debug:
      45         msg: "{{ ansible_lvm.vgs.data.size_g }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'data'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'md0'
      Origin: /home/ci/project/site.yml:51:14

      49
      50     - debug:
      51         msg: "{{ ansible_devices['md0'] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'md0'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'deploy'
      Origin: /home/ci/project/site.yml:57:14

      55
      56     - debug:
      57         msg: "{{ getent_passwd['deploy'][4] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'deploy'"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:64:7

      62     - name: Gathering Facts
      63       setup: {gather_subset: ["!all", "!min"]}
      64     - debug:
               ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'
      Origin: /home/ci/project/site.yml:65:14

      63       setup: {gather_subset: ["!all", "!min"]}
      64     - debug:
      65         msg: "{{ ansible_facts.ip_address }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'site'
      Origin: /home/ci/project/site.yml:102:14

      100
      101     - debug:
      102         msg: "{{ ansible_local.site.role }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'site'"}
near_misses:
  - like: dict-missing-key
