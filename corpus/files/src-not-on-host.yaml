schema: 1
id: src-not-on-host
title: With remote_src, the source is not on the managed host
confidence: medium
modules: [copy, unarchive, assemble]
match:
  pattern:
    - '\bSource (?P<src>[/~.]\S*|\S+[./]\S+) not found'
    - '(?:^|: )Source ''(?P<src>[^'']+)'' (?:does not exist|failed to transfer)'
    - '\bSource \((?P<src>[^)]+)\) (?:does not exist|(?P<not_folder>is not a directory))'
unless:
  # A URL needs another module or option.
  - pattern: 'Source ''(?:https?|ftp)://'
values:
  staged: {pattern: '(ansible-tmp-)', in: src}
  assemble: {pattern: '(Source \()'}
missing: {file: src}
cause: >-
  %{?not_folder:`assemble` needs a folder of fragments, and `%{src}` is not
  one.}%{!not_folder:`%{src}` does not exist on %{host}.} %{?staged:That is Ansible's own temporary copy, so
  `remote_tmp` probably differs between the login and `become` users, or was cleaned during the
  run.}%{!staged:With `remote_src: true`%{?assemble:, the default for `assemble`,} the path is
  read on the host%{!assemble:, so most often the step that should put it there has not run, or this version puts it elsewhere}.}
fix:
  - do: 'Use a temporary folder whose path is the same for every user:'
    yaml: |
      ansible_remote_tmp: /var/tmp
    if: staged
  - do: >-
      Let the task that installs, unpacks or builds it run first on this host (not skipped, delegated or in `--check`), and use
      the path that it really has:
    run: namei -l %{src}
  - do: 'If it is on the controller, %{?assemble:set `remote_src: false`}%{!assemble:remove `remote_src: true`}.'
causes:
  - when: {value: {src: '^/etc/letsencrypt/live/(?P<site>[^/]+)/'}}
    confidence: medium
    title: certbot has no certificate of that name
    cause: >-
      %{host} has no `%{src}`, or the task is not root and cannot see it. Most likely certbot has not issued a certificate for %{site}, or keeps it
      under its first domain or with `-0001` added.
    fix:
      - do: 'Let certbot succeed first, run this task with `become`, and use the name that this lists:'
        run: sudo certbot certificates
  - when: {value: {src: '^[^/~]|/(?:roles|playbooks?)/', staged: '^$', assemble: '^$'}}
    confidence: medium
    title: The source is on the controller, and the task reads the host
    cause: >-
      With `remote_src: true`, `%{src}` is read on %{host}, where it does not exist. By its path it is most likely a file of the
      project, on the controller.
    fix:
      - do: 'Remove `remote_src: true`.'
      - do: If it is on the host, give its absolute path, and let the task that puts it there run first.
  - when: {value: {src: '^/(?:tmp|var/tmp|var/cache|usr/src|usr/local/src|opt)/.*\d\.\d.*\.(?:tar|tgz|zip|gz|xz|bz2|zst)$', staged: '^$'}}
    confidence: medium
    title: The archive was not downloaded to this host
    cause: >-
      `%{src}` does not exist on %{host}. By its name it is a downloaded release, so the task that fetches it did not save it under
      that path on this host.
    fix:
      - do: >-
          Give the download this full path as its `dest`; with only a folder, `get_url` takes the name from the server. And let it run
          on this host, which `--check`, `--tags`, `when`, `run_once` or `delegate_to` can prevent.
      - do: 'If the file is on the controller, remove `remote_src: true`.'
  - when: {value: {src: '^/(?:usr/src|opt|root|home/[^/]+)/.*\.(?:zip|tar|tgz|tar\.\w+)$', staged: '^$'}}
    unless: {earlier: 'download|fetch|\bget\b|copy|upload|transfer'}
    confidence: medium
    title: The archive is not on the host
    cause: >-
      With `remote_src: true`, `%{src}` is read on %{host}, and the log shows no task that puts it there. Most likely the archive is on the controller.
    fix:
      - do: 'Remove `remote_src: true`, so that Ansible uploads it.'
      - do: If it is meant to be on the host, download or copy it to that path first, which `--check` does not do.
  - when: {value: {src: '^/(?:tmp|var/tmp|usr/src|usr/local/src)/', staged: '^$', assemble: '^$'}}
    confidence: medium
    title: The download or unpacking did not leave that file
    cause: >-
      The earlier download or unpacking did not leave `%{src}` on %{host}. Under `--check` it does not happen at all; in a real
      run, most likely this release names its file or folder differently.
    fix:
      - do: >-
          In a check run, skip this task with `when: not ansible_check_mode`. Otherwise see what was unpacked, and use that name or pin the
          release that the role expects.
      - do: 'If the file is on the controller, remove `remote_src: true`.'
probes:
  - {ask: skipped-play, with: {file: '%{src|}'}}
  - ask: path-creator
    with: {path: "%{src}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/copy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source '/srv/app.tgz' does not exist"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source (/etc/app.d) does not exist"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/10648
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Source '/tmp/releases/etcd-v3.5.7-linux-amd64.tar.gz' does not exist"}
  - reported: https://github.com/FreeTAKTeam/FreeTAKHub-Installation/issues/79
    log: |
      TASK [videoserver : Copy /tmp/rtsp-simple-server to /usr/local/bin/rtsp-simple-server] ****
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source /tmp/rtsp-simple-server not found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Source /etc/kubernetes/admin.conf not found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Source '/usr/src/site.zip' does not exist"}
  - source: ansible-core 2.14.18, lib/ansible/modules/copy.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Source /etc/letsencrypt/live/example.com/fullchain.pem not found"}
near_misses:
  - like: src-not-on-controller
  - source: community.general 12.4.0, plugins/modules/xml.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The target XML source '/etc/app.xml' does not exist."}
  - like: src-is-a-url
proof:
  files:
    files/app.conf: |
      port=80
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: app.conf
              dest: /srv/app.conf
              remote_src: true
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.copy:
              src: app.conf
              dest: /srv/app.conf
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source app.conf not found"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.copy] ****************************************************
      [ERROR]: Task failed: Module failed: Source app.conf not found
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.copy:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Source app.conf not found"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
