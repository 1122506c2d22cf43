schema: 1
id: ansible-install-broken
title: Ansible's installation is incomplete or mixed with another
match:
  pattern:
    - 'No module named ''?ansible(?:\.(?:cli|constants|playbook)[\w.]*)?(?:''|$)'
    - 'cannot import name ''?(?:AnsibleCollectionLoader|AnsibleCollectionConfig|AnsibleCollectionRef)'
    - 'cannot import name ''main'' from ''ansible\.cli'
    - 'DistributionNotFound: (?:The '')?ansible'
    - 'bin/ansible[\w-]*: \S+: bad interpreter'
    - 'The requested action was not found in configured module paths'
    - 'Upgrading directly from ansible-2\.9 or less'
    - 'Cannot install ansible-(?:base|core) with a pre-existing ansible'
    - 'cannot import name ''?(?:CLI|context)''? from ''ansible(?:\.cli)?'''
    - 'module ''ansible\.constants'' has no attribute ''CONTROLLER_PYTHON_WARNING'''
    - 'No package metadata was found for ansible'
    - 'from ansible import context\nImportError: cannot import name'
    - 'cannot import name ''?(?:to_bytes|(?:shell|action|connection|module|module_utils|lookup|filter|cache)_loader)''?$'
cause: >-
  The `ansible` command and the Python package behind it do not belong together. Most often two installs share
  files: apt and pip, or 2.9 upgraded in place to 2.10 or later. Otherwise a task replaced Ansible in mid-run,
  or the Python that it was installed for is gone.
fix:
  - do: "Find every copy:"
    run: type -a ansible; python3 -m pip list | grep -i ansible
  - do: >-
      Remove them all (`ansible`, `ansible-base` and `ansible-core`, from pip and from the system),
      then install one, and run `hash -r`:
    run: pipx install --include-deps ansible
causes:
  - when: {pattern: 'File "(?P<launcher>\S*/\.local/bin/ansible[\w-]*)"[\s\S]*No module named ''ansible''$'}
    confidence: medium
    cause: >-
      `%{launcher}` is a per-user pip install, and Python does not find its package in this run. Such a package
      is seen only with the same `HOME` and Python version, and a service or an upgrade changes those.
    fix:
      - do: 'Reinstall it in a virtualenv, which depends on neither:'
        run: pipx install --force --include-deps ansible
      - do: Or give the service that user's `HOME`, or put the package's folder on `PYTHONPATH`.
  - when: {text: bad interpreter}
    cause: >-
      The Python that Ansible was installed for is gone, after an upgrade or because its virtualenv was
      moved.
    fix:
      - do: 'Install Ansible again, then run `hash -r`:'
        run: pipx install --force --include-deps ansible
  - when: {pattern: 'File "(?P<launcher>\S*/bin/ansible[\w-]*)"[\s\S]*No module named ''?ansible(?:''|$)'}
    confidence: medium
    cause: >-
      The Python that `%{launcher}` starts has no `ansible` package. Ansible was installed for another Python or user, as when
      `python3` has since been switched or upgraded, or a virtualenv comes first on the PATH.
    fix:
      - do: 'Remove the old copy, install one with a Python of its own, and run `hash -r`:'
        run: pipx install --force --include-deps ansible
      - do: Or run it with the Python that it was installed for; the script's first line shows which one it asks for.
references:
  - https://github.com/ansible/ansible/issues/77738
  - https://github.com/sassoftware/viya4-deployment/issues/284
  - https://github.com/ansible/ansible/issues/33949
examples:
  - reported: https://github.com/ansible/ansible/issues/77738
    log: |
      ERROR! Unexpected Exception, this is probably a bug: cannot import name AnsibleCollectionLoader
  - reported: https://github.com/ansible/ansible/issues/33949
    log: |
      ModuleNotFoundError: No module named 'ansible'
  - reported: https://github.com/openshift/openshift-ansible/issues/3690
    log: |
      ERROR! The requested action was not found in configured module paths. Additionally, core modules are missing. If this is a checkout, run 'git submodule update --init --recursive' to correct this problem.
  - reported: https://github.com/ansible/ansible/issues/76416
    log: |
      ERROR! Unexpected Exception, this is probably a bug: module 'ansible.constants' has no attribute 'CONTROLLER_PYTHON_WARNING'
  - reported: https://github.com/Screenly/Anthias/issues/924
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ImportError: cannot import name shell_loader
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - source: ansible-base 2.10.17, setup.py
    log: |
      Cannot install ansible-base with a pre-existing ansible==2.9.27
      installation.
  - reported: https://github.com/ansible/ansible/issues/15565
    log: |
      pkg_resources.DistributionNotFound: The 'ansible==2.1.0' distribution was not found and is required by the application
  - reported: https://github.com/sassoftware/viya4-deployment/issues/284
    log: |
      ImportError: cannot import name 'main' from 'ansible.cli.playbook' (/home/user/.local/lib/python3.10/site-packages/ansible/cli/playbook.py)
  - reported: https://github.com/ezaquarii/vpn-at-home/issues/70
    log: |
      Traceback (most recent call last):
      File "/usr/bin/ansible-playbook", line 34, in <module>
      from ansible import context
      ModuleNotFoundError: No module named 'ansible'
  - source: Python 3.11, importlib/metadata/__init__.py
    log: |
      importlib.metadata.PackageNotFoundError: No package metadata was found for ansible-core
  - source: bash 5.2
    log: |
      bash: /usr/local/bin/ansible-playbook: /usr/bin/python2: bad interpreter: No such file or directory
  - reported: https://github.com/semaphoreui/semaphore/issues/2021
    log: |
      Traceback (most recent call last):
        File "/home/semaphore/.local/bin/ansible-playbook", line 5, in
          from ansible.cli.playbook import main
      ModuleNotFoundError: No module named 'ansible'
      Running playbook failed: exit status 1
  - reported: https://github.com/roots/trellis/commit/550454d5ca18328c7b624a7e409a19115cdbccf5
    log: |
      Upgrading directly from ansible-2.9 or less to ansible-2.10 or greater with pip is
  - source: Python 3.11
    log: |
      ImportError: cannot import name 'CLI' from 'ansible.cli'
  - source: Python 2.7.18
    log: |
      from ansible import context
      ImportError: cannot import name context
near_misses:
  - like: plugin-written-for-other-core
