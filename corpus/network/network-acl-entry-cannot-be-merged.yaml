schema: 1
id: network-acl-entry-cannot-be-merged
title: 'state: merged cannot change an existing ACL entry'
confidence: high
match:
  pattern: 'Cannot update existing sequence (?P<number>\d+) of ACLs? (?P<acl>\S+) with state merged'
cause: 'Entry %{number} of the access list `%{acl}` exists with other contents, and `state: merged` only adds entries.'
fix:
  - do: 'Use a free sequence number, or `state: replaced` with all entries of that list, since it removes those that the task leaves out.'
references:
  - https://github.com/ansible-collections/cisco.ios/blob/v11.3.0/plugins/modules/ios_acls.py
examples:
  - source: cisco.ios 11.3.0, plugins/modules/ios_acls.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "Cannot update existing sequence 10 of ACLs 100 with state merged. Please use state replaced or overridden."}
near_misses:
  - like: network-config-empty
