schema: 1
id: link-target-missing
title: A link's target does not exist
confidence: medium
modules: [file]
match:
  pattern:
    - 'src file does not exist, use ["'']force=(?:yes|true)["''](?: if you really want to create the link: (?P<src>\S+))?'
    - '^(?:Task failed: )?(?:Module failed: )?src does not exist$'
values:
  whole_src: {jq: '(.src | strings | select(contains("\n"))) // $src'}
missing: {file: whole_src}
cause: >-
  The link would point to %{?src:`%{src}`}%{!src:a path}, which does not exist on %{host}. Most often `src` is the wrong path for
  this host, whose OS, version or way of installing puts the file elsewhere; otherwise the step that makes it has not run.
fix:
  - do: Set `src` to where the file really is on %{host}. If it is nowhere, install or create the target first.
  - do: >-
      If the target is meant to appear later, allow a dangling symbolic link. This also deletes a
      file that is at `dest`, so rule out a swap first:
    yaml: |
      force: true
      follow: false
  - do: 'Under `--check` earlier tasks create nothing: add `when: not ansible_check_mode`.'
causes:
  - when: {jq: '.state == "directory" and (.path as $path | $src | startswith("\($path)/"))'}
    confidence: medium
    title: A folder stands where the link belongs
    cause: The link's own path on %{host} is already a real folder, so Ansible counted the relative `src` from inside it and found nothing at `%{src}`.
    fix:
      - do: Move that folder's content to the link's target, and then remove the folder, so that the link can take its place.
      - do: If the link belongs inside the folder, add its name to `dest`.
  - when:
      jq: >-
        "-enabled/|\\.wants/|/current/?$|^/usr/(local/)?s?bin/" as $place_of_links
        | (.state | IN("file", "directory")) and ($src | test($place_of_links)) and (.path | test($place_of_links) | not)
    title: The link's src and dest are swapped
    cause: '`src` and `dest` are swapped: `dest` is a real file on %{host}, and `src`, `%{src}`, is where the link belongs.'
    fix:
      - do: Swap them, so that `src` is the existing file and `dest` the new link. Do not add `force`, which would delete the file.
  - when: {jq: '.src | strings | test("^([/~]|\\.\\./)") | not', value: {src: ^/}}
    confidence: medium
    title: A relative src counts from the link's folder
    cause: The task's `src` is relative, and a link counts that from its own folder on %{host}. So it would point to `%{src}`, which does not exist.
    fix:
      - do: Give `src` as the target's absolute path on the host. A file of the role or project has to be copied there first.
  - when: {value: {src: '^/etc/(?:nginx|apache2)/(?:sites|conf)-available/'}}
    confidence: medium
    title: The site to enable was not written
    cause: >-
      The link would enable `%{src}`, which does not exist on %{host}. The task that writes it uses another name (often with or without `.conf`), comes
      later, or wrote nothing under `--check`.
    fix:
      - do: 'Write that file first, under exactly this name. For `--check`, give this task `when: not ansible_check_mode`.'
  - when: {value: {src: '/releases/[^/]+/?$'}}
    confidence: medium
    title: The release's folder was not created
    cause: The link would point to the release `%{src}`, which the play has not created on %{host}. Under `--check` it creates none; in a real run the deploy step was skipped or used another version.
    fix:
      - do: 'For `--check`, give this task `when: not ansible_check_mode`. Otherwise let the task that unpacks this release run first.'
  - when: {value: {src: '^/usr/(?:s?bin|lib(?:64|exec)?|share)/'}}
    confidence: medium
    title: The package that has the link's target is not installed
    cause: >-
      The link would point to `%{src}`, which does not exist on %{host}. Such a path belongs to a package, so most likely that is not
      installed, or is another version than the path names.
    fix:
      - do: Install the package before this task, or skip the link where it is absent. If it is installed, set `src` to the path that it has.
probes:
  - ask: path-creator
    with: {path: "%{src}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/file.py
examples:
  - reported: https://github.com/retronas/retronas/issues/14
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /data/retronas/ps3/ps3netsrv/GAMES/../../roms/sony/playstation3/games", "path": "/data/retronas/ps3/ps3netsrv/GAMES", "src": "../../roms/sony/playstation3/games", "state": "directory"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/srv/h", "msg": "src does not exist", "src": "/srv/none"}
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/108
    log: |
      fatal: [master]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /etc/kubernetes/admin.conf", "path": "/root/.kube/config", "src": "/etc/kubernetes/admin.conf", "state": "absent"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Enable the site] ****
      fatal: [web1]: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "src file does not exist, use 'force=yes' if you really want to create the link: /srv/nginx/sites-enabled/shop", "owner": "root", "path": "/srv/nginx/sites-available/shop", "src": "/srv/nginx/sites-enabled/shop", "state": "file"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Enable the site] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /srv/nginx/sites-enabled/sites-available/shop", "path": "/srv/nginx/sites-enabled/shop", "src": "sites-available/shop"}
  - reported: https://github.com/dsglaser/cis-security/issues/78
    log: |
      TASK [cis_security : Create a symbolic link] ****
      fatal: []: FAILED! => {"changed": false, "group": "root", "mode": "0644", "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /etc/systemd/system/tmp.mount", "owner": "root", "path": "/etc/systemd/system/local-fs.target.wants/tmp.mount", "src": "/etc/systemd/system/tmp.mount", "state": "file"}
  - reported: https://github.com/libvirt/libvirt-ci/commit/373c5b1140ad03130163b87b1a37e665454f29f4
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /usr/bin/ccache"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /etc/nginx/sites-available/shop.conf", "path": "/tmp/demo-project/link", "src": "/etc/nginx/sites-available/shop.conf"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /var/www/shop/releases/1.0.8", "path": "/tmp/demo-project/link", "src": "/var/www/shop/releases/1.0.8"}
near_misses:
  - like: link-would-replace-file
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              src: /srv/app-1.0
              dest: /srv/app
              state: link
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.file:
              path: /srv/app-1.0
              state: directory
          - ansible.builtin.file:
              src: /srv/app-1.0
              dest: /srv/app
              state: link
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /srv/app-1.0", "path": "/srv/app", "src": "/srv/app-1.0"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.file] ****************************************************
      [ERROR]: Task failed: Module failed: src file does not exist, use 'force=yes' if you really want to create the link: /srv/app-1.0
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src file does not exist, use 'force=yes' if you really want to create the link: /srv/app-1.0", "path": "/srv/app", "src": "/srv/app-1.0"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
