schema: 1
id: known-hosts-entry-invalid
title: known_hosts was given something that is not one host's line
modules: [known_hosts]
match:
  pattern:
    - 'ssh-keygen failed \(rc=\d+, stdout=.*(?:invalid line|not a valid known_hosts)'
    - 'Comma separated list of names is not supported'
cause: The known_hosts file on %{host} holds a line that ssh-keygen cannot read, so it will not edit the file.
fix:
  - do: Correct or delete the line whose number the message gives. Each needs a host, a key type and the key.
causes:
  - when: {pattern: 'Comma separated'}
    cause: '`name` takes one host, and this one holds several with commas.'
    fix:
      - do: Give one name, and loop over the others. The line in `key` may still list them all.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/known_hosts.py
examples:
  - source: ansible-core 2.20.3, lib/ansible/modules/known_hosts.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ssh-keygen failed (rc=255, stdout='',stderr='/root/.ssh/known_hosts:3: invalid line')"}
  - source: ansible-core 2.20.3, lib/ansible/modules/known_hosts.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Comma separated list of names is not supported. Please pass a single name to lookup in the known_hosts file."}
near_misses:
  - like: known-hosts-name-mismatch
