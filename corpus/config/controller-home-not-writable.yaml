schema: 1
id: controller-home-not-writable
title: Ansible cannot create its folder in the controller's home
confidence: medium
match:
  pattern: 'Unable to create local directories ?\(?''?(?P<dir>[^)''\s]+)'
unless:
  # The operating system's error says more.
  - pattern: 'No space left|quota exceeded'
cause: >-
  Ansible cannot create `%{dir}` on the controller. Most often `~/.ansible` belongs to root after a run with
  sudo.
fix:
  - do: 'If the folder exists, take it back:'
    run: sudo chown -R "$(id -un)" ~/.ansible
  - do: 'In a container or service, give it a home that it can write:'
    run: export HOME="$(mktemp -d)"
causes:
  - when: {value: {dir: '^/(?:nonexistent/|var/www/)?\.ansible'}}
    cause: >-
      Ansible cannot create `%{dir}` on the controller, because this user has no home of its own, as in a
      container started with `--user`.
    fix:
      - do: 'Give it a home that it can write:'
        run: export HOME="$(mktemp -d)"
  - when: {value: {dir: '^/root/\.ansible'}, text: Permission denied}
    confidence: medium
    cause: Ansible runs as an ordinary user while `HOME` is still /root, so it cannot create `%{dir}` on the controller.
    fix:
      - do: Set `HOME` to that user's own home where Ansible is started, as `sudo -H` and `su -` do.
  - when:
      - value: {dir: '^(?:/[^./][^/]*)+/?$'} # no hidden folder, so not Ansible's own
      - {value: {dir: '/\.'}, jq: '$dir | test("ansible") | not'} # another program's hidden folder
    title: The controller's user may not create a folder
    confidence: medium
    cause: >-
      The user who runs Ansible may not create `%{dir}` on the controller. `become` does not apply
      there, so the `dest` of a `fetch` has to be that user's own.
    fix:
      - do: Choose a folder that you can write, such as one beside the playbook.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/utils/path.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR: Unable to create local directories(/.ansible/tmp): [Errno 13] Permission denied: b'/.ansible'
  - reported: https://github.com/clastix/yaki/issues/41
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to create local directories(/root/.kube): [Errno 13] Permission denied: b'/root/.kube'"}
  - reported: https://github.com/oVirt/ovirt-containers/issues/2
    log: |
      [ERROR]: Unable to set correct type for configuration entry for
      DEFAULT_LOCAL_TMP: Unable to create local directories(/root/.ansible/tmp):
      [Errno 13] Permission denied: '/root/.ansible'
  - reported: https://github.com/ReinerNippes/nextcloud/issues/51
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unable to create local directories(/private/etc/nextcloud): [Errno 13] Permission denied: b'/private/etc/nextcloud'"}
near_misses:
  - like: permission-denied
  - recorded: ansible-core 2.14.18
    log: |
      ERROR: Unable to create local directories(/srv/full/.ansible/tmp): [Errno 28] No space left on device: b'/srv/full/.ansible'
