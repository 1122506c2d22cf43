schema: 1
id: zabbix-object-missing
title: Zabbix has no host group, template or proxy of that name
confidence: medium
modules: [zabbix_host]
match:
  pattern: '^(?:Task failed: Module failed: )?(?P<kind>Hostgroup|Template|Proxy) not found: (?P<name>.{1,100})'
unless:
  # Playbooks and other collections say the same of a file's or a VM's template.
  - value: {name: '\.j2\b|^/'}
  - task: '\b(?:vm|clone|lxc|proxmox|vmware|render|job|workflow)s?\b'
cause: The Zabbix server has no %{kind} `%{name}` that the API user may see, and the module does not create one.
fix:
  - do: Create it first, with zabbix_group, zabbix_template or zabbix_proxy, or correct the name.
causes:
  - when: {value: {kind: 'Template', name: '^Template (?:OS|App|Module|Net|DB) '}}
    confidence: medium
    cause: >-
      The Zabbix server has no template `%{name}`. Since 5.2 the stock templates have no such prefix: `Template OS
      Linux` is now `Linux by Zabbix agent`.
    fix:
      - do: Use the name that the server's template list shows.
references:
  - https://github.com/ansible-collections/community.zabbix#readme
examples:
  - source: community.zabbix 4.1.1, plugins/modules/zabbix_group_events_info.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Hostgroup not found: Web servers"}
  - source: community.zabbix 4.1.1, plugins/modules/zabbix_template_info.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Template not found: Template OS Linux"}
near_misses:
  - source: ansible-core 2.20.3, plugins/action/fail.py
    log: |
      TASK [Clone the VM] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Template not found: ubuntu-22"}
  - source: ansible-core 2.20.3, plugins/action/fail.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Template not found: base.j2"}
  - source: community.zabbix 4.1.1, plugins/modules/zabbix_hostmacro.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Host not found: web1"}
