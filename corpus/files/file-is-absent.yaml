schema: 1
id: file-is-absent
title: The file module was asked to change a path that does not exist
confidence: medium
modules: [file]
match:
  pattern: 'file \((?P<file>.*?)\) is absent, cannot continue'
missing: {file: file}
cause: >-
  The task needs `%{file}`, which does not exist on %{host}. Most often the step that should put it there was
  skipped, or this version gives it another name. With `state: file`, the default, the module creates nothing.
fix:
  - do: 'Let the step that installs, downloads or generates it run first on this host, and compare its path with what is there:'
    run: namei -l %{file}
  - &create
    do: 'If this task should create it, set the state: `touch` for an empty file, `directory` for a folder.'
    yaml: |
      state: touch
  - &optional
    do: 'If it is optional, `stat` it and add `when: result.stat.exists`.'
  - do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {value: {file: '\s(?P<option>state|mode|owner|group|recurse)='}}
    title: Options became part of the path
    cause: The path is `%{file}`, with `%{option}=` in it. A misplaced quote made the task's other options part of it.
    fix:
      - do: Write the options as YAML keys, one a line.
  - when: {task: '(?:^|[:|] )(?:create|make|add|ensure)\b.*\b(?:dir|directory|directories|folders?)\b'}
    unless: [{task: 'permission|owner|\bmode\b|executable|writable|configured'}, {value: {file: '\w\.[a-z]{2,4}$'}}]
    confidence: medium
    title: A task that creates a folder lacks its state
    cause: '`%{file}` does not exist on %{host}, and the task does not say to create it. With `state: file`, the default, the module only changes what exists.'
    fix:
      - do: 'Add to the task:'
        yaml: |
          state: directory
  - when:
      - task: '(?:^|[:|] )(?:create|touch)\b.*\bfiles?\b'
      - value: {file: '\.log$|^/etc/(?:cron|at)\.allow$'}
    unless: {task: 'permission|executable', value: {file: '\.(?:conf|cfg|ini|ya?ml|sh)$'}} # an empty one would be useless
    confidence: medium
    title: A task that creates a file lacks its state
    cause: '`%{file}` does not exist on %{host} yet. With `state: file`, the default, the module only changes an existing file and creates nothing.'
    fix:
      - *create
      - *optional
  - when: {task: '(?:^|[:|] )(?:(?:create|add|make) .*)?(?:sym(?:bolic )?)?link\b'}
    confidence: medium
    title: A task that makes a link lacks its state
    cause: '`%{file}` does not exist on %{host}. The task is to make a link, but without `state: link` the module only changes an existing file.'
    fix:
      - do: 'Add `state: link`, with the target in `src`.'
  - when:
      - value: {file: '^/etc/(?:(?:ana)?cron|at\.|hosts\.|motd|issue|securetty|security/|ssh/|sudoers|audit/|\w+-$)|^/boot/|^/s?bin/'}
      - task: '(?:\b|_)(?:CIS|STIG)(?:\b|_)|harden'
    unless: {value: {file: '\d{8}|^/(?:tmp|opt|srv)/'}} # the run itself makes those
    confidence: medium
    title: The task secures a file that this system does not have
    cause: >-
      The task sets the permissions of `%{file}`, and assumes that every system has it. %{host} does not: its package is not
      installed, or this release or image does without it.
    fix:
      - do: 'Skip the task where the file is absent (`stat` it and add `when: result.stat.exists`), or upgrade the role to a version that does.'
      - do: If the host should have it, install its package first.
  - when: {value: {file: '^/root/\.'}, machine: controller} # a managed host's login is often root itself
    confidence: medium
    title: The path is in root's home
    cause: >-
      %{host} has no `%{file}`. With `become`, `~` is root's home, so most likely your own user's file was meant; otherwise root has
      no such file yet.
    fix:
      - do: 'For your own file, set `become: false` on the task, or write its full path.'
      - *create
      - *optional
  - when: {value: {file: '^/etc/letsencrypt/(?:live|archive)/'}}
    confidence: medium
    title: certbot has no certificate under that name
    cause: >-
      %{host} has no `%{file}`, so certbot has issued no certificate under that name. It failed or has not run, or it added a suffix
      such as `-0001` because the folder already existed.
    fix:
      - do: 'Use the path that this lists, and do not create the folder before certbot does. If it lists none, mend the certbot task:'
        run: sudo certbot certificates
  - when: {value: {file: '^/(?:data|srv|mnt|var/www|var/lib)(?:/[^/]+)*/[^/.]+/?$'}}
    unless: [{task: 'executable|binar|script|\bfile\b'}, {value: {file: '/s?bin/'}}]
    confidence: medium
    title: A task for a folder lacks its state
    cause: >-
      `%{file}`, by its name a folder, was never created on %{host}. The task has no `state: directory`, so the module only changes what
      exists.
    fix:
      - do: 'Add to the task:'
        yaml: |
          state: directory
      - do: If a mount or a package should bring the folder, let that step run first instead.
  - when: {value: {file: '^/(?:usr/local/s?bin|opt/[^/]+/bin)/(?P<program>[^/]+)$'}}
    confidence: medium
    title: The program was not installed at that path
    cause: >-
      The task sets the mode or owner of `%{file}`, which is not on %{host}. The step that downloads or unpacks `%{program}` was skipped, as under `--check`, or
      saved it under another name.
    fix:
      - do: 'Let that step run first with this exact path as its `dest`. For `--check`, give this task `when: not ansible_check_mode`.'
