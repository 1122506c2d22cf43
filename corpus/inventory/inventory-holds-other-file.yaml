schema: 1
id: inventory-holds-other-file
title: A file that is no inventory was read as one
confidence: medium
match:
  pattern:
    - '\A(?:ERROR! )?(?P<file>[\w./-]+\.j2):\d+: (?:Expected key=value|Error parsing host definition)'
    - 'Unable to parse (?P<file>(?P<project>\S*)/roles/\S+/(?:tasks|handlers|defaults|meta|templates)\b\S*) as an inventory source'
  status: error
cause: >-
  Ansible read the template `%{file}` as an inventory. It reads the files in and below the folder that `-i` names, so
  that is the wrong folder, or the template does not belong in it.
fix:
  - do: Point `-i` at the hosts file or at the folder that holds it, never at `group_vars`, and keep templates outside it.
causes:
  - when: {value: {project: .}}
    confidence: medium
    title: The whole project was read as the inventory
    cause: >-
      Ansible read the roles' own files, such as `%{file}`, as inventories. So `-i` or `inventory` in ansible.cfg names the
      project's folder, or is empty, which means the current folder.
    fix:
      - do: Point `-i` at the hosts file or at a folder of inventories only. The roles' files need no change.
references:
  - https://docs.ansible.com/ansible/latest/inventory_guide/intro_inventory.html
examples:
  - reported: https://github.com/ansible/ansible/issues/42792
    log: |
      ERROR! ansible/inventory/group_vars/dev/templates/filebeat.yml.j2:18: Expected key=value host variable assignment, got: type:
  - reported: https://github.com/ReinerNippes/nextcloud/issues/53
    log: |
      [WARNING]:  * Failed to parse /home/user/nextcloud/roles/restic_backup/handlers/main.yml with yaml plugin: Parsed empty YAML file
      [WARNING]:  * Failed to parse /home/user/nextcloud/roles/restic_backup/handlers/main.yml with ini plugin: Invalid host pattern '---' supplied,
      '---' is normally a sign this is a YAML file.
      [WARNING]: Unable to parse /home/user/nextcloud/roles/restic_backup/handlers/main.yml as an inventory source
      [WARNING]: Unable to parse /home/user/nextcloud/roles/restic_backup/handlers as an inventory source
      [WARNING]:  * Failed to parse /home/user/nextcloud/roles/restic_backup/tasks/main.yml with auto plugin: no root 'plugin' key found,
      '/home/user/nextcloud/roles/restic_backup/tasks/main.yml' is not a valid YAML inventory plugin config file
      [WARNING]:  * Failed to parse /home/user/nextcloud/roles/restic_backup/tasks/main.yml with yaml plugin: YAML inventory has invalid structure,
      it should be a dictionary, got: <class 'ansible.parsing.yaml.objects.AnsibleSequence'>
near_misses:
  - like: inventory-ini-syntax
