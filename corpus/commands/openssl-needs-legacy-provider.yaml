schema: 1
id: openssl-needs-legacy-provider
title: The command needs an algorithm that OpenSSL 3 has switched off
confidence: high
match:
  pattern: 'inner_evp_generic_fetch:unsupported:.{0,120}Algorithm \((?P<algorithm>RC2-\S+|RC4|DES-CBC|BF-\S+|MD4) '
cause: >-
  The command needs %{algorithm}, which OpenSSL 3 on %{host} offers only through its legacy provider. Older Windows, Java and OpenSSL
  used it in PKCS#12 files.
fix:
  - do: >-
      Add `-legacy` to `openssl pkcs12`, or `-provider legacy -provider default` to another command. Better, export such a file again
      with AES.
references:
  - https://docs.openssl.org/3.0/man1/openssl-pkcs12/
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl pkcs12 -in site.pfx -passin pass:a -nokeys", "msg": "non-zero return code", "rc": 1, "stderr": "Error outputting keys and certificates\n40A71EB2717F0000:error:0308010C:digital envelope routines:inner_evp_generic_fetch:unsupported:../crypto/evp/evp_fetch.c:386:Global default library context, Algorithm (RC2-40-CBC : 0), Properties ()", "stdout": ""}
near_misses:
  - like: webpack-needs-legacy-openssl
