schema: 1
id: ad-credentials-rejected
title: A domain controller rejected the credentials that the task passed on
confidence: medium
match:
  pattern:
    - 'The server has rejected the client credentials'
    - 'Either the target name is incorrect or the server has rejected'
    - 'was not performed because the user has not been authenticated'
    - 'Exception calling "Find(?:One|All)" with "0" argument\(s\): "An operations error occurred'
values:
  anonymous: {pattern: '(has not been authenticated|An operations error occurred)'}
cause: >-
  Ansible's own login worked, but the domain controller refused the second one, made from the host.
  %{?anonymous:The task gave no domain account, and WinRM's logon cannot be passed on.}%{!anonymous:Most
  often `domain_username` or its password is wrong for that domain; across a new trust, the trust may not be
  ready yet.}
fix:
  - do: 'Give the account with its domain, and the controller to ask:'
    yaml: |
      domain_username: admin@example.com
      domain_password: "{{ vault_domain_password }}"
      domain_server: dc1.example.com
  - do: >-
      For members from another domain, use the microsoft.ad modules, whose `domain_credentials`
      holds a login for each.
  - do: >-
      Or run the task with `become: true`, `become_method: runas` and a domain user's password.
  - do: 'If the domain or trust was just created, retry with `until`.'
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/118
  - https://github.com/ansible-collections/microsoft.ad/blob/v1.10.0/plugins/doc_fragments/ad_object.py
  - https://github.com/ansible/ansible/issues/57404
  - https://github.com/ansible/ansible/issues/23747
  - https://github.com/ansible-collections/community.windows/issues/142
examples:
  - reported: https://github.com/ansible/ansible/issues/57404
    log: |
      System.Security.Authentication.AuthenticationException: The server has rejected the client credentials.
  - reported: https://github.com/ansible-collections/community.windows/issues/142
    log: |
      The operation being requested was not performed because the user has not been authenticated
  - reported: https://github.com/Orange-Cyberdefense/GOAD/blob/992307adf944b934a3b76a2f56a637104c54b805/docs/mkdocs/docs/troobleshoot.md
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: Either the target name is incorrect or the server has rejected the client credentials."}
  - source: PowerShell at 929903692e, src/System.Management.Automation/resources/ExtendedTypeSystem.resx, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Exception calling \"FindOne\" with \"0\" argument(s): \"An operations error occurred.\""}
near_misses:
  - like: winrm-credentials-rejected
