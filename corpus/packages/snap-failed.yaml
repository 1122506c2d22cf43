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
    - 'classic confinement requires snaps under /snap'
    - 'snap "[\w-]+" (?:assumes unsupported features|has running apps)'
    - 'cannot find signatures with metadata for snap'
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
  - when: {text: classic confinement requires snaps under /snap}
    cause: Classic snaps need the path /snap, which Red Hat and Arch systems such as %{host} do not have.
    fix:
      - do: 'Create the link in an earlier task:'
        run: sudo ln -s /var/lib/snapd/snap /snap
  - when: {pattern: 'assumes unsupported features: (?P<feature>[\w.-]+)'}
    cause: The snap needs `%{feature}`, and the snapd on %{host} is older.
    fix:
      - do: 'Update snapd in an earlier task:'
        run: sudo snap install snapd; sudo snap refresh snapd
  - when: {pattern: 'snap "(?P<snap>[\w-]+)" has running apps'}
    cause: snapd does not refresh `%{snap}` on %{host} while it is running.
    fix:
      - do: Close the application before this task.
  - when: {text: cannot find signatures with metadata}
    cause: The snap is a local file, and %{host} has no store signature for it.
    fix:
      - do: 'Load its `.assert` file with `snap ack` first. For a snap that you built, set `dangerous: true`.'
  - when: {pattern: 'snap "(?P<snap>[\w-]+)" has "[\w-]+" change in progress'}
    retryable: true
    cause: snapd on %{host} is still busy with an earlier change to `%{snap}`, such as an automatic refresh.
    fix:
      - do: 'Give the task `retries` and `until`, or wait for the change that this lists with `snap watch`:'
        run: snap changes
  - when: {pattern: 'snap "(?P<snap>[\w-]+)" is not available on .{0,40}this architecture \((?P<arch>\w+)\)'}
    cause: '`%{snap}` has no build in that channel for %{arch}, the processor of %{host}.'
    fix:
      - do: Leave it out on this host, or install the software another way.
  - when: {pattern: 'snap "(?P<snap>[\w-]+)" is not available on (?P<channel>\S+) but'}
    cause: '`%{snap}` exists, but has no release in `%{channel}`.'
    fix:
      - do: 'Set `channel` to one that this lists:'
        run: snap info %{snap}
  - when: {text: unable to contact snap store}
    confidence: medium
    retryable: true
    cause: snapd on %{host} cannot reach the store. Most often the host has no DNS or needs a proxy, which snapd does not take from the task's `environment`.
    fix:
      - do: 'Repair the host''s DNS, or give snapd the proxy:'
        run: sudo snap set system proxy.http=PROXY_URL proxy.https=PROXY_URL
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
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot install \"shop\": classic confinement requires snaps under /snap or symlink from /snap to /var/lib/snapd/snap"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot install \"shop\": snap \"shop\" assumes unsupported features: snapd2.60 (try to refresh snapd)"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap refresh shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot refresh \"shop\": snap \"shop\" has running apps (shop), pids: 1234"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: cannot find signatures with metadata for snap \"shop.snap\""}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: snap \"shop\" has \"install-snap\" change in progress"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: snap \"shop\" is not available on stable for this architecture (arm64) but exists on other architectures (amd64)."}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: snap \"shop\" is not available on stable but is available to install on the following channels:"}
  - source: snapd 2.57.6
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "snap install shop", "msg": "non-zero return code", "rc": 1, "stderr": "error: unable to contact snap store"}
near_misses:
  - like: apt-version-not-available
  - source: community.general 12.4.0, plugins/modules/snap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Ooops! Snap installation failed while executing 'snap install shop'", "stderr": "error: cannot perform the following tasks: no space left on device"}
