schema: 1
id: tailscale-up-refused
title: The tailscale command needs all its flags, root or a login
confidence: medium
match:
  pattern:
    - 'changing settings via ''tailscale up'' requires mentioning all'
    - '(?P<root>Use ''sudo tailscale )'
    - '(?P<waited>timeout waiting for Tailscale service to enter a Running state)'
cause: An earlier `tailscale up` on %{host} set options that this one leaves out, and Tailscale will not drop them silently.
fix:
  - do: Change single settings with `tailscale set`, or list every option that is to stay.
  - do: '`--reset` also works, and returns each option that is left out to its default, routes and Tailscale SSH included.'
causes:
  - when: {value: {root: .}}
    cause: Only root and the operator may change Tailscale's settings, and the task ran as another user on %{host}.
    fix:
      - do: 'Give the task `become: true`.'
  - when: {value: {waited: .}}
    confidence: medium
    cause: >-
      %{host} did not join the tailnet in time. It has no auth key and waits for a login, awaits an administrator's approval, or cannot
      reach the control server.
    fix:
      - do: Run `tailscale status` there to see which. Pass a pre-approved key with `--auth-key`, and check any `--login-server`.
references:
  - https://tailscale.com/kb/1241/tailscale-up
examples:
  - source: Tailscale de9ec7ee2, cmd/tailscale/cli/up.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tailscale up --ssh", "msg": "non-zero return code", "rc": 1, "stderr": "Error: changing settings via 'tailscale up' requires mentioning all\nnon-default flags.", "stdout": ""}
  - source: Tailscale de9ec7ee2, cmd/tailscale/cli/cli.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tailscale up", "msg": "non-zero return code", "rc": 1, "stderr": "Use 'sudo tailscale up'.\nTo not require root, use 'sudo tailscale set --operator=$USER' once.", "stdout": ""}
  - source: Tailscale de9ec7ee2, cmd/tailscale/cli/up.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "tailscale up --timeout 60s", "msg": "non-zero return code", "rc": 1, "stderr": "timeout waiting for Tailscale service to enter a Running state; check health with \"tailscale status\"", "stdout": ""}
near_misses:
  - like: tailscale-auth-key-rejected
