schema: 1
id: caddy-lacks-module
title: This build of Caddy lacks a module that the configuration uses
confidence: medium
match:
  pattern:
    - 'module not registered: (?P<plugin>[a-z]+\.[\w.]*\w)'
    - 'Caddyfile\S*:\d+: unrecognized directive: (?P<word>\S+)'
cause: The configuration uses `%{plugin|}`, which is not compiled into the Caddy on %{host}. The standard build has no DNS providers or other plugins.
fix:
  - do: Install a build with that module, made with `xcaddy build --with`, and make the task and the service run that binary.
causes:
  - when: {value: {word: .}}
    confidence: medium
    cause: >-
      Caddy does not know `%{word}` as a directive. It is misspelt or comes from a plugin or newer version; if it is a site's address,
      the site before it lacks its braces.
    fix:
      - do: Correct that line of the template and put each site in `{ }`, or install a build that has the directive.
references:
  - https://caddyserver.com/docs/build
examples:
  - source: Caddy 2.6.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "caddy validate", "msg": "non-zero return code", "rc": 1, "stderr": "Error: module not registered: dns.providers.cloudflare", "stdout": ""}
  - source: Caddy 2.6.2, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "caddy validate", "msg": "non-zero return code", "rc": 1, "stderr": "Error: /etc/caddy/Caddyfile:3: unrecognized directive: rate_limit", "stdout": ""}
near_misses:
  - like: nginx-config-invalid
