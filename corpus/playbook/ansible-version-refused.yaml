schema: 1
id: ansible-version-refused
title: The playbook refuses this version of Ansible
confidence: high
match:
  pattern:
    - 'ansible_version(?:\.|\[.)(?:full|string|major|minor)'
    - '\bansible(?:-core| core)?(?: version)? (?:must be|needs to be|should be) (?:between|either|at least|>=?|v?\d|greater|higher|version)'
    - 'version of ansible (?:doesn''t match|does not match|is (?:too old|not supported|unsupported))'
    - '(?:requires?|update|upgrade|need) ansible(?:-core| core)?(?: version)? (?:to )?(?:at least |>=? ?|version )?v?\d+\.\d+'
    - '\bansible(?:-core| core)?(?: version)? (?:>=? ?)?v?\d+\.\d+[\d.]* or (?:above|higher|later|newer|greater) is required'
also:
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
unless:
  # That is Molecule's or ansible-lint's own check.
  - pattern: 'Python 3\.\d+ requires ansible-core version'
  # That is a collection's requirement, which ansible-galaxy checks.
  - text: Could not satisfy the following requirements
  # The check itself is broken, whatever the version.
  - pattern: 'is undefined|no filter named|has no attribute|Could not load|template error|Syntax error|Conditional result'
cause: >-
  The playbook checks Ansible's version and this one is outside the range that it supports. It may
  be too new as well as too old; such checks mean the ansible-core version, not that of the
  `ansible` package.
fix:
  - do: >-
      Install a version in the range that the message gives, in a virtual environment. If the project has
      a requirements.txt, that usually pins one:
    run: python3 -m venv .venv && . .venv/bin/activate && pip install -r requirements.txt
  - do: 'Check that this one now runs, and not the distribution''s:'
    run: ansible-playbook --version
causes:
  - when: {pattern: 'assertion: \(?ansible_version(?:\.\w+|\[\S+\]) ?(?:is|\|) ?version(?:_compare)?\(\W?(?P<limit>[\d.]+)\W?, ?\W(?:<=?|l[te])\W\)\)?$'}
    confidence: medium
    cause: >-
      This Ansible is too new for the playbook, whose check stops at ansible-core %{limit}.
    fix:
      - do: >-
          Upgrade the role or playbook. If only one part of it has this limit, turn that part off; its
          defaults may have a variable for that.
      - do: Or run an ansible-core within that limit from a virtual environment.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
  - https://github.com/adoptium/infrastructure/issues/341
  - https://github.com/mantl/mantl/pull/1019
examples:
  - reported: https://github.com/mantl/mantl/pull/1019
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failed": true, "msg": "Your version of Ansible doesn't match the required version. Please\ninstall ansible-playbook with `pip install -r requirements.txt`.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {
          "assertion": "ansible_version.full is version('2.16', '>=')",
          "changed": false,
          "evaluated_to": false,
          "msg": "Assertion failed"
      }
  - source: Kubespray 46dbdd399, playbooks/ansible_version.yml
    log: |
      fatal: [web1]: FAILED! => {"msg": "Ansible must be between 2.18.0 and 2.19.0 exclusive - you have 2.20.3"}
  - reported: https://github.com/redhat-cop/ocp4-helpernode/issues/272
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "You must update Ansible to at least 2.9"}
  - reported: https://github.com/adoptium/infrastructure/issues/341
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Ansible 2.4 or above is required"}
  - reported: https://github.com/roles-ansible/ansible_role_restic/issues/96
    log: |
      fatal: [web1 -> localhost]: FAILED! => {"assertion": "ansible_version.full is version_compare('2.12.0', '<')", "changed": false, "evaluated_to": false, "msg": "[ERROR] Youre ansible version is above 2.12.0"}
  - reported: https://github.com/nginx/ansible-role-nginx/issues/921
    log: |
      TASK [nginxinc.nginx : Verify you are using a supported Ansible version on your Ansible host] ***
      fatal: [prod_misc -> localhost]: FAILED! => {
          "assertion": "ansible_version['full'] is version('2.18', '<')",
          "changed": false,
          "evaluated_to": false,
          "msg": "(True | ternary('Ansible 2.18.7 is not yet supported. Please downgrade to a supported Ansible release', 'Ansible 2.18.7 has reached End of Life (EoL). Please upgrade to a supported Ansible release.') Check the README for more details."
      }
near_misses:
  - like: galaxy-collection-needs-other-core
  - like: mitogen-version-mismatch
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'ansible_version.ful is version(\"2.9\", \">=\") or ansible_version.full > minimum' failed. The error was: error while evaluating conditional (ansible_version.ful is version(\"2.9\", \">=\") or ansible_version.full > minimum): 'dict object' has no attribute 'ful'. 'dict object' has no attribute 'ful'"}
  - source: ansible-compat 26.6.0, src/ansible_compat/prerun.py
    log: |
      RuntimeError: Python 3.14 requires ansible-core version >= 2.20.0, and we found 2.18.1.
