schema: 1
id: selinux-name-unknown
title: The SELinux policy has no such boolean or type
confidence: medium
modules: [seboolean, seport, sefcontext]
match:
  pattern:
    - 'SELinux boolean (?P<name>.{1,200}?) (?:is not defined in persistent policy|does not exist)'
    - 'Type (?P<name>\S+) is invalid, must be a (?:file or device|port) type'
    - 'Failed to determine current state for boolean (?P<name>.{1,200})'
values:
  kind: {pattern: 'must be a (file or device|port) type'}
cause: >-
  The policy on %{host} has no %{?kind:%{kind} type }`%{name}`. Most often it comes with a policy package that is not
  installed; otherwise it is misspelt or has another name in this release.
fix:
  - do: 'Look the name up, and install the product''s `-selinux` package first if it has one:'
    run: getsebool -a; seinfo -t
causes:
  - when: {value: {name: '^\['}}
    title: The boolean's name is a list
    cause: '`name` got the list `%{name}`, but `seboolean` takes one boolean at a time.'
    fix:
      - do: 'Use `loop` over the list, with `name: "{{ item }}"`.'
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/seboolean.py
  - https://github.com/ansible-collections/community.general/issues/4564
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/4564
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "ValueError: Type httpd_git_rw_content_t is invalid, must be a file or device type\n"}
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "SELinux boolean httpd_can_connect is not defined in persistent policy"}
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to determine current state for boolean httpd_can_connect"}
near_misses:
  - like: selinux-disabled
