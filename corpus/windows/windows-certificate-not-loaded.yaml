schema: 1
id: windows-certificate-not-loaded
title: Windows could not read or import a certificate file
level: family
confidence: medium
modules: [win_certificate_store]
match:
  pattern:
    - 'Failed to load cert from file: '
    - 'Unable to import certificate with thumbprint'
cause: >-
  win_certificate_store could not load the file. Windows reports a wrong password also when
  Ansible's network logon may not handle the private key, and when an old Windows cannot read the
  PFX's AES encryption.
fix:
  - do: 'Check `password`, and run the task in a full logon:'
    yaml: |
      become: true
      become_method: runas
      become_user: SYSTEM
  - do: >-
      For Windows Server 2016 and older, export the PFX again with `openssl pkcs12 -export -legacy`,
      which encrypts it weakly.
causes:
  - when: {text: Unable to import certificate with thumbprint}
    confidence: medium
    cause: win_certificate_store read the file, but Windows would not add it to that store. Most often Ansible's account or its network logon may not write there.
    fix:
      - do: 'Run the task as an administrator, with `become: true` and `become_method: runas`, and check `store_name` and `store_location`.'
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_certificate_store.ps1
examples:
  - source: ansible.windows 3.3.0, plugins/modules/win_certificate_store.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Failed to load cert from file: The specified network password is not correct."}
  - source: ansible.windows 3.3.0, plugins/modules/win_certificate_store.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to import certificate with thumbprint 'BD7AF104CF1872BDB518D95C9534EA941665FD27' with the current permissions: Access is denied."}
near_misses:
  - source: ansible.windows 3.3.0, plugins/modules/win_certificate_store.ps1
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to export certificate as bytes: Key not valid for use in specified state."}
