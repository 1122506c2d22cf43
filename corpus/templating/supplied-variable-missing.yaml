schema: 1
id: supplied-variable-missing
title: A variable that Ansible or another tool supplies is not set in this run
confidence: medium
match:
  pattern:
    - '''(?P<variable>ansible_eda|semaphore_vars|zuul|packer_build_name|packer_builder_type|packer_http_addr|ansible_parent_role_names|ansible_parent_role_paths|template_host|template_run_date|discovered_interpreter_python)'' is undefined'
    - '''(?P<variable>(?P<of_molecule>molecule_(?:yml|file|no_log|instance_config|(?:ephemeral|scenario)_directory)))'' is undefined'
    - '''(?P<variable>(?P<of_awx>(?:awx|tower)_(?:job|user|workflow_job|schedule|inventory|project)_\w+))'' is undefined'
    - '''(?P<variable>(?P<of_ec2>ec2_(?:tag_\w+|(?:private_)?ip_address|(?:public|private)_dns_name|placement|id)))'' is undefined'
    - '''(?P<variable>(?P<of_host>hostvars|groups|group_names|inventory_hostname(?:_short)?))'' is undefined'
    - '''(?P<variable>(?P<newer>ansible_(?:facts|check_mode|diff_mode|run_tags|skip_tags|playbook_python|config_file|verbosity|forks|play_(?:name|batch|hosts_all|role_names))))'' is undefined'
values:
  set_by:
    of: variable
    table: {ansible_eda: Event-Driven Ansible in the playbooks that a rulebook starts, semaphore_vars: Semaphore in its own tasks, zuul: Zuul in its own jobs,
      packer_build_name: Packer's provisioner, packer_builder_type: Packer's provisioner, packer_http_addr: Packer's provisioner when it serves `http_directory`,
      ansible_parent_role_names: Ansible in a role that another role includes, ansible_parent_role_paths: Ansible in a role that another role includes,
      template_host: the `template` module in its own file, template_run_date: the `template` module in its own file,
      discovered_interpreter_python: Ansible after a first module has run on a host with no `ansible_python_interpreter`}
cause: '`%{variable}` is set only by %{set_by|another tool}, and this task does not run that way.'
fix:
  - do: Run it that way, or give the variable a `| default(...)` where it is used, or a value with `-e`.
causes:
  - when: {value: {of_molecule: .}}
    confidence: medium
    title: Molecule did not supply its own variable
    cause: Molecule itself puts `%{variable}` in the inventory that it generates. This playbook was run without Molecule, or by one older than the scenario.
    fix:
      - do: Upgrade Molecule, and run the playbook through it (`molecule create` or `molecule converge`), not with `ansible-playbook`.
  - when: {value: {of_awx: .}}
    confidence: medium
    title: A variable of AWX jobs is not set in this run
    cause: AWX and Automation Controller set `%{variable}` only in their own jobs, and a user's, workflow's or schedule's only in a job that one started.
    fix:
      - do: Give it a `| default(...)` where it is used, or pass it with `-e`.
  - when: {value: {of_ec2: .}}
    confidence: medium
    title: A variable of the old EC2 inventory script is not set
    cause: The old ec2.py inventory set `%{variable}`. The `aws_ec2` plugin uses other names, such as `tags.Name` and `private_ip_address`, and a host has only the tags that it was given.
    fix:
      - do: 'Use the name that the inventory has, or make the old one under the plugin''s `compose`:'
        run: ansible-inventory -i INVENTORY --host %{host}
      - do: If it is a variable of your own, define it.
  - when: {value: {of_host: .}}
    confidence: medium
    title: A host's own variable is used where there is no host
    cause: >-
      Ansible sets `%{variable}` itself, but only while it runs a task for a host. Most likely it is needed earlier: in a play's keyword, or the name
      of an imported file or role. In an ordinary task, this is a fault of that Ansible release.
    fix:
      - do: Use `include_tasks` or `include_role` in place of the import, or move the expression into a task. If it is in one already, upgrade Ansible.
  - when: {value: {newer: .}}
    confidence: medium
    title: Ansible is older than one of its own variables
    cause: Current versions of Ansible set `%{variable}` themselves, so the one that ran is most likely older than that variable.
    fix:
      - do: 'Check which Ansible the shell, CI job or provisioner starts, and install a current one:'
        run: ansible --version; pipx install --include-deps ansible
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
  - reported: https://github.com/DavidWittman/ansible-redis/pull/187
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'not ansible_check_mode' failed. The error was: error while evaluating conditional (not ansible_check_mode): 'ansible_check_mode' is undefined"}
  - reported: https://github.com/lean-delivery/ansible-role-mysql/issues/19
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ mysql_default_python_packages }}: [u'{{ python_executable }}-pip', u'perl-DBD-MySQL']: {{ (ansible_facts.python.version.major|int == 3) | ternary('python3', 'python') }}: 'ansible_facts' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'molecule_yml' is undefined. 'molecule_yml' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'tower_job_id' is undefined. 'tower_job_id' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ansible_eda' is undefined. 'ansible_eda' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 38, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'ec2_tag_Name' is undefined. 'ec2_tag_Name' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 43, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The field 'serial' has an invalid value, which includes an undefined variable. The error was: 'group_names' is undefined. 'group_names' is undefined

      The error appears to be in '/home/ci/project/p2.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
near_misses:
  - like: undefined-variable
