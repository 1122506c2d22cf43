schema: 1
id: galaxy-skipped-collections
title: 'ansible-galaxy installed only the roles of a requirements file'
level: wrapper
confidence: medium
match:
  pattern: '\A\[WARNING\]: The requirements file \S+ contains collections which will be ignored'
cause: With `-p` or `role install`, ansible-galaxy installs only the file's roles, so its collections are still missing.
fix:
  - do: 'Install them too:'
    run: 'ansible-galaxy collection install -r requirements.yml'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/galaxy.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: The requirements file
      '/home/ci/project/requirements.yml' contains collections
      which will be ignored. To install these collections run 'ansible-galaxy
      collection install -r' or to install both at the same time run 'ansible-galaxy
      install -r' without a custom install path.
      Skipping install, no requirements found
near_misses:
  - like: galaxy-requirements-not-found
