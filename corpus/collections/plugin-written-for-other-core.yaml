schema: 1
id: plugin-written-for-other-core
title: A plugin or module imports a part of Ansible that this version lacks
level: family
match:
  pattern:
    - 'cannot import name ''\w+'' from ''(?P<needs>ansible\.[\w.]+)'''
    - 'No module named ''?(?P<needs>ansible\.[\w.]*\w)'
    - 'module ''(?P<needs>ansible\.[\w.]+)'' has no attribute ''\w+'''
unless:
  # A file in a plugin folder lacks the plugin's class.
  - pattern: 'Unexpected Exception.*module ''ansible\.plugins\.\w+\.\w+'' has no attribute .(?-i:[A-Z][a-z]+Module)\b'
cause: >-
  Some code imports from `%{needs}` something that the installed ansible-core does not provide. Most likely
  a collection, custom plugin or tool such as ansible-lint or Molecule was written for another version of
  Ansible.
fix:
  - do: >-
      Find the importing file in the `-vvv` traceback, and upgrade the collection, role or tool that
      it belongs to. If that is already new, upgrade ansible-core; if it is abandoned, pin the older
      core.
  - do: "If the file is Ansible's own, remove every copy and install one:"
    run: python3 -m pip uninstall -y ansible ansible-base ansible-core && python3 -m pip install ansible
  - do: >-
      A module may import only from `ansible.module_utils`; nothing else of Ansible is sent to the
      target.
causes:
  - when: {value: {needs: '^ansible\.module_utils(?:\.basic)?$'}, pattern: 'No module named(?s:.*)(?:AnsiballZ_|ansible_module_)|(?:AnsiballZ_|ansible_module_)(?s:.*)No module named'}
    title: The bundle sent to the target lacks module_utils
    confidence: medium
    cause: >-
      The module could not import `%{needs}`, which Ansible packs into every module that it sends. That
      bundle was built incomplete on the controller, or something named `ansible` on the target hides it;
      nothing needs installing there.
    fix:
      - do: >-
          Run again. If it comes and goes, keep Ansible and `~/.ansible/tmp` on a local Linux file system,
          not on a Windows or shared drive.
      - do: >-
          If it stays, reinstall Ansible on the controller, and remove any `ansible.py` or stale Ansible
          from the target's Python path:
        run: python3 -m pip install --force-reinstall ansible-core
  - when: {pattern: 'File "(?P<launcher>\S*/bin/ansible(?:-playbook|-galaxy|-vault|-config|-inventory)?)", line \d+, in <module>\nfrom ansible\.\S+ import .*\n(?:\^+\n)?(?:Import|ModuleNotFound)Error'}
    confidence: medium
    title: Two installations of Ansible are mixed
    cause: >-
      `%{launcher}` belongs to one version of Ansible, and Python loads `%{needs}` from another. Two are installed, most
      often the distribution's and pip's.
    fix:
      - do: 'Remove both, with the package manager and with pip, and install one:'
        run: python3 -m pip uninstall -y ansible ansible-base ansible-core && pipx install --include-deps ansible
  - when: {text: 'Unexpected Exception', value: {needs: '^ansible\.(?:galaxy|cli|config|release)\b'}}
    confidence: medium
    title: Two installations of Ansible are mixed
    cause: >-
      Ansible's own code does not find what it imports from `%{needs}`, so its files come from two versions. That
      happens when pip upgrades `ansible` 2.9 or `ansible-base` to ansible-core in place.
    fix:
      - do: 'Remove any copy of the distribution''s with its package manager, and reinstall pip''s:'
        run: 'python3 -m pip uninstall -y ansible ansible-base ansible-core && python3 -m pip install ansible'
references:
  - https://github.com/ansible/ansible/issues/85702
  - https://github.com/O-X-L/ansible-opnsense/issues/269
  - https://github.com/ansible/ansible/issues/73831
examples:
  - reported: https://github.com/ansible/ansible/issues/85702
    log: |
      ModuleNotFoundError: No module named 'ansible.module_utils.common.sentinel'
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/291
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Shared connection to 192.0.2.55 closed.\r\n", "module_stdout": "Traceback (most recent call last):\r\n  File \"/home/vagrant/.ansible/tmp/ansible-tmp-1/AnsiballZ_yum.py\", line 39, in invoke_module\r\n    from ansible.module_utils import basic\r\nImportError: No module named ansible.module_utils\r\n", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/rishavnandi/ansible_homelab/issues/5
    log: |
      Traceback (most recent call last):
        File "/usr/bin/ansible-playbook", line 66, in <module>
          from ansible.utils.display import Display, initialize_locale
      ImportError: cannot import name 'initialize_locale' from 'ansible.utils.display' (/home/user/.local/lib/python3.10/site-packages/ansible/utils/display.py)
  - recorded: ansible-core 2.14.18
    log: |
      TASK [old] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: module 'ansible.constants' has no attribute 'DEFAULT_SUDO_FLAGS'
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution: module 'ansible.constants' has no attribute 'DEFAULT_SUDO_FLAGS'", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: module 'ansible.plugins.strategy.fast' has no attribute 'StrategyModule'
  - like: collection-dependency-mismatch
