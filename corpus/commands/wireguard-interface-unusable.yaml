schema: 1
id: wireguard-interface-unusable
title: The WireGuard interface is down, or wg was given a file for wg-quick
confidence: medium
match:
  pattern:
    - 'Unable to (?:retrieve current interface configuration|modify interface|access interface): No such device'
    - 'Line unrecognized: `(?P<key>Address|DNS|MTU|Table|P(?:re|ost)(?:Up|Down)|SaveConfig)='
cause: The WireGuard interface is not up on %{host}, as on a first run, so there is nothing to change.
fix:
  - do: Start `wg-quick@NAME` with `ansible.builtin.service` before this task. To restart it, use the state `restarted`, which also starts it.
causes:
  - when: {value: {key: .}}
    confidence: medium
    cause: Only `wg-quick` knows `%{key}`, and only under `[Interface]`. The file went to `wg` itself, or that line stands under a `[Peer]`.
    fix:
      - do: 'Keep the line under `[Interface]`. To reload, run `wg syncconf NAME <(wg-quick strip NAME)` with `executable: /bin/bash`.'
references:
  - https://man7.org/linux/man-pages/man8/wg-quick.8.html
examples:
  - source: wireguard-tools 1.0.20210914, wg's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg syncconf wg0 wg0.conf", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to retrieve current interface configuration: No such device", "stdout": ""}
  - source: wireguard-tools 1.0.20210914, wg's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wg setconf wg0 wg0.conf", "msg": "non-zero return code", "rc": 1, "stderr": "Line unrecognized: `Address=192.0.2.1/24'\nConfiguration parsing error", "stdout": ""}
near_misses:
  - like: wireguard-key-invalid
