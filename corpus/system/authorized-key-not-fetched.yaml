schema: 1
id: authorized-key-not-fetched
title: authorized_key could not fetch the key from its address
modules: [authorized_key]
match:
  pattern:
    - 'Error getting key from: (?P<url>\S+)'
    - 'Path to a key file not found: (?P<url>\S+)'
cause: >-
  %{host} itself downloads `%{url}`, and got no key; the module drops the reason. Most often the host has no way out to
  that server, or the user name in the address is wrong.
fix:
  - do: 'Fetch the key on the controller, whose error also tells a wrong address:'
    yaml: |
      key: "{{ lookup('ansible.builtin.url', key_url, split_lines=false) }}"
  - do: 'Or see what the host gets, and set `https_proxy` under `environment` if it needs a proxy:'
    run: curl -i %{url}
causes:
  - when: {pattern: 'key file not found'}
    confidence: medium
    cause: A `file://` key is read on the managed host, and %{host} has no `%{url}`.
    fix:
      - do: 'Read a file of the controller with a lookup:'
        yaml: |
          key: "{{ lookup('ansible.builtin.file', key_file) }}"
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/authorized_key.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error getting key from: https://keys.example.com/deploy.keys"}
  - source: ansible.posix 2.1.0, plugins/modules/authorized_key.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Path to a key file not found: /home/deploy/.ssh/id_ed25519.pub"}
near_misses:
  - like: authorized-key-invalid
