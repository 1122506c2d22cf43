schema: 1
id: tls-self-signed
title: The server's certificate, or its root, is self-signed
level: family
confidence: high
modules: [get_url, uri]
match:
  pattern: '(?:certificate verify failed|SSL certificate (?:problem|OpenSSL verify result)): self.signed certificate(?P<chain> in certificate chain)?'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
cause: >-
  The server signed its own certificate, as appliances and fresh installs do, so nothing vouches for
  it.%{?url: The request was for `%{url}`.}
fix:
  - do: 'Get that certificate from its owner, and name it in a `uri` task. On a test system, `validate_certs: false` skips the check:'
    yaml: |
      ca_path: /path/to/ca.crt
  - do: >-
      For `get_url` and other tools, trust it for the whole machine. Modules built on `requests`
      also need `REQUESTS_CA_BUNDLE`:
    run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
  - do: >-
      If the site should have a public certificate, this is its placeholder: find out why the real
      one was not issued.
causes:
  - when: {value: {chain: .}}
    confidence: medium
    title: The certificate chain ends in a root that is not trusted
    cause: >-
      The root of the certificate chain%{?url: of `%{url}`} is not in the CA bundle of the machine or Python that ran the task. It is
      usually a company's or a TLS-inspecting proxy's, but a Python with no bundle says the same of a public root.
    fix:
      - do: 'Give it a bundle with that root: for python.org''s Python on macOS run `Install Certificates.command`, and add a private root like this:'
        run: sudo cp CA.crt /usr/local/share/ca-certificates/ && sudo update-ca-certificates
      - do: A `uri` task can name it in `ca_path`, and modules built on `requests` need `REQUESTS_CA_BUNDLE`.
      - do: 'On a test system, `validate_certs: false` skips the check.'
  - when: {value: {url: '^https://(?P<site>(?:[\w-]+\.)*(?:github(?:usercontent)?\.com|google(?:apis)?\.com|docker\.com|hashicorp\.com|microsoft\.com|k8s\.io))/'}}
    confidence: medium
    title: Something else answers in place of a public site
    cause: >-
      %{site} does not use a self-signed certificate, so the answer came from something else: a filtering proxy or firewall, or a
      DNS or `/etc/hosts` entry that leads to another server.
    fix:
      - do: 'Compare the address with a public resolver''s, and correct the DNS, or set `https_proxy: http://PROXY:3128` and have the site allowed:'
        run: getent hosts %{site}
      - do: If a proxy of yours inspects TLS, add its root to the machine's CA bundle.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "elapsed": 0, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate (_ssl.c:992)>", "redirected": false, "status": -1, "url": "https://localhost:8443/app.tgz"}
  - source: curl 8.22.0-DEV, lib/vtls/openssl.c
    log: |
      curl: (60) SSL certificate OpenSSL verify result: self-signed certificate (18)
  - reported: https://github.com/CiscoDevNet/ansible-meraki/issues/424
    log: |
      fatal: [localhost]: FAILED! => {"body": null, "changed": false, "msg": "Failure occurred", "response": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self signed certificate in certificate chain (_ssl.c:997)>", "status": -1}
  - source: Python 3.11, its ssl and urllib modules, in the message of ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate (_ssl.c:992)>", "url": "https://github.com/example/app/archive/v1.zip", "dest": "/tmp/app.zip"}
near_misses:
  - like: tls-issuer-unknown
