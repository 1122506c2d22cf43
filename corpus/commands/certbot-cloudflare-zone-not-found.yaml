schema: 1
id: certbot-cloudflare-zone-not-found
title: Certbot's Cloudflare plugin could not find the zone
confidence: medium
match:
  pattern:
    - 'Error determining zone_id: \d+'
    - 'Unable to determine zone_id for (?P<domain>\S+) using zone names'
cause: Cloudflare refused the plugin's credentials. Most often the token is wrong, or an API token stands where the global key belongs.
fix:
  - do: Put a token with `Zone:DNS:Edit` in the credentials file as `dns_cloudflare_api_token`, without the email and key lines.
causes:
  - when: {value: {domain: .}}
    unless: {text: The error from Cloudflare was} # then it refused the request
    confidence: medium
    cause: The credentials show no Cloudflare zone for `%{domain}`. The token does not cover it, or the domain is misspelt or in another account.
    fix:
      - do: Check the domain, and give the token `Zone:DNS:Edit` for its zone.
references:
  - https://certbot-dns-cloudflare.readthedocs.io/en/stable/
examples:
  - source: certbot-dns-cloudflare 2.0.0, _internal/dns_cloudflare.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly --dns-cloudflare", "msg": "non-zero return code", "rc": 1, "stderr": "Error determining zone_id: 6003 Invalid request headers.", "stdout": ""}
  - source: certbot-dns-cloudflare 2.0.0, _internal/dns_cloudflare.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly --dns-cloudflare", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to determine zone_id for www.example.com using zone names: ['www.example.com', 'example.com', 'com'].", "stdout": ""}
near_misses:
  - like: acme-dns-record-missing
