schema: 1
id: winrm-certificate-untrusted
title: The controller does not trust the WinRM listener's certificate
confidence: medium
match:
  pattern:
    - '/wsman \(Caused by SSLError.*(?:certificate.verify.failed|doesn''t match|hostname mismatch)'
cause: >-
  The HTTPS listener's certificate failed validation. Usually it is self-signed or from a company CA
  that Python does not know, or it was issued for another name than `ansible_host`.
fix:
  - do: >-
      Connect by the name in the certificate, and trust its CA (`ansible_psrp_ca_cert` with psrp):
    yaml: |
      ansible_winrm_ca_trust_path: /etc/ssl/certs/company-ca.pem
  - do: >-
      For a self-signed certificate on a trusted lab network, skip validation
      (`ansible_psrp_cert_validation` with psrp):
    yaml: |
      ansible_winrm_server_cert_validation: ignore
causes:
  - when: {pattern: 'self.signed certificate(?:$|[^ ]| [^i])'}
    cause: >-
      The host's WinRM listener has a self-signed certificate, as setup scripts make it, and Ansible validates
      certificates by default.
    fix:
      - do: 'On a trusted network, skip validation (`ansible_psrp_cert_validation` with psrp):'
        yaml: |
          ansible_winrm_server_cert_validation: ignore
      - do: >-
          Otherwise give the listener a certificate from your CA, and name that CA in
          `ansible_winrm_ca_trust_path`.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_winrm.rst
  - https://github.com/ansible-collections/community.general/issues/6798
examples:
  - reported: https://github.com/ansible-collections/community.general/issues/6798
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: HTTPSConnectionPool(host='hostname', port=5986): Max retries exceeded with url: /wsman (Caused by SSLError(SSLError(\"bad handshake: Error([('SSL routines', 'tls_process_server_certificate', 'certificate verify failed')],)\",),))", "unreachable": true}
  - recorded: ansible-core 2.14.18, pywinrm 0.3.0
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "ssl: HTTPSConnectionPool(host='127.0.0.1', port=40819): Max retries exceeded with url: /wsman (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate (_ssl.c:992)')))", "unreachable": true}
near_misses:
  - like: winrm-not-listening
