schema: 1
id: kerberos-login-failed
title: A Kerberos ticket could not be got or used
level: family
confidence: medium
match:
  pattern:
    - 'Kerberos auth failure'
    - 'authGSSClient(?:Step|Init)\(\) failed'
    - 'No Kerberos credentials available'
    - 'Cannot (?:find|contact any) KDC for (?:requested )?realm'
    - 'Clock skew too great'
values:
  reason: {pattern: '(Cannot find KDC|Cannot contact any KDC|KDC reply did not match|Preauthentication failed|Password incorrect|Clock skew|not found in Kerberos database|No Kerberos credentials|Ticket expired|when calling kinit cmd)'}
  meaning: {of: reason, table: {Cannot find KDC: "The realm is in neither /etc/krb5.conf nor DNS, or is not in capitals.", Cannot contact any KDC: "No domain controller answers on port 88.", KDC reply did not match: "The realm in the user name must be in capitals.", Preauthentication failed: "The password is wrong.", Password incorrect: "The password is wrong.", Clock skew: "The clocks of the controller and the domain differ by more than five minutes.", not found in Kerberos database: "The realm has no such account.", No Kerberos credentials: "There is no ticket, and no password was set to get one.", Ticket expired: "The ticket has expired.", when calling kinit cmd: "kinit is not installed (krb5-user or krb5-workstation)."}}
  command: {jq: '.cmd | values | "yes"'}
  remedy:
    of: reason
    table:
      'Cannot contact any KDC': 'Use the domain''s DNS servers or name a `kdc` in /etc/krb5.conf, and open port 88 to it.'
      'Preauthentication failed': 'Correct the password, and check that the account is not locked or expired.'
      'Password incorrect': 'Correct the password, and check that the account is not locked or expired.'
      'Clock skew': 'Sync both clocks with NTP.'
      'Ticket expired': 'Get a new ticket with `kinit`, or set `ansible_password` so that Ansible does.'
      'when calling kinit cmd': 'Install krb5-user or krb5-workstation where Ansible runs.'
cause: >-
  Kerberos authentication failed%{?command: in the command that the task ran}. %{meaning|The usual
  causes are a realm that is not in capitals, a domain controller that cannot be found, a wrong
  password and clocks that differ.}
fix:
  - do: 'Write the user with the full realm in capitals; for WinRM, set `ansible_password` and:'
    yaml: |
      ansible_user: deploy@EXAMPLE.COM
  - do: 'Try the same login by hand on %{?command:that host}%{!command:the controller}, which shows each step:'
    run: KRB5_TRACE=/dev/stdout kinit deploy@EXAMPLE.COM
  - do: >-
      Name the realm's `kdc` in /etc/krb5.conf or use the domain's DNS servers, and keep the clock
      in sync with NTP.
causes:
  - when: {value: {remedy: .}}
    confidence: medium
    cause: 'Kerberos authentication failed%{?command: in the command that the task ran}. %{meaning}'
    fix:
      - do: '%{remedy}'
      - do: 'Try the same login by hand on %{?command:that host}%{!command:the controller}, which shows each step:'
        run: KRB5_TRACE=/dev/stdout kinit deploy@EXAMPLE.COM
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/os_guide/windows_winrm_kerberos.rst
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/winrm.py
  - https://github.com/ansible/ansible/issues/11924
examples:
  - source: ansible-core 2.20.3, lib/ansible/plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Kerberos auth failure when calling kinit cmd 'kinit': [Errno 2] No such file or directory: 'kinit'", "unreachable": true}
  - reported: https://github.com/ansible/ansible/issues/11924
    log: |
      No Kerberos credentials available
  - recorded: ansible-core 2.14.18, MIT Kerberos 1.20.1
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-zero return code", "cmd": ["kinit", "deploy@example.com"], "rc": 1, "stderr": "kinit: Cannot find KDC for realm \"example.com\" while getting initial credentials"}
  - source: pywinrm at 739df6f, winrm/vendor/requests_kerberos/kerberos_.py, with a message of MIT Kerberos 1.20.1
    log: |
      fatal: [host1]: UNREACHABLE! => {"msg": "kerberos: authGSSClientStep() failed: (('Unspecified GSS failure.  Minor code may provide more information', 851968), ('Clock skew too great', -1765328347))", "unreachable": true}
near_misses:
  - like: winrm-credentials-rejected
