schema: 1
id: keyword-newer-than-ansible
title: The playbook uses a keyword that this Ansible is too old for
confidence: high
match:
  pattern:
    - '''(?P<keyword>collections|module_defaults|throttle|ignore_unreachable|check_mode|debugger)'' is not a valid attribute for a (?:Play|Task|Block)\b'
    - '''(?P<keyword>import_playbook|order)'' is not a valid attribute for a Play\b'
    - '''(?P<keyword>collections|argument_specs)'' is not a valid attribute for a RoleMetadata'
    - '''(?P<keyword>notify|name)'' is not a valid attribute for a Block'
    - '''(?P<keyword>index_var|extended|extended_allitems|break_when)'' is not a valid attribute for a LoopControl'
    - '\b(?P<keyword>become|become_user|become_method) is not a legal parameter'
    - 'Unexpected failure in finding the lookup named ''(?:\{\{|\[)'
    - 'The field ''loop'' is supposed to be a string type'
values:
  since:
    of: keyword
    table:
      become: '1.9'
      become_user: '1.9'
      become_method: '1.9'
      check_mode: '2.2'
      name: '2.3'
      import_playbook: '2.4'
      order: '2.4'
      debugger: '2.5'
      index_var: '2.5'
      module_defaults: '2.6'
      ignore_unreachable: '2.7'
      collections: '2.8'
      extended: '2.8'
      throttle: '2.9'
      argument_specs: '2.11'
      notify: '2.11'
      extended_allitems: '2.14'
      break_when: '2.18'
    default: '%{!keyword:2.5}'
  loop: {pattern: '(lookup named|field ''loop'')'}
  block: {pattern: '(?:notify|name)'' is not a valid attribute for a (Block)'}
cause: >-
  The Ansible that ran is older than the `%{keyword|loop}` keyword%{?block: on a block}%{?since:, which came
  with %{since}}. Distribution packages of Ansible are often years behind.
fix:
  - do: 'Install a current Ansible, remove the old package, and check which one runs:'
    run: pipx install --include-deps ansible; ansible-playbook --version
  - do: Or, to stay on this version, delete `%{keyword}`.
    when: {value: {keyword: '^(?:debugger|order|throttle)$'}}
  - do: Or, to stay on this version, write `with_items` for `loop`.
    if: loop
  - do: Or, to stay on this version, move `%{keyword}` to the tasks inside the block.
    if: block
references:
  - https://github.com/debops/debops/issues/1253
  - https://github.com/gshipley/installcentos/issues/9
  - https://github.com/confluentinc/cp-ansible/issues/32
examples:
  - reported: https://github.com/florianutz/Ubuntu1804-CIS/issues/96
    log: |
      ERROR! 'collections' is not a valid attribute for a RoleMetadata
  - reported: https://github.com/gshipley/installcentos/issues/9
    log: |
      ERROR! 'import_playbook' is not a valid attribute for a Play
  - reported: https://github.com/confluentinc/cp-ansible/issues/32
    log: |
      fatal: [broker-1.example.com]: FAILED! => {"msg": "Unexpected failure in finding the lookup named '{{kafka.broker.datadir}}' in the available lookup plugins"}
  - recorded: ansible 2.4.6, Python 2.7.18
    log: |
      [WARNING]: Unable to parse /etc/ansible/hosts as an inventory source
      ERROR! 'collections' is not a valid attribute for a Play

      The error appears to have been in '/home/ci/project/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible 2.4.6, Python 2.7.18
    log: |
      [WARNING]: Unable to parse /etc/ansible/hosts as an inventory source
      ERROR! The field 'loop' is supposed to be a string type, however the incoming data structure is a <class 'ansible.parsing.yaml.objects.AnsibleSequence'>

      The error appears to have been in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - debug: {var: item}
            ^ here
  - reported: https://github.com/ansible-lockdown/UBUNTU22-CIS/issues/27
    log: |
      ERROR! 'notify' is not a valid attribute for a Block
  - reported: https://github.com/ksylvan/docker-mail-server/issues/5
    log: |
      ERROR! 'name' is not a valid attribute for a Block
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'break_when' is not a valid attribute for a LoopControl

      The error appears to be in '/tmp/site/site.yml': line 6, column 21, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

            loop: [1]
            loop_control: {break_when: item == 1}
                          ^ here
  - source: ansible 1.8.4, lib/ansible/playbook/task.py
    log: |
      ERROR: become is not a legal parameter in an Ansible task or handler
  - reported: https://github.com/Islandora/documentation/issues/1293
    log: |
      ERROR! 'debugger' is not a valid attribute for a Play
near_misses:
  - like: include-rejects-keyword
  - like: invalid-play-keyword
  - like: lookup-not-found
