schema: 1
id: network-source-file-missing
title: A network module's src is not on the controller
confidence: medium
match:
  pattern: 'path specified in src not found'
cause: >-
  The file in `src` is not on the controller. A relative path is looked for beside the playbook or role and in its `templates`
  folder, and `src` takes a path, not the configuration's text.
fix:
  - do: Correct the path, or write it from `{{ playbook_dir }}`. If an earlier task renders the file, compare the two paths.
  - do: To pass text, use `lines`, or `config` with `ansible.netcommon.cli_config`.
references:
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/action/network.py
examples:
  - source: ansible.netcommon 8.4.0, plugins/action/net_put.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "path specified in src not found"}
near_misses:
  - like: src-not-on-controller
