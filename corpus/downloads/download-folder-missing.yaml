schema: 1
id: download-folder-missing
title: get_url's destination folder does not exist
confidence: high
modules: [get_url]
match:
  pattern: '^Destination (?P<dir>\S+) does not exist$'
  jq: 'has("url")'
missing: {folder: dir}
cause: The download worked, but the folder `%{dir}` does not exist on %{host}, and `get_url` does not create it.
fix:
  - do: 'Create it first:'
    yaml: |
      - ansible.builtin.file:
          path: %{dir}
          state: directory
          mode: "0755"
  - do: 'If it is there already, the task''s user may not enter a folder above it: give the download `become: true`.'
    when: {jq: '.src // "" | startswith("/home/")'}
causes:
  - when:
      earlier: '(?P<making>.*\b(?:creat|mkdir|director|folder).*)'
      jq: '(.src // "" | startswith("/home/")) and ($dir | test("^/(home|tmp)/") | not)'
    confidence: medium
    title: The folder is missing, or hidden from the task's user
    cause: >-
      `get_url` ran as an ordinary user and does not see `%{dir}` on %{host}. If "%{making}" made that folder, this user may not
      enter one above it; otherwise nothing has created it.
    fix:
      - do: 'If the folder is there, give the download `become: true`. If not, create it first with `ansible.builtin.file`. To see which:'
        run: sudo namei -l %{dir}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/get_url.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "nosuch/x", "elapsed": 0, "msg": "Destination nosuch does not exist", "url": "file:///etc/hostname"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Create the cache] ***
      changed: [web1]
      TASK [Download the release] ***
      fatal: [web1]: FAILED! => {"changed": false, "checksum_dest": null, "dest": "/srv/shop/cache/shop.tgz", "elapsed": 0, "msg": "Destination /srv/shop/cache does not exist", "src": "/home/deploy/.ansible/tmp/ansible-tmp-1798699651.5662344-118-242700594898575/tmp5g38xg0d", "url": "http://127.0.0.1:8080/shop.tgz"}
near_misses:
  - like: dest-directory-missing
