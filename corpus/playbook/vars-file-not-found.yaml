schema: 1
id: vars-file-not-found
title: A file listed in vars_files does not exist
confidence: high
match:
  pattern: 'vars file (?P<file>.+?) was not found'
values:
  # Ansible prints the entry as it is written, so braces in it are no fault.
  plain: {pattern: '^[^{]+$', in: file}
missing: {file: plain}
cause: >-
  `vars_files` names `%{file}`, which is not on the controller. Projects often expect you to create
  it from a sample, or keep it out of git because it holds secrets.
fix:
  - do: >-
      Create the file (look for an example beside it), or correct the path; it is relative to the
      playbook.
causes:
  - when: {value: {file: '\{\{'}}
    confidence: medium
    cause: >-
      `vars_files` names `%{file}`, and the controller has no file for the value that this takes in the run. Ansible prints
      the entry as it is written.
    fix:
      - do: >-
          Compare the variable's value with the files that are there, and correct it or add the file. If it is the
          distribution, the playbook has no file for this platform.
      - do: If the variable is set later or only for some hosts, load the file with `include_vars` in a task.
probes:
  - {ask: file, with: {name: '%{file}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/vars/manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! vars file nope.yml was not found
      Could not find file on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option
  - reported: https://github.com/Answers4AWS/netflixoss-ansible/issues/22
    log: |
      ERROR! vars file vars/{{ ansible_distribution }}.yml was not found
  - reported: https://github.com/theforeman/foreman-infra/pull/908
    log: |
      ERROR! vars file vars/katello_{{ katello_version_start }}.yml was not found on the Ansible Controller.
near_misses:
  - like: linchpin-template-data-unreadable
proof:
  ansible: '<2.19'
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars_files: [vars/app.yml]
        tasks:
          - ansible.builtin.debug:
              msg: "{{ port }}"
  fixed:
    files:
      vars/app.yml: |
        port: 80
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************
      ERROR! vars file vars/app.yml was not found
      Could not find file on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option
