schema: 1
id: ad-change-refused
title: Active Directory refused a change
confidence: medium
match:
  pattern: '(?P<known>not a properly formed account name|The server is unwilling to process the request|Insufficient access rights to perform the operation|A referral was returned from the server|The object name has bad syntax|directory service attribute or value does not exist|attribute syntax specified to the directory service is invalid|not in the acceptable range of values|only on a leaf object|not on the list of possible superiors|parent is either uninstantiated or deleted|attribute cannot be modified because it is owned by the system|on the RDN attribute of an object|A global group cannot have a|group is currently the user''s primary group|unable to allocate a relative identifier|FSMO role ownership could not be verified|The directory service is busy|Replication access was denied|A CNAME record already exists for given name)'
values:
  meaning:
    of: known
    table:
      not a properly formed account name: The logon name (sAMAccountName) is longer than 20 characters, or holds a character such as `@`, `,` or `/`.
      The server is unwilling to process the request: Most often the `DC=` parts of `path` are not this domain's, or the account is being enabled without a password that meets the policy.
      Insufficient access rights to perform the operation: The account has no right to change that object.
      A referral was returned from the server: The object belongs to another domain than the controller that was asked.
      The object name has bad syntax: A distinguished name is malformed.
      directory service attribute or value does not exist: An attribute's name is not its LDAP name, or the schema lacks it.
      attribute syntax specified to the directory service is invalid: An attribute got an empty value or one of the wrong type.
      not in the acceptable range of values: A value is too long or too short for its attribute, as a country's name is where a two-letter code belongs.
      only on a leaf object: The object has children, so it cannot be deleted alone.
      not on the list of possible superiors: That kind of object cannot be placed there, as an OU cannot under `CN=Users`.
      parent is either uninstantiated or deleted: The OU in `path` does not exist.
      attribute cannot be modified because it is owned by the system: The task sets an attribute that only Active Directory writes, such as `memberOf`.
      on the RDN attribute of an object: '`cn` and `name` can be changed only by renaming the object.'
      A global group cannot have a: A global group takes only accounts and global groups of its own domain.
      group is currently the user's primary group: The task would remove the user from its primary group, usually Domain Users.
      unable to allocate a relative identifier: This controller has no pool of IDs, because it is new or cannot reach the RID master.
      FSMO role ownership could not be verified: This controller has not replicated with a partner since it started, so it does not act in its roles yet.
      The directory service is busy: The controller is still starting or replicating.
      Replication access was denied: The account may not replicate that partition.
      A CNAME record already exists for given name: A name with a CNAME can have no other record.
  remedy:
    of: known
    table:
      not a properly formed account name: Set `sam_account_name` to a short, plain name; it defaults to `name`.
      The server is unwilling to process the request: Check `path` against `(Get-ADDomain).DistinguishedName`, and set a password that meets the domain's policy.
      Insufficient access rights to perform the operation: Give the task `domain_username` and `domain_password` of an account that has, or delegate the right on that OU.
      A referral was returned from the server: Correct the `DC=` parts of the name, or set `domain_server` to a controller of that domain.
      The object name has bad syntax: Write `path` as `OU=Staff,DC=example,DC=com`, escape commas in a name, and look for an empty variable in it.
      directory service attribute or value does not exist: Use LDAP names in `attributes`, such as `telephoneNumber`, and extend the schema first for LAPS or Exchange attributes.
      attribute syntax specified to the directory service is invalid: Leave empty values out with `default(omit, true)`, and give a distinguished name where the attribute refers to an object.
      not in the acceptable range of values: 'Shorten it: `country` takes a code such as `US`, and `initials` six characters.'
      only on a leaf object: Move or remove the objects under it first.
      not on the list of possible superiors: Set `path` to an OU or to the domain's root.
      parent is either uninstantiated or deleted: Create it first, with `microsoft.ad.ou`.
      attribute cannot be modified because it is owned by the system: Use the module's own option for it, such as `groups` or `name`.
      on the RDN attribute of an object: Take them out of `attributes`, and set the module's `name` with `identity`.
      A global group cannot have a: 'Give the group `scope: domainlocal` or `universal`.'
      group is currently the user's primary group: Keep that group in the list, or use `add` in place of `set`.
      unable to allocate a relative identifier: Wait for replication and retry with `until`. If it stays so, check `repadmin /replsummary` and `netdom query fsmo`.
      FSMO role ownership could not be verified: Start the other controllers, run `repadmin /syncall /AdeP`, and retry with `until`.
      The directory service is busy: Retry with `until`.
      Replication access was denied: 'Run the task with `become_method: runas` as a domain or enterprise administrator.'
      A CNAME record already exists for given name: Remove the CNAME first, or use another name.
cause: The domain controller refused the change. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/fortra/impacket/blob/impacket_0_10_0/impacket/system_errors.py
examples:
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [dc1]: FAILED! => {"changed": false, "msg": "New-ADUser failed: The name provided is not a properly formed account name"}
  - source: Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: The FSMO role ownership could not be verified because its directory partition has not replicated successfully with at least one replication partner"}
near_misses:
  - like: ad-object-exists
