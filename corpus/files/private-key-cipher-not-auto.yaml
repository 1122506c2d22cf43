schema: 1
id: private-key-cipher-not-auto
title: The private key's cipher must be auto
confidence: high
modules: [community.crypto.openssl_privatekey]
match:
  text: 'Cryptography backend can only use "auto" for cipher option'
cause: The task names a `cipher` for the key's passphrase. Only the pyOpenSSL backend, which community.crypto 2.0 removed, let you choose one.
fix:
  - do: 'Set this on the task, or upgrade the role that has it:'
    yaml: |
      cipher: auto
references:
  - https://docs.ansible.com/ansible/latest/collections/community/crypto/openssl_privatekey_module.html
examples:
  - reported: https://github.com/cloudera-labs/cloudera.cluster/issues/79
    log: |
      TASK [cloudera.cluster.ca_server : Generate root private key] ***
      fatal: [xxxx]: FAILED! => changed=false
      msg: Cryptography backend can only use "auto" for cipher option.
near_misses:
  - like: private-key-passphrase-wrong
