schema: 1
id: vault-text-read-as-string
title: A vars file loaded as vault text instead of as variables
match:
  pattern:
    - 'must contain either a dictionary of variables, or a list of dictionaries\. Got: \S{0,3}\$ANSIBLE_VAULT'
    - 'failed to combine variables, expected dicts but got a ''dict'' and a ''AnsibleUnicode'':[\s\S]{0,400}\$ANSIBLE_VAULT;'
    - 'Invalid variable file contents[\s\S]{0,400}\$ANSIBLE_VAULT;'
cause: >-
  The file's content came out as one `$ANSIBLE_VAULT` string, not as a mapping of variables. Either
  something stands before the header (a blank line, spaces, `---`, a byte order mark), or the file
  was encrypted twice.
fix:
  - do: Make `$ANSIBLE_VAULT;1.1;AES256` the very first bytes of the file, with no line indented.
  - do: >-
      If this prints another vault header, run `ansible-vault decrypt` until plain YAML appears,
      then encrypt it once:
    run: ansible-vault view FILE
  - do: "Output of `encrypt_string` needs a variable name before it: `my_secret: !vault |`."
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/vars/manager.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/vault/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! variable files must contain either a dictionary of variables, or a list of dictionaries. Got: $ANSIBLE_VAULT;1.1;AES256 65343464343237323366373134353738366466656533666535383234356363313561346466353139
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! failed to combine variables, expected dicts but got a 'dict' and a 'AnsibleUnicode':
      {}
      "$ANSIBLE_VAULT;1.1;AES256 36383863386136306530343732666661336232623965353336303532633161323336616561626434
near_misses:
  - like: vault-text-damaged
  - like: vars-not-a-dictionary
proof:
  setup: |
    ansible-vault encrypt --vault-password-file .vault_pass secrets.yml
    sed -i '1i\\' secrets.yml
  files:
    secrets.yml: |
      token: abc
    .vault_pass: |
      s3cret
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars_files: [secrets.yml]
        tasks:
          - ansible.builtin.debug:
              msg: "{{ token }}"
    command: ansible-playbook site.yml --vault-password-file .vault_pass
  fixed:
    apply: |
      sed -i 1d secrets.yml # the very first bytes of the file
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! variable files must contain either a dictionary of variables, or a list of dictionaries. Got: $ANSIBLE_VAULT;1.1;AES256 31636537653166653437623139386437653634666635626664333137343033333737343264616630 3534626162333062656337346131383337353239613134300a376535373637303461356639303965 62623638373164626166383937633562343661356666653664363936326237313332303661326533 3463383930663331630a616430343164613666333765386130303238393331656263323632343238 6639 (<class 'ansible.parsing.yaml.objects.AnsibleUnicode'>)
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: Invalid variable file contents.
      Origin: /home/ci/project/secrets.yml:2:1

      1
      2 $ANSIBLE_VAULT;1.1;AES256
        ^ column 1

      Variable files must contain either a dictionary of variables, or a list of dictionaries.
