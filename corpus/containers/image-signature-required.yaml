schema: 1
id: image-signature-required
title: The host's policy refuses the image's signature
confidence: medium
match:
  pattern: 'Source image rejected: '
cause: >-
  `/etc/containers/policy.json` on %{host} refuses this registry, or demands a signature that the image lacks or that
  the host's key does not verify.
fix:
  - do: 'See which rule applies:'
    run: podman image trust show
  - do: Pull a signed tag, or renew the key that the rule names. Relax the rule only for a registry that you trust.
references:
  - https://github.com/containers/image/blob/main/docs/containers-policy.json.5.md
examples:
  - source: podman at c6580b4a52, vendor/go.podman.io/image/v5/copy/single.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "podman pull registry.example.com/app", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Source image rejected: A signature was required, but no signature exists"}
near_misses:
  - like: image-access-denied
