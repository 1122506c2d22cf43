schema: 1
id: ldap-operation-failed
title: An LDAP operation failed
level: family
confidence: medium
modules: [ldap_entry, ldap_attrs]
match:
  pattern:
    - '\bldap_\w+(?:\(\w+\))?: (?P<reason>Can''t contact LDAP server|No such object|Insufficient access|Already exists|Type or value exists|No such attribute|Undefined attribute type|Invalid syntax|Invalid DN syntax|Object class violation|Constraint violation|Server is unwilling to perform|Confidentiality required|Other \(e\.g\., implementation specific\) error) \(-?\d+\)'
    - '''desc'': u?[''"](?P<reason>Can''t contact LDAP server|No such object|Insufficient access|Already exists|Type or value exists|No such attribute|Undefined attribute type|Invalid syntax|Invalid DN syntax|Object class violation|Constraint violation|Server is unwilling to perform|Confidentiality required|Other \(e\.g\., implementation specific\) error)'
values:
  info: {pattern: '(?:additional info: |''info'': u?'')([^''\n]{1,160})'}
  meaning:
    of: reason
    table:
      Can't contact LDAP server: The server is down, the URI is wrong, or with TLS its certificate is not trusted.
      No such object: The entry or its parent is missing, or the DN is outside the server's suffix.
      Insufficient access: This login may not change that part of the tree.
      Already exists: An earlier run added the entry.
      Type or value exists: An earlier run added the value.
      No such attribute: The value to change or delete is not in the entry.
      Undefined attribute type: The attribute is misspelt, or its schema is not loaded.
      Invalid syntax: A value is empty or malformed, or the schema of its object class is not loaded.
      Invalid DN syntax: A part of the DN is empty or malformed.
      Object class violation: A required attribute is missing, or one is not allowed for this class.
      Constraint violation: A value breaks a rule such as the password policy.
      Server is unwilling to perform: Usually the password is empty, or no database serves this suffix.
      Confidentiality required: The server accepts this only over TLS.
      Other (e.g., implementation specific) error: In `cn=config`, the schema or module is already loaded, or slapd cannot read a file that the change names.
cause: 'LDAP answered `%{reason}`%{?info: (%{info})}. %{meaning}'
fix:
  - do: 'Look at the entry or its parent with the same login:'
    run: ldapsearch -x -H ldap://SERVER -D BIND_DN -W -b DN -s base
  - do: >-
      Change `cn=config` as root with `-Y EXTERNAL -H ldapi:///`, and data with the suffix's admin
      DN. `journalctl -u slapd` has the server's reason.
  - do: For tasks that can run twice, use `community.general.ldap_entry` and `ldap_attrs`.
causes:
  - when: {pattern: 'verify failed \(certificate has expired'}
    title: The LDAP server's certificate has expired
    cause: The TLS certificate of the LDAP server, or of its CA, has expired, so the client on %{host} refuses the connection.
    fix:
      - do: Renew that certificate and restart the server. If its dates are right, correct the client's clock.
references:
  - https://github.com/openldap/openldap/blob/OPENLDAP_REL_ENG_2_6_9/libraries/libldap/error.c
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/ldap_entry.py
examples:
  - source: OpenLDAP 2.6, clients/tools/common.c
    log: |
      ldap_sasl_bind(SIMPLE): Can't contact LDAP server (-1)
  - source: OpenLDAP 2.6, clients/tools/common.c
    log: |
      ldap_add: Insufficient access (50)
  - source: OpenLDAP 2.6, clients/tools/common.c
    log: |
      ldap_modify: Other (e.g., implementation specific) error (80)
  - source: python-ldap 3.4.3
    log: |
      ldap.NO_SUCH_OBJECT: {'result': 32, 'desc': 'No such object'}
  - source: OpenSSL 3.0, libcrypto.so.3
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "ldapadd -Z -f people.ldif", "msg": "non-zero return code", "rc": 1, "stderr": "ldap_start_tls: Connect error (-11)\n\tadditional info: error:0A000086:SSL routines::certificate verify failed (certificate has expired)\nldap_result: Can't contact LDAP server (-1)"}
near_misses:
  - like: ldap-bind-refused
  - like: file-exists
