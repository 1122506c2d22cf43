schema: 1
id: kerberos-server-not-found
title: Kerberos does not know the server by the name that was used
confidence: medium
match:
  pattern: 'Server not found in Kerberos database'
values:
  command: {jq: '.cmd | values | "yes"'}
cause: >-
  The domain controller has no service principal for the name %{?command:that the command connected
  to}%{!command:in `ansible_host`}. Kerberos needs the computer's name in Active Directory; an IP
  address, an alias or a name from before a rename does not work.
fix:
  - do: Give the command the server's full domain name, and check its forward and reverse DNS.
    if: command
  - do: >-
      For WinRM, connect by the host's full domain name, or keep the address and give the name separately
      (`ansible_psrp_negotiate_hostname_override` with psrp):
    yaml: |
      ansible_winrm_kerberos_hostname_override: server1.example.com
  - do: >-
      Check that the host is joined to the domain, and that /etc/krb5.conf maps its DNS domain to
      the realm and has `rdns = false`:
    run: kinit user@EXAMPLE.COM && kvno HTTP/server1.example.com
references:
  - https://github.com/diyan/pywinrm/issues/289
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_winrm_kerberos.rst
  - https://github.com/ansible/ansible/issues/83135
examples:
  - reported: https://github.com/ansible/ansible/issues/83135
    log: |
      Server not found in Kerberos database
  - reported: https://github.com/ansible/awx/issues/735
    log: |
      fatal: [host1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: authGSSClientStep() failed: (('Unspecified GSS failure.  Minor code may provide more information', 851968), ('Server not found in Kerberos database', -1765328377)), plaintext: the specified credentials were rejected by the server", "unreachable": true}
near_misses:
  - like: kerberos-login-failed
