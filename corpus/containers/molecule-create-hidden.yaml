schema: 1
id: molecule-create-hidden
title: Molecule could not create its instance, and no_log hides why
confidence: medium
match:
  task: 'Wait for instance\(s\) (?:creation|deletion) to complete|(?:Create|Destroy) molecule instance|Create Dockerfiles from image names|Build an Ansible compatible image|Discover local Docker images'
  jq: 'has("censored")'
unless:
  # The exception was printed despite no_log.
  - pattern: '^exception: [\w.]+: '
cause: >-
  Molecule's own playbook failed and hides the error, so the log cannot tell the cause. With the Docker driver,
  most often the platform's image name is wrong. Otherwise the daemon is not reachable by this user, or
  Molecule's Python lacks the Docker library.
fix:
  - do: 'Show the error:'
    run: MOLECULE_NO_LOG=false molecule --debug create
  - do: >-
      Check that `docker pull` of the image in molecule.yml works as this user, and install the
      driver in Molecule's own environment.
references:
  - https://github.com/ansible/molecule/issues/2450
  - https://github.com/ansible/molecule/issues/2302
examples:
  - source: molecule-plugins 23.5.3, src/molecule_plugins/docker/playbooks/create.yml
    log: |
      TASK [Create Dockerfiles from image names] ***
      fatal: [localhost]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
near_misses:
  - like: registry-unreachable
  - source: ansible-core 2.14.18, lib/ansible/plugins/callback/__init__.py
    log: |
      TASK [Create molecule instance(s)] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'requests'
      fatal: [host1]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
