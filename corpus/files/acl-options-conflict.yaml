schema: 1
id: acl-options-conflict
title: The acl task's options do not fit its state
modules: [acl]
match:
  pattern:
    - '''(?:recursive|recalculate_mask|entry)'' MUST NOT be set (?:to .{1,30} )?when ''state=query'''
    - '''permissions'' MUST NOT be set when ''state=absent'''
    - '''entry'' MUST (?:have \d or \d sections|NOT be set when ''entity'')'
    - '''(?:etype|entity)'' MUST be set when ''state='
cause: The task does not describe one ACL entry in the way that its `state` needs.
fix:
  - do: 'Drop `entry`, and give `etype` and `entity`. Add `permissions` only with `state: present`.'
causes:
  - when: {pattern: 'state=query'}
    confidence: medium
    cause: The task's `state` is `query`, the default, which only reads ACLs.
    fix:
      - do: 'To set the entry, add:'
        yaml: |
          state: present
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/acl.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/acl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'permissions' MUST NOT be set when 'state=absent'."}
  - source: ansible.posix 2.1.0, plugins/modules/acl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'entry' MUST have 3 or 4 sections divided by ':' when 'state=present'."}
  - source: ansible.posix 2.1.0, plugins/modules/acl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'etype' MUST be set when 'state=present'."}
  - source: ansible.posix 2.1.0, plugins/modules/acl.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'recursive' MUST NOT be set when 'state=query'."}
near_misses:
  - like: acl-entry-rejected
