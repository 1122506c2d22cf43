schema: 1
id: selinux-bindings-missing
title: The target's Python has no SELinux bindings
confidence: high
match:
  pattern:
    - 'target uses selinux but python bindings'
    - 'Failed to import the required Python library \((?:libselinux|libsemanage|policycoreutils|seobject)'
    - '(?:requires|required:?) (?:libselinux|libsemanage|policycoreutils)-python'
    - '(?:libselinux|policycoreutils)-python required for this module'
    - 'No module named ''?(?:selinux|seobject|semanage)\b'
    - 'module ''selinux'' has no attribute ''is_selinux_enabled'''
    - Failed to detect selinux python bindings
cause: >-
  The task needs the SELinux bindings, and the Python that runs it on %{host} cannot import them. They
  come only as system packages for the system Python, so a virtualenv or a second Python does not
  see them.
fix:
  - do: >-
      Install them first (on RHEL 7: libselinux-python and policycoreutils-python; on Debian and
      Ubuntu: policycoreutils-python-utils). Skip the task on hosts without SELinux:
    yaml: |
      - ansible.builtin.package:
          name: [python3-libselinux, python3-libsemanage, python3-policycoreutils]
        become: true
  - do: >-
      Set `ansible_python_interpreter` to the system Python, or create the virtualenv with
      `--system-site-packages`.
  - do: From ansible-core 2.11, file, copy and template no longer need the bindings.
causes:
  - when: {text: Failed to detect selinux python bindings}
    title: pip's selinux package finds no system bindings
    cause: >-
      The `selinux` package from pip is only a pointer to the system's bindings, and it found none for this version of Python.
    fix:
      - do: >-
          Remove it from that environment and its requirements; ansible-core does without it from 2.11:
        run: python3 -m pip uninstall selinux
      - do: If something needs it, install `python3-libselinux` and build the virtualenv from the system's own Python.
  - when: {text: target uses selinux but python bindings, value: {delegate: '^(?:localhost|127\.0\.0\.1)$'}}
    confidence: medium
    title: The controller's Python lacks the SELinux bindings
    cause: >-
      The task is delegated to the controller, which has SELinux on, and the Python that runs Ansible cannot import the bindings. They
      come only as a system package, so most likely that Python is a virtualenv, which does not see them.
    fix:
      - do: Install `python3-libselinux` on the controller, and create any virtualenv with `--system-site-packages`.
      - do: Or upgrade to ansible-core 2.11 or later, where file, copy and template need no bindings.
  - when: {pattern: '''s Python (?P<python>/\S*(?:python3\.(?:[78]|1[01])|env[^/\s]*/\S*python[\d.]*?))\.? '}
    unless: {os_family: debian} # there these are the system's own
    confidence: medium
    title: The module ran with another Python than the system's
    cause: The module ran with %{python} on %{host}, and the SELinux bindings exist only for the system's own Python.
    fix:
      - do: 'Use that one (`/usr/libexec/platform-python` on EL8, with ansible-core 2.16 or older):'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: If it is the system's own, install `python3-libselinux`, `python3-libsemanage` and `python3-policycoreutils`.
references:
  - https://github.com/ansible/ansible/blob/v2.9.27/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/compat/selinux.py
examples:
  - source: ansible 2.9.27, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Aborting, target uses selinux but python bindings (libselinux-python) aren't installed!"}
  - source: ansible.posix 2.1.0, plugins/modules/selinux.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (libselinux-python) on web1's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location."}
  - source: ansible 2.4.6, lib/ansible/modules/system/seport.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "This module requires policycoreutils-python"}
  - source: ansible 2.4.6, lib/ansible/modules/system/selinux.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "libselinux-python required for this module"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/srv/venv/bin/python", "-c", "import selinux"], "delta": "0:00:00.212088", "end": "2026-12-31 00:37:02.441879", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:37:02.229791", "stderr": "Traceback (most recent call last):\n  File \"<string>\", line 1, in <module>\nModuleNotFoundError: No module named 'selinux'", "stderr_lines": ["Traceback (most recent call last):", "  File \"<string>\", line 1, in <module>", "ModuleNotFoundError: No module named 'selinux'"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/redhat-openstack/infrared/commit/70029fb273e26a0a2aec271d34edf35f195e0490
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: module 'selinux' has no attribute 'is_selinux_enabled'
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution."}
  - reported: https://github.com/ansible/ansible-zuul-jobs/commit/9d5c691463827af952a4c0b22c78828eae1585c5
    log: |
      ERROR! Unexpected Exception, this is probably a bug: Failed to detect selinux python bindings
  - reported: https://github.com/NVIDIA/deepops/issues/731
    log: |
      fatal: [gpu3.local -> localhost]: FAILED! => changed=false
        checksum: 72c3589e31face13aceaad08bdce182597d94265
        msg: Aborting, target uses selinux but python bindings (libselinux-python) aren't installed!
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (libselinux-python) on web1's Python /usr/bin/python3.8. Please read the module documentation and install it in the appropriate location."}
near_misses:
  - like: python-library-missing