probes:
  - {ask: skipped-play, with: {file: '%{file|}'}}
  - ask: path-creator
    with: {path: "%{file}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-certbot/issues/46
    log: |
      TASK [letsencrypt : Ensure certbot-auto is executable.] ****
      fatal: [default]: FAILED! => {"changed": false, "msg": "file (/opt/certbot/certbot-auto) is absent, cannot continue", "state": "absent"}
  - reported: https://github.com/ansible-lockdown/RHEL9-STIG/issues/63
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/etc/group-) is absent, cannot continue", "state": "absent"}
  - reported: https://github.com/ansible/ansible-modules-core/issues/5299
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file (/srv/files/facts/ios recurse=yes state=directory) is absent, cannot continue", "state": "absent"}
  - source: ansible-core 2.14.18, modules/file.py
    log: |
      TASK [Create the data folder] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/srv/data) is absent, cannot continue", "state": "absent"}
  - reported: https://github.com/linux-kdevops/kdevops/commit/ec26a007da401422ed715f084eec7fff5e914b96
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file (/root/.ssh/config) is absent, cannot continue", "path": "/root/.ssh/config", "state": "absent"}
  - reported: https://github.com/pulibrary/princeton_ansible/issues/2059
    log: |
      fatal: [staging1.example.edu]: FAILED! => {"changed": false, "msg": "file (/data/marc_liberation_files/campus_access_files) is absent, cannot continue", "path": "/data/marc_liberation_files/campus_access_files", "state": "absent"}
  - reported: https://github.com/ansible-lockdown/RHEL9-CIS/issues/239
    log: |
      TASK [/runner/project/RHEL9-CIS : Post Audit | ensure audit files readable by users] ****
      failed: [server1] (item=/var/log/lockdown/server1-RHEL9-CIS-v1.0.0_post_scan_1726677170.json) => {"changed": false, "item": "/var/log/lockdown/server1-RHEL9-CIS-v1.0.0_post_scan_1726677170.json", "msg": "file (/var/log/lockdown/server1-RHEL9-CIS-v1.0.0_post_scan_1726677170.json) is absent, cannot continue", "path": "/var/log/lockdown/server1-RHEL9-CIS-v1.0.0_post_scan_1726677170.json", "state": "absent"}
  - reported: https://github.com/ebbba-org/ansible-role-bigbluebutton/issues/259
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "file (/etc/letsencrypt/live/example.org/fullchain.pem) is absent, cannot continue"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Create the marker file] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/srv/shop/installed.flag) is absent, cannot continue", "path": "/srv/shop/installed.flag", "state": "absent"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Create the config file with its permissions] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/srv/shop/shop.conf) is absent, cannot continue", "path": "/srv/shop/shop.conf", "state": "absent"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Create a symlink to the release] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/opt/shop/current) is absent, cannot continue", "path": "/opt/shop/current", "state": "absent"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [hardening : Restrict the banner] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/etc/shop-banner) is absent, cannot continue", "path": "/etc/shop-banner", "state": "absent"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Set the mode] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/srv/shop/bin/start) is absent, cannot continue", "path": "/srv/shop/bin/start", "state": "absent"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file (/usr/local/bin/docker-compose-v1) is absent, cannot continue", "path": "/usr/local/bin/docker-compose-v1", "state": "absent"}
near_misses:
  - like: file-type-conflict
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app.log
              mode: '0644'
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app.log
              mode: '0644'
              state: touch
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file (/srv/app.log) is absent, cannot continue", "path": "/srv/app.log", "state": "absent"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: file (/srv/app.log) is absent, cannot continue
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file (/srv/app.log) is absent, cannot continue", "path": "/srv/app.log", "state": "absent"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
