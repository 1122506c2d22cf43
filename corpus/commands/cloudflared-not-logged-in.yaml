schema: 1
id: cloudflared-not-logged-in
title: cloudflared has no account certificate or a malformed token
confidence: medium
match:
  pattern:
    - 'Cannot determine default origin certificate path'
    - '(?P<token>Provided Tunnel token is not valid)'
cause: >-
  Managing tunnels takes the `cert.pem` that `cloudflared tunnel login` writes, and the task's user on %{host} has none. With `become`,
  it is looked for in root's home.
fix:
  - do: Deploy that file first, and name it with `TUNNEL_ORIGIN_CERT` under the task's `environment`.
causes:
  - when: {value: {token: .}}
    cause: cloudflared cannot decode the tunnel's token. It is empty, cut short, or another kind of token.
    fix:
      - do: Set the variable to the whole token from the tunnel's install command in Cloudflare's dashboard.
references:
  - https://github.com/cloudflare/cloudflared
examples:
  - source: cloudflared d1df7985, credentials/origin_cert.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cloudflared tunnel create home", "msg": "non-zero return code", "rc": 1, "stderr": "ERR Cannot determine default origin certificate path. No file cert.pem in [~/.cloudflared /etc/cloudflared].", "stdout": ""}
  - source: cloudflared d1df7985, cmd/cloudflared/tunnel/subcommands.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cloudflared tunnel run --token abc", "msg": "non-zero return code", "rc": 255, "stderr": "Provided Tunnel token is not valid.", "stdout": ""}
near_misses:
  - like: tailscale-auth-key-rejected
