schema: 1
id: pip-index-certificate-not-trusted
title: pip cannot set up TLS with the package index
match:
  pattern: 'Could not fetch URL \S+ There was a problem confirming the ssl certificate(?:.{0,400}CERTIFICATE_VERIFY_FAILED\] certificate verify failed)?'
unless:
  # A Python built without ssl has its own entry.
  - text: SSL module is not available
  # So has one that is too old for TLS 1.2.
  - text: TLSV1_ALERT_PROTOCOL_VERSION
cause: >-
  pip on %{host} could not verify the index's certificate. Most often a company proxy or private index signs
  with a CA that pip's own bundle lacks. Otherwise the clock is wrong, or this Python and pip are too old for
  today's TLS.
fix:
  - do: >-
      Add the CA to the system's trust store, and have pip use that (on Red Hat systems,
      /etc/pki/tls/certs/ca-bundle.crt):
    yaml: |
      environment:
        PIP_CERT: /etc/ssl/certs/ca-certificates.crt
  - do: Check `date` on the host. On an old system, upgrade `ca-certificates`, Python and pip.
causes:
  - when: {text: WRONG_VERSION_NUMBER}
    confidence: medium
    title: pip spoke TLS to a port that does not
    cause: pip on %{host} spoke TLS and got plain text back. Most often the proxy's address is written with `https://`; otherwise the index serves only HTTP on that port.
    fix:
      - do: Write `https_proxy` with `http://`, or correct the index's scheme and port.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/index/collector.py
  - https://github.com/ansible/ansible/issues/39120
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip3", "install", "-i", "https://localhost:8443/simple", "--retries", "0", "app"], "msg": "stdout: Looking in indexes: https://localhost:8443/simple\nCould not fetch URL https://localhost:8443/simple/app/: There was a problem confirming the ssl certificate: HTTPSConnectionPool(host='localhost', port=8443): Max retries exceeded with url: /simple/app/ (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate (_ssl.c:992)'))) - skipping\n\n:stderr: ERROR: Could not find a version that satisfies the requirement app (from versions: none)\nERROR: No matching distribution found for app\n"}
  - source: pip 26.2.1, pip/_internal/index/collector.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Could not fetch URL https://index.example.com/simple/shop/: There was a problem confirming the ssl certificate: [SSL: WRONG_VERSION_NUMBER] wrong version number - skipping"}
near_misses:
  - like: pip-index-unreachable
  - like: pip-too-old-for-index
