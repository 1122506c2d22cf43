schema: 1
id: fact-key-missing
title: A key that is named like a fact is not among the host's facts
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>system|architecture|machine|kernel|fqdn|nodename|user_id|user_dir|selinux|python_version|virtualization_role|all_ipv4_addresses|processor_(?:count|cores|nproc)|mem(?:free|ory)_mb|swap(?:total|free)_mb|uptime_seconds|user_(?:uid|gid|shell|gecos)|product_(?:serial|uuid)|system_vendor|form_factor|lsb|default_ipv6|all_ipv6_addresses|userspace_bits)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<package_list>packages))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<disk>(?:s|v|xv)d[a-z]\d*|nvme\d+n\d+(?:p\d+)?|mmcblk\d\w*))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<volume>vg_?(?:\d+|data|files|root|app|sys\w*)|(?:data|root|app)_?vg))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # The log shows the expression, which says more than the key's name.
  - jq: '"\($source_line) \(.msg)" | split("The error appears")[0] | test("[\\w\\]](\\.|\\[\\W{1,2})" + $key + "\\b")'
  # Facts were gathered, or the key is an entry's.
  - {earlier: '^Gathering Facts$', value: {package_list: '^$', disk: '^$', volume: '^$'}}
  - {pattern: '\bitem\.', value: {disk: '^$', volume: '^$'}}
cause: An expression reads `%{key}`, most likely from `ansible_facts`, and facts were not gathered for this host.
fix:
  - do: 'Set `gather_facts: true` on the play, or run `ansible.builtin.setup` before this task or role.'
  - do: If it is read through `hostvars`, gather that host's facts too, and keep it within any `--limit`.
  - do: If the dictionary is one of your own, add the key to it.
causes:
  - when: {value: {package_list: .}}
    confidence: medium
    cause: >-
      An expression reads `packages`, most likely from `ansible_facts`. Ordinary fact gathering leaves
      that out, and `package_facts` has not run on this host.
    fix:
      - do: 'Gather them before this task or role:'
        yaml: |
          - ansible.builtin.package_facts:
            tags: always
      - do: If the dictionary is one of your own, add the key to it.
  - when: {value: {disk: .}}
    title: The host has no disk of that name
    confidence: medium
    cause: Most likely the host's facts list no device `%{key}`. Its disks have other names (`sd`, `vd`, `xvd` or `nvme`), or this one appeared after facts were gathered.
    fix:
      - do: Set the device variable to a name that `lsblk` shows on the host. If the play creates the device, run `ansible.builtin.setup` again after that.
  - when: {value: {volume: .}}
    confidence: medium
    title: The LVM facts lack a volume
    cause: The host's LVM facts have no `%{key}`. Most likely it was created after facts were gathered; otherwise this host has none of that name.
    fix:
      - do: Run `ansible.builtin.setup` again, with `become`, after the task that creates it. If it may be absent, test `is defined` first.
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
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'architecture'"}
  - reported: https://github.com/ansible/ansible/issues/80829
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'xvdb'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'packages'. 'dict object' has no attribute 'packages'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'memfree_mb'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'vgdata'. 'dict object' has no attribute 'vgdata'\n\nThe error appears to be in '/home/ci/project/site.yml': line 13, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
