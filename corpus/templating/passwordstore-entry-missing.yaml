schema: 1
id: passwordstore-entry-missing
title: The password store has no such entry
confidence: high
match:
  pattern: 'passwordstore: passname (?P<entry>\S+) not found and missing=error is set'
cause: The password store that Ansible reads on the controller has no entry `%{entry}`.
fix:
  - do: 'Correct the name, or pull or add the entry. If the store is not in ~/.password-store, export `PASSWORD_STORE_DIR`. To list it:'
    run: pass ls
  - do: To have a new password generated, add `missing=create` to the lookup.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/lookup/passwordstore.py
examples:
  - source: community.general 12.4.0, plugins/lookup/passwordstore.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'community.general.passwordstore' failed: passwordstore: passname db/root not found and missing=error is set"}
near_misses:
  - source: community.general 12.4.0, plugins/lookup/passwordstore.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The lookup plugin 'community.general.passwordstore' failed: exit code 2 while running ['pass', 'show', 'db/root']. Error output: gpg: decryption failed: No secret key"}
