schema: 1
id: secret-variable-undefined
title: A secret that has no default was not supplied
confidence: medium
match:
  pattern:
    - '''(?P<variable>(?:[a-z]\w*_)?(?:pass(?:word|wd|phrase)?|pwd?|token|(?:api|access|secret|license|auth)_?key)|[a-z]\w*_secret)'' is undefined'
    - '''(?P<variable>(?P<vaulted>vault(?:ed)?_\w*(?:pass(?:word|wd|phrase)?|pwd|secret|key|_token|_user(?:name)?|users|sites)|[a-z]\w*_vault))'' is undefined'
    - '''(?P<variable>(?P<joins>(?:[a-z]\w*_)?join_(?:command|cmd|token)(?:_\w+)?|(?:[a-z]\w*)?(?:worker|manager|node)_token))'' is undefined'
unless:
  # The inventory, which may well set it, was not read.
  - {warning: 'Unable to parse (?P<inventory>\S+) as an inventory source', jq: '$inventory != "/etc/ansible/hosts"'}
  # The connection needs it, or by its name or use an earlier task works it out.
  - pattern: '(?:field|keyword) ''(?:password|become_pass)'''
  - value: {variable: '(?:^|_)(?:register(?:ed)?|fact|found|detected|discovered|existing|running|current|computed|generated)(?:_|$)|^(?:r|result)_|_(?:results?|output|out)$'}
  - jq: '"\($source_line) \(.msg)" | test("\\b" + $variable + "\\.(stat|stdout|stderr|rc|changed|results|json)")'
  # The environment's, and Ansible's own.
  - value: {variable: '^(?-i:PWD|(?:CI|GITHUB|JENKINS|BITBUCKET|AWS)_\w+)$|^ansible_(?:ssh_|become_|sudo_)?pass'}
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  By its name `%{variable}` is a secret, which %{role|the playbook} most likely expects from you. Nothing that this run
  loaded sets it for this host.
fix:
  - do: >-
      Set it under exactly that name in a file that this run loads: group_vars beside the inventory or playbook, `vars_files` or `-e @FILE`.
      To encrypt it:
    run: ansible-vault encrypt_string --stdin-name %{variable}
  - do: If you do not use the feature that needs it, switch that off.
  - do: If an earlier task generates or fetches it, make that task run on this host.
causes:
  - when: {value: {meant: .}}
    cause: '`%{variable}` is not defined for this host. The project defines `%{meant}`; did you mean that?'
    fix:
      - do: Write `%{meant}` in place of `%{variable}`.
  - when: {value: {joins: .}}
    confidence: medium
    title: A value from the cluster's first node did not reach this host
    cause: >-
      `%{variable}` is not defined for this host. Such a value is made on the cluster's first node and lasts for one run, so most
      likely that node is not in this run, or failed or skipped the task that makes it.
    fix:
      - do: Run the first node and the joining ones in one `ansible-playbook` run, without a `--limit` that leaves it out, and mend any failure there first.
      - do: If another play sets it on that node alone, read it as `hostvars[FIRST_NODE].%{variable}`.
  - when: {value: {vaulted: .}}
    confidence: medium
    title: The vault file that holds a secret was not loaded
    cause: >-
      By its name `%{variable}` is kept in an Ansible Vault file. That file lacks it, was never created, or is not loaded for
      this host; a wrong vault password gives another error.
    fix:
      - do: 'Add it to a vault file in the group_vars folder of one of the host''s groups (`create` in place of `edit` for a new file):'
        run: ansible-vault edit group_vars/all/vault.yml
      - do: A vault file anywhere else must be named in `vars_files` or with `-e @FILE`. In Molecule or CI, give a dummy value.
probes:
  - {ask: ignored-keyword, with: {variable: '%{variable|}'}}
  - {ask: skipped-vars-file, with: {name: '%{variable|}'}}
  - {ask: skipped-play, with: {variable: '%{variable|}'}}
  - {ask: macro, with: {name: '%{variable|}'}}
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - reported: https://github.com/geerlingguy/ansible-role-kubernetes/issues/32
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'kubernetes_join_command' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ vault_db_password }}: 'vault_db_password' is undefined. 'vault_db_password' is undefined. {{ vault_db_password }}: 'vault_db_password' is undefined. 'vault_db_password' is undefined"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': 'admin_password' is undefined"}
near_misses:
  - like: undefined-variable
