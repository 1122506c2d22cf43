schema: 1
id: ad-domain-not-found
title: The host cannot find a domain controller
confidence: medium
match:
  pattern:
    - 'specified domain either does not exist or could not be contacted'
    - 'The server is not operational'
values:
  domain: {pattern: 'join domain ''([\w.-]+)'''}
cause: >-
  The host could not locate a domain controller%{?domain: for `%{domain}`}. Nearly always its DNS
  server is not one of the domain's; otherwise the controller is down or still starting, or another
  network adapter's DNS is asked first.
fix:
  - do: "Point the host's DNS at a domain controller before this task:"
    yaml: |
      - ansible.windows.win_dns_client:
          adapter_names: '*'
          dns_servers: [DC_ADDRESS]
  - do: 'Check from the host that the controller is up and can be found:'
    code: nltest /dsgetdc:%{domain|DOMAIN}
  - do: >-
      After promoting or rebooting a controller, retry with `until`; it can take several minutes to
      answer.
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/305
examples:
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/305
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'srv02' failed to join domain 'north.example.local' from its current workgroup 'WORKGROUP' with following error message: The specified domain either does not exist or could not be contacted."}
  - reported: https://github.com/ansible-collections/community.windows/issues/71
    log: |
      The server is not operational
near_misses:
  - like: ad-web-services-down
