schema: 1
id: link-would-replace-file
title: A real file or folder is where the link should go
confidence: high
modules: [file]
match:
  pattern:
    - 'refusing to convert (?:from|between) (?P<kind>\w+) (?:to|and) (?:sym)?link for (?P<file>\S+)'
    - 'the (?P<kind>directory) (?P<file>\S+) is not empty, refusing to convert it'
    - 'Cannot link[,:] (?:\S+|different hard link) exists at destination'
cause: >-
  %{?file:`%{file}`}%{!file:`dest`} already exists as a real %{kind|file}, and the module will not
  destroy it to make a link. `dest` must be the link's own name, not the folder to put it in.
fix:
  - do: 'Check that `src` (the target) and `dest` (the link) are not swapped. Then, to replace a file or an empty folder, add:'
    yaml: |
      force: true
  - do: 'A folder with contents must be moved away or removed (`state: absent`) first.'
causes:
  - when: {value: {file: '/$'}}
    confidence: medium
    title: The link's path is the folder to put it in
    cause: '`dest` is the folder `%{file}`. Unlike `ln`, the module does not put a link inside a folder; `dest` must be the link''s own path.'
    fix:
      - do: Add the link's name to `dest`. If the folder itself is to become a link, move it away first and drop the trailing slash.
  - when: {text: is not empty}
    cause: '`%{file}` is a folder with files in it on %{host}, and even with `force` the module will not destroy it to make a link.'
    fix:
      - do: 'If the link is to replace it, move it away or remove it (`state: absent`) in an earlier task. If the link belongs inside it, add the link''s name to `dest`.'
      - do: Check that `src` (the target) and `dest` (the link) are not swapped.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "the directory /etc/apt is not empty, refusing to convert it", "owner": "root", "path": "/etc/apt", "size": 4096, "state": "directory", "uid": 0}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/etc/passwd", "gid": 0, "group": "root", "mode": "0644", "msg": "Cannot link, file exists at destination", "owner": "root", "size": 1267, "src": "/etc/hosts", "state": "file", "uid": 0}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "refusing to convert from directory to symlink for /srv/app/d/", "owner": "root", "path": "/srv/app/d/", "size": 4096, "state": "directory", "uid": 0}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0755", "msg": "the directory /srv/app/nonempty is not empty, refusing to convert it", "owner": "root", "path": "/srv/app/nonempty", "size": 4096, "state": "directory", "uid": 0}
near_misses:
  - like: link-target-missing
proof:
  setup: |
    touch /srv/app.conf /srv/app-1.0.conf
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              src: /srv/app-1.0.conf
              dest: /srv/app.conf
              state: link
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              src: /srv/app-1.0.conf
              dest: /srv/app.conf
              state: link
              force: true
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0644", "msg": "refusing to convert from file to symlink for /srv/app.conf", "owner": "root", "path": "/srv/app.conf", "size": 0, "state": "file", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: refusing to convert from file to symlink for /srv/app.conf
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "gid": 0, "group": "root", "mode": "0644", "msg": "refusing to convert from file to symlink for /srv/app.conf", "owner": "root", "path": "/srv/app.conf", "size": 0, "state": "file", "uid": 0}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
