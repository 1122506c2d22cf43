schema: 1
id: cloudflare-cannot-reach-origin
title: Cloudflare could not reach the server behind it
confidence: medium
modules: [uri, get_url]
match:
  pattern: '(?:Status code was |HTTP Error |requested URL returned error: )(?P<code>52[1-6]|530)\b'
unless:
  # The package managers' entries know more about repositories, and a download site's outage is not the user's to mend.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http|^dest: '
values:
  url: {default: '%{command_url|}', pattern: '^url: (\S+)'}
  meaning:
    of: code
    table:
      '521': refused its connection, so the web server there is down or its firewall rejects Cloudflare
      '522': did not answer, so its firewall or router drops port 443, or the DNS record has an old address
      '523': cannot be routed to, most often because the DNS record has a wrong address
      '524': took the request, but needed longer to answer than Cloudflare waits
      '525': failed the TLS handshake, most often because it has no certificate for that name yet
      '526': has a certificate that is self-signed, expired or for another name, which the strict SSL mode refuses
      '530': is not connected, most often because its tunnel's `cloudflared` is not running
  remedy:
    of: code
    table:
      '521': Start the web server, and allow Cloudflare's addresses to reach it
      '522': Open or forward port 443 to the server, and correct its address in the DNS record
      '523': Correct the server's address in the DNS record
      '524': Make that request quicker, or send it to the server directly
      '525': &certificate Give the server a valid certificate for that name first, such as a Cloudflare Origin certificate
      '526': *certificate
      '530': Start `cloudflared` with the token of the tunnel that the DNS record names, and wait until it has connected
cause: '%{?url:`%{url}`}%{!url:The site} answered %{code}, a status of Cloudflare''s proxy. The server behind it %{meaning}.'
fix:
  - do: '%{remedy}.'
  - do: If the site is someone else's, try again later or use a mirror.
references:
  - https://developers.cloudflare.com/support/troubleshooting/http-status-codes/cloudflare-5xx-errors/
examples:
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 530 and not [200]: HTTP Error 530: ", "status": 530, "url": "https://app.example.com/"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 522 and not [200]: HTTP Error 522: ", "status": 522, "url": "https://app.example.com/"}
near_misses:
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 522: ", "status_code": 522, "url": "https://example.com/tool.tgz"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 502 and not [200]: HTTP Error 502: Bad Gateway", "status": 502, "url": "https://app.example.com/"}
