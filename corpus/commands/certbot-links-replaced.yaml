schema: 1
id: certbot-links-replaced
title: Certbot's live folder has files in place of its links
confidence: medium
match:
  pattern: 'expected (?P<link>\S+/live/\S+\.pem) to be a symlink'
cause: '`%{link}` must be a link into Certbot''s `archive` folder. It is missing, or a copy or restore turned it into a plain file.'
fix:
  - do: Back the folder up, and link each file in it to the newest of its kind in `archive`. Copy /etc/letsencrypt only with links kept, as `rsync -a` does.
references:
  - https://eff-certbot.readthedocs.io/en/stable/using.html
examples:
  - source: certbot 2.1.0, certbot/_internal/storage.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot renew", "msg": "non-zero return code", "rc": 1, "stderr": "expected /etc/letsencrypt/live/www.example.com/cert.pem to be a symlink", "stdout": ""}
near_misses:
  - like: certbot-needs-options
