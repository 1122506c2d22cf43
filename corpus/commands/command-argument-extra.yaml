schema: 1
id: command-argument-extra
title: A command got too many arguments, probably from a value with a space
level: wrapper
confidence: medium
match:
  pattern:
    - '(?:^|: |")(?P<reason>too many arguments)\.?(?:$|\\n)'
    - ': (?P<reason>extra operand [''‘].{1,100})'
    - '(?P<reason>accepts (?:at most )?\d+ arg\(s\), received (?:[2-9]|\d\d))'
    - '^(?P<reason>(?:req|x509|genrsa|pkcs12): Use -help for summary)'
    - 'error: (?P<reason>(?:unexpected|extra) argument ''[^''-][^'']*'')'
unless:
  # OpenSSL ends its other complaints with the same line.
  - jq: '.stderr | strings | test("\\n\\w+: Use -help for summary")'
cause: >-
  The program got more arguments than it takes (`%{reason}`). Most often a path or other value holds a space and is not quoted,
  so it was split in two; otherwise a wildcard matched several files.
fix:
  - do: Find the split value in the result's `cmd`, and write it as `{{ value | quote }}`, or as one item of `argv`.
  - do: Quote an empty value too. Without quotes it vanishes, and its option takes the next word.
  - do: If nothing is split, compare the arguments with the installed version's usage.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/quote_filter.html
examples:
  - reported: https://github.com/carlalexander/debops-wordpress/issues/207
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "rc": 1, "stderr": "too many arguments\nusage: dhparam [-2 | -5] [-C] [-check] [-dsaparam]"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["basename", "/srv/My", "App", "Data"], "msg": "non-zero return code", "rc": 1, "stderr": "basename: extra operand ‘Data’\nTry 'basename --help' for more information.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "ssh-keygen -t ed25519 -N -f id_deploy", "msg": "non-zero return code", "rc": 1, "stderr": "Too many arguments.\r\nusage: ssh-keygen [-q] [-a rounds] [-b bits] [-C comment] [-f output_keyfile]\n                  [-m format] [-N new_passphrase] [-O option]\n                  [-t dsa | ecdsa | ecdsa-sk | ed25519 | ed25519-sk | rsa]\n                  [-w provider] [-Z cipher]\n       ssh-keygen -p [-a rounds] [-f keyfile] [-m format] [-N new_passphrase]\n                   [-P old_passphrase] [-Z cipher]\n       ssh-keygen -i [-f input_keyfile] [-m key_format]\n       ssh-keygen -e [-f input_keyfile] [-m key_format]\n       ssh-keygen -y [-f input_keyfile]\n       ssh-keygen -c [-a rounds] [-C comment] [-f keyfile] [-P passphrase]\n       ssh-keygen -l [-v] [-E fingerprint_hash] [-f input_keyfile]\n       ssh-keygen -B [-f input_keyfile]\n       ssh-keygen -D pkcs11\n       ssh-keygen -F hostname [-lv] [-f known_hosts_file]\n       ssh-keygen -H [-f known_hosts_file]\n       ssh-keygen -K [-a rounds] [-w provider]\n       ssh-keygen -R hostname [-f known_hosts_file]\n       ssh-keygen -r hostname [-g] [-f input_keyfile]\n       ssh-keygen -M generate [-O option] output_file\n       ssh-keygen -M screen [-f input_file] [-O option] output_file\n       ssh-keygen -I certificate_identity -s ca_key [-hU] [-D pkcs11_provider]\n                  [-n principals] [-O option] [-V validity_interval]\n                  [-z serial_number] file ...\n       ssh-keygen -L [-f input_keyfile]\n       ssh-keygen -A [-a rounds] [-f prefix_path]\n       ssh-keygen -k -f krl_file [-u] [-s ca_public] [-z version_number]\n                  file ...\n       ssh-keygen -Q [-l] -f krl_file [file ...]\n       ssh-keygen -Y find-principals -s signature_file -f allowed_signers_file\n       ssh-keygen -Y match-principals -I signer_identity -f allowed_signers_file\n       ssh-keygen -Y check-novalidate -n namespace -s signature_file\n       ssh-keygen -Y sign -f key_file -n namespace file [-O option] ...\n       ssh-keygen -Y verify -f allowed_signers_file -I signer_identity\n                  -n namespace -s signature_file [-r krl_file] [-O option]", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl req -new -key site.key -subj /O=Example Org/CN=web1", "msg": "non-zero return code", "rc": 1, "stderr": "req: Use -help for summary.", "stdout": ""}
  - source: cobra adbc881, args.go
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "kubeadm join 192.0.2.4:6443 a b", "msg": "non-zero return code", "rc": 1, "stderr": "accepts at most 1 arg(s), received 3", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cargo build --offline release", "msg": "non-zero return code", "rc": 1, "stderr": "error: unexpected argument 'release' found\n\nUsage: cargo build [OPTIONS]\n\nFor more information, try '--help'.", "stdout": ""}
near_misses:
  - like: command-argument-missing
