schema: 1
id: flatpak-ref-not-found
title: flatpak cannot find the remote or the application
confidence: medium
modules: [flatpak]
match:
  pattern:
    - 'No remote refs found'
    - 'error: Nothing matches \S+ in remote'
    - 'error: Remote "[\w.-]+" not found'
cause: >-
  flatpak on %{host} found no such application, most often because this installation lacks the remote: user and
  system installations keep separate ones. Otherwise the id is wrong.
fix:
  - do: 'Add the remote first, with the same `method` (user or system) as the install task:'
    yaml: |
      - community.general.flatpak_remote:
          name: flathub
          flatpakrepo_url: https://dl.flathub.org/repo/flathub.flatpakrepo
  - do: Check the application's full id with `flatpak search`.
causes:
  - when: {pattern: 'Nothing matches (?P<ref>\S+) in remote (?P<searched>[\w.-]*\w)'}
    confidence: medium
    cause: The remote `%{searched}` is there on %{host}, and has no `%{ref}`. The id is wrong, or has no build for this architecture or branch.
    fix:
      - do: 'Use the full id that this finds:'
        run: flatpak search NAME
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/flatpak.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/flatpak install --system --noninteractive flathub org.gimp.GIMP", "msg": "error: No remote refs found for ‘flathub’", "rc": 1, "stderr": "error: No remote refs found for ‘flathub’\n", "stdout": ""}
  - source: flatpak 1.16.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "flatpak install flathub org.example.Shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: Nothing matches org.example.Shop in remote flathub"}
  - source: flatpak 1.16.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "flatpak remote-ls flathub", "msg": "non-zero return code", "rc": 1, "stderr": "error: Remote \"flathub\" not found"}
near_misses:
  - like: rsync-not-installed
