schema: 1
id: certbot-needs-options
title: Certbot needs an answer or a site that the task has not provided
confidence: medium
match:
  pattern:
    - 'Missing command line flag or config entry for this setting'
    - 'You should register before running non-interactively'
    - 'Could not automatically find a matching server block for (?P<site>[\w.*-]*\w)'
    - 'Unable to find a virtual host listening on port (?P<site>80)'
    - 'does not support any combination of (?P<challenges>challenges) that will satisfy the CA'
    - 'live directory exists for (?P<leftover>\S+)'
    - 'Are you trying to change the key type of the certificate'
cause: Certbot has a question, and cannot ask it in a task.
fix:
  - do: >-
      Give it every answer as an option: `--non-interactive --agree-tos --email ADDRESS -d DOMAIN`, and a method such as `--nginx`
      or `--webroot -w FOLDER`.
causes:
  - when: {text: change the key type}
    cause: The existing certificate has another type of key than this run asks for. Certbot 2 made ECDSA the default, in place of RSA.
    fix:
      - do: Pass both `--cert-name` and `--key-type`, with `rsa` to keep an RSA key or `ecdsa` to change it.
  - when: {text: contains a portion of}
    cause: A certificate on %{host} already covers some of these names, and Certbot wants to ask before it replaces that one.
    fix:
      - do: Add `--expand`, or name the certificate with `--cert-name`.
  - when: {value: {site: .}}
    confidence: medium
    title: The web server has no site for the domain
    cause: Certbot's plugin finds no enabled site for this domain in the web server's configuration on %{host}.
    fix:
      - do: Before this task, enable a site on port 80 that has the domain in `server_name` or `ServerName`.
  - when: {value: {challenges: .}}
    confidence: medium
    title: Certbot's method cannot prove this name
    cause: >-
      The certificate authority offers no challenge that this method can answer. A wildcard name needs the DNS challenge;
      otherwise this Certbot is very old.
    fix:
      - do: For a wildcard, use a DNS plugin, or list the names one by one. Otherwise upgrade Certbot.
  - when: {value: {leftover: .}}
    title: A folder that Certbot did not make is in its way
    cause: >-
      `/etc/letsencrypt/live/%{leftover}` exists without Certbot's record of it. Most often a task put a temporary certificate
      there.
    fix:
      - do: Move that folder aside before this task, and keep a temporary certificate outside /etc/letsencrypt.
references:
  - https://eff-certbot.readthedocs.io/en/stable/using.html
examples:
  - source: certbot 2.1.0, certbot/_internal/display/obj.py and main.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "Missing command line flag or config entry for this setting:\nYou have an existing certificate that contains a portion of the domains you requested", "stdout": ""}
  - source: certbot 2.1.0, certbot/display/ops.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "You should register before running non-interactively, or provide --agree-tos and --email <email_address> flags.", "stdout": ""}
  - source: certbot 2.1.0, certbot_nginx/_internal/configurator.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot --nginx -n", "msg": "non-zero return code", "rc": 1, "stderr": "Could not automatically find a matching server block for www.example.com. Set the `server_name` directive to use the Nginx installer.", "stdout": ""}
  - source: certbot 2.1.0, certbot_apache/_internal/http_01.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot --apache -n", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to find a virtual host listening on port 80 which is currently needed for Certbot to prove to the CA that you control your domain.", "stdout": ""}
  - source: certbot 2.1.0, certbot/_internal/auth_handler.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "Client with the currently selected authenticator does not support any combination of challenges that will satisfy the CA.", "stdout": ""}
  - source: certbot 2.1.0, certbot/_internal/storage.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "live directory exists for www.example.com", "stdout": ""}
  - source: certbot 2.1.0, certbot/_internal/main.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "certbot certonly -n", "msg": "non-zero return code", "rc": 1, "stderr": "Are you trying to change the key type of the certificate named www.example.com from RSA to ECDSA?", "stdout": ""}
near_misses:
  - like: certbot-plugin-unusable
