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
  rarer: {pattern: '(credentials have been revoked|no support for encryption type|Password has expired|does not specify default realm|in cache collection|Invalid UID in persistent keyring name|Included profile directory could not be read|Cannot determine realm for host)'}
  rarer_meaning:
    of: rarer
    table:
      credentials have been revoked: The account is locked or disabled.
      no support for encryption type: The account has only RC4 keys, which the controller's Kerberos no longer allows.
      Password has expired: The account's password has expired.
      does not specify default realm: The user name has no realm.
      in cache collection: There is no ticket for the name in `ansible_user`; its realm is not in capitals, or no password is set to get one.
      Invalid UID in persistent keyring name: krb5.conf keeps tickets in the kernel's keyring, which a container cannot use.
      Included profile directory could not be read: krb5.conf has an `includedir` that does not exist where Ansible runs, as in an execution environment.
      Cannot determine realm for host: Kerberos cannot tell the host's realm from its name.
  rarer_remedy:
    of: rarer
    table:
      credentials have been revoked: Correct the stored password first, then unlock or enable the account in the domain.
      no support for encryption type: Turn on AES for the account and the computer in the domain, and set the account's password again.
      Password has expired: Change it, and update `ansible_password`.
      does not specify default realm: Write it as `deploy@EXAMPLE.COM`, with the realm in capitals.
      in cache collection: Write the user as `deploy@EXAMPLE.COM`, and set `ansible_password` or run `kinit` first.
      Invalid UID in persistent keyring name: Remove `default_ccache_name` from the krb5.conf that the job sees.
      Included profile directory could not be read: Mount that folder too, or remove the line.
      Cannot determine realm for host: Connect by its full domain name, and map that domain under `[domain_realm]` in /etc/krb5.conf.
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
  - when: {value: {rarer_meaning: .}}
    confidence: medium
    cause: Kerberos authentication failed. %{rarer_meaning}
    fix:
      - do: '%{rarer_remedy}'
  - when: {pattern: authGSSClientStep.*KDC reply did not match}
    confidence: medium
    cause: >-
      The login got its first ticket, and the one for the host failed because a realm is written in small letters. Most likely
      that is under `[domain_realm]` in /etc/krb5.conf.
    fix:
      - do: 'Write the realm in capitals there, in `default_realm` and in `ansible_user`:'
        code: |
          [domain_realm]
          .example.com = EXAMPLE.COM
  - when: {pattern: 'Cannot find KDC for (?:requested )?realm "(?-i:(?P<realm>[A-Z][A-Z0-9-]*(?:\.[A-Z0-9-]+)+))"'}
    confidence: medium
    cause: >-
      Kerberos finds no domain controller for %{realm}: the machine's DNS has no records for that domain, and its
      /etc/krb5.conf names none. An AWX job has its own krb5.conf, in the execution environment.
    fix:
      - do: 'Use the domain''s DNS servers, or name a controller in that /etc/krb5.conf:'
        code: |
          [realms]
          %{realm} = {
            kdc = DC_ADDRESS
          }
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
  - source: MIT Kerberos 1.20.1, libkrb5, in the message of ansible-core 2.20.3, plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Kerberos auth failure for principal deploy@EXAMPLE.COM: kinit: Client's credentials have been revoked while getting initial credentials", "unreachable": true}
  - source: MIT Kerberos 1.20.1, libkrb5, in the message of ansible-core 2.20.3, plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "kerberos: authGSSClientStep() failed: (('Unspecified GSS failure.  Minor code may provide more information', 851968), ('KDC reply did not match expectations', -1765328237))", "unreachable": true}
  - source: MIT Kerberos 1.20.1, libkrb5, in the message of ansible-core 2.20.3, plugins/connection/winrm.py
    log: |
      fatal: [win1]: UNREACHABLE! => {"changed": false, "msg": "Kerberos auth failure for principal deploy@EXAMPLE.COM with pexpect: Cannot find KDC for realm \"EXAMPLE.COM\" while getting initial credentials", "unreachable": true}
near_misses:
  - like: winrm-credentials-rejected
