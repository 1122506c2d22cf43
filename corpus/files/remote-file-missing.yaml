schema: 1
id: remote-file-missing
title: The file to read is not on the managed host
confidence: medium
modules: [slurp, fetch, acl]
match:
  pattern:
    - '^(?:Task failed: )?(?:Module failed: )?file not found: (?P<file>[^\s:]+)'
    - 'the remote file does not exist'
    - '^(?:Task failed: )?(?:Module failed: )?Path not found or not accessible\.'
    - '\b(?:src|basedir) (?P<file>\S+) doesn''t exist'
missing: {file: file}
cause: >-
  %{?file:`%{file}`}%{!file:The file} does not exist on %{host}, or the task's user cannot see it. Most often
  the step or service that writes it has failed or not run yet. Otherwise it is on another host, or the path has
  a wildcard, which is not expanded.
fix:
  - do: >-
      Make the step that creates it run, and pass, on this host first. If a service writes it after
      starting, wait for it:
    yaml: |
      - ansible.builtin.wait_for:
          path: %{file|PATH}
  - do: >-
      Use an absolute path, with `become: true` for a protected folder and `delegate_to` for another
      host's file.
  - do: 'If the file is optional, give `fetch` `fail_on_missing: false`, or `stat` it first.'
  - do: >-
      Under `--check` earlier tasks create nothing: give the one that writes it `check_mode: false`, if that is harmless, or this one
      `when: not ansible_check_mode`.
causes:
  - when: {value: {file: '^/var/lib/rancher/\w+/server/|^/etc/rancher/\w+/\w+\.yaml$|^/etc/kubernetes/(?:admin\.conf|pki/)'}}
    confidence: medium
    title: The cluster's first server has not been set up
    cause: >-
      `%{file}` is written when a control-plane node starts, and %{host} does not have it. Most likely that node's install or start
      failed or was skipped earlier in the run.
    fix:
      - do: Mend the first failure on that node, or read its service's log, and keep it within any `--limit`.
      - do: Check that the task reads from a control-plane node, with `become`.
  - when: {value: {file: '/\.ssh/id_\w+(?:\.pub)?$'}}
    confidence: medium
    title: That account has no such SSH key
    cause: '%{host} has no `%{file}`. No task has generated a key for that account, or it is of another type, such as `id_ed25519`.'
    fix:
      - do: 'Generate it first (`generate_ssh_key: true` on the `user` module), or name the key that exists. With `become`, `~` is root''s home.'
      - do: For a key on the controller, use `lookup('file', ...)`.
probes:
  - {ask: skipped-play, with: {file: '%{file|}'}}
  - ask: path-creator
    with: {path: "%{file}"}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/slurp.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/fetch.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "file not found: /etc/app/token"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "the remote file does not exist, not transferring, ignored"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Path not found or not accessible."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Module failed: File not found: /etc/app/token: [Errno 2] No such file or directory: '/etc/app/token'
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "File not found: /etc/app/token"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "src /srv/none.patch doesn't exist or not readable"}
  - reported: https://github.com/PyratLabs/ansible-role-k3s/issues/65
    log: |
      fatal: [node2 -> node1]: FAILED! => {"changed": false, "msg": "file not found: /var/lib/rancher/k3s/server/node-token"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /var/lib/jenkins/secrets/initialAdminPassword"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /boot/config-5.4.0-165-generic"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /var/run/reboot-required.pkgs"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /etc/rancher/k3s/k3s.yaml"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /usr/lib/jvm/java-8-openjdk-amd64/release"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /opt/app/venv/bin/activate"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "file not found: /home/deploy/.ssh/id_rsa.pub"}
near_misses:
  - source: ansible 2.9.27, lib/ansible/plugins/action/fetch.py
    log: |
      fatal: [web1]: FAILED! => {"file": "/var/log/app.log", "msg": "unable to calculate the checksum of the remote file"}
  - like: src-not-readable
  - like: alternative-path-missing
