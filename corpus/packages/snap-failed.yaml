schema: 1
id: snap-failed
title: snap could not install or change a snap
level: family
confidence: medium
modules: [snap]
match:
  pattern:
    - 'Ooops! Snap (?:installation|operation|removal) failed'
    - 'Snaps not found: '
    - 'No snap matching ''[^'']+'' available'
    - 'cannot communicate with server: .{0,40}localhost/v2/'
    - 'too early for operation, device not yet seeded'
    - 'system does not fully support snapd'
    - 'error: (?:snap "[\w-]+" (?:not found|is not available on|has "[\w-]+" change in progress)|no snap found for|unable to contact snap store)'
    - 'modules/snap\.py", line \d+'
    - 'snap "[\w-]+" has no updates available'
unless:
  # The system entries advise better on a full or read-only disk.
  - pattern: 'No space left on device|Read-only file system'
values:
  reason: {pattern: '\berror: (.{1,200}?)\.?$'}
cause: >-
  snap failed on %{host}%{?reason:: `%{reason}`}.%{!reason: Most often snapd is not ready: it is still seeding
  after its install, or cannot run there, as in containers and WSL. Otherwise the task is not root, or the name
  or channel does not exist.}
fix:
  - do: 'Wait for snapd in an earlier task, with `become: true`:'
    run: snap wait system seed.loaded
    unless: {pattern: 'snap "[\w-]+" (?:not found|is not available|has no updates)'}
  - do: >-
      Run `snap install` by hand for the real error, and check the name and channel with `snap
      info`.
  - do: 'If that works, upgrade community.general: several releases misread snap''s output.'
causes:
  - when: {pattern: 'Snaps not found: \[?''?(?P<snap>[\w-]+)'}
    confidence: medium
    cause: The store has no snap `%{snap}` that %{host} can see. Most often the name is wrong.
    fix:
      - do: 'Use the name that this finds:'
        run: snap find %{snap}
      - do: If the name is right, check that snapd runs and reaches the store, and upgrade community.general.
  - when: {text: device not yet seeded}
    retryable: true
    cause: snapd on %{host} has only just been installed or booted, and is still setting itself up.
    fix:
      - do: 'Wait for it in an earlier task, with `become: true`:'
        run: snap wait system seed.loaded
  - when: {pattern: 'cannot communicate with server|does not fully support snapd'}
    confidence: medium
    cause: snapd does not answer or cannot mount snaps on %{host}. Either its service was never started, or the host is a container or WSL, where it cannot run.
    fix:
      - do: 'On a real or virtual machine, start it before this task; in a container, skip snaps:'
        run: sudo systemctl enable --now snapd.socket
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/snap.py
  - https://github.com/ansible-collections/community.general/issues/7130
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/7130
    log: |
      Ooops! Snap installation failed while executing '['state', 'classic', 'channel', 'certbot']', please examine logs and error output for more details.
  - source: community.general 12.4.0, plugins/modules/snap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Snaps not found: ['certbott']."}
  - source: community.general 1.0.0, plugins/modules/packaging/os/snap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No snap matching 'shop' available."}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot communicate with server: Post http://localhost/v2/snaps/shop: dial unix /run/snapd.socket: connect: connection refused"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: too early for operation, device not yet seeded or device model not acknowledged"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: system does not fully support snapd: cannot mount squashfs image using \"squashfs\""}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: snap \"shop\" not found"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "snap \"shop\" has no updates available"}
  - source: community.general 12.4.0, plugins/modules/snap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/payload.zip/ansible_collections/community/general/plugins/modules/snap.py\", line 300, in names_from_snaps\nAssertionError", "msg": "MODULE FAILURE"}
near_misses:
  - like: apt-version-not-available
  - source: community.general 12.4.0, plugins/modules/snap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Ooops! Snap installation failed while executing 'snap install shop'", "stderr": "error: cannot perform the following tasks: no space left on device"}
