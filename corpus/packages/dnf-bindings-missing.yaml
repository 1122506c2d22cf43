schema: 1
id: dnf-bindings-missing
title: The interpreter that runs the dnf module cannot import dnf
confidence: medium
modules: [dnf, package]
match:
  pattern:
    - 'Could not import the dnf python module(?: using (?P<python>\S+))?'
    - 'No such file or directory: b?''dnf'''
    - 'python[23]?-dnf`? is not installed, but it is required'
cause: >-
  The dnf bindings exist only for the distribution's own Python, and Ansible found none on %{host}%{?python:
  from %{python}}. Most often this is EL8 with ansible-core 2.17 or later, which cannot use its Python 3.6, or
  EL7, which has no dnf. Otherwise `python3-dnf` is missing, or the host is not a dnf system.
fix:
  - do: >-
      For EL8, EL7 or Amazon Linux 2 hosts, run ansible-core 2.16, and use the yum module on the
      last two.
  - do: 'Elsewhere install `python3-dnf`, and use the system interpreter, not a virtualenv:'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: On Debian or Ubuntu, use `ansible.builtin.apt` or `ansible.builtin.package`.
causes:
  - when: {text: has to be run with superuser privileges}
    confidence: medium
    cause: The task is not root on %{host}, and runs with %{python|a Python} that has no dnf bindings, so the module could not install them either.
    fix:
      - do: 'Run it with `become: true` and the system''s Python (`/usr/libexec/platform-python` on EL8). In a container without root, install the packages when the image is built.'
  # Python's version string names the compiler, and so the release.
  - when: [{pattern: 'Red Hat [47]\.\d'}, {pattern: 'No such file or directory: b?.dnf'}]
    unless: {os_family: debian}
    confidence: medium
    cause: The task uses the dnf module, and %{host} has no dnf. Most likely it is EL7 or Amazon Linux 2, which use yum.
    fix:
      - do: Use `ansible.builtin.package` or `ansible.builtin.yum`, with ansible-core 2.16 or older; 2.17 removed the yum backend.
      - do: If the task was meant for another machine or a container, name that in the play's `hosts`; it ran on the controller.
        when: {machine: controller}
  - when: {pattern: '\(3\.(?:[7-9]|1\d)\.\d+ .{0,80}Red Hat 8\.\d'}
    confidence: medium
    cause: >-
      %{host} is EL8, whose dnf bindings exist only for its own Python 3.6, and Ansible used %{python|a newer one}. ansible-core 2.17 and later
      cannot run on 3.6.
    fix:
      - do: 'Run ansible-core 2.16 for EL8 hosts, with the system interpreter:'
        yaml: |
          ansible_python_interpreter: /usr/libexec/platform-python
      - do: 'To stay on a newer ansible-core, install packages with `ansible.builtin.command: dnf install -y NAME`.'
  - when: [{os_family: [debian, suse, alpine, arch, macos]}, {pattern: '\[(?:GCC [\d.]+(?: \d+)?\]|Clang )'}]
    confidence: medium
    title: A dnf task ran on a system without dnf
    cause: The task uses the dnf or yum module, and %{host} is most likely not a Red Hat system.
    fix:
      - do: Use `ansible.builtin.package`, or skip the task unless `ansible_facts.os_family == 'RedHat'`.
      - do: 'If it is one, the task ran in a Python of your own: set `ansible_python_interpreter: /usr/bin/python3`.'
  - when: {value: {python: 'env[^/]*/|/pipx/|conda|^/(?:home|root|opt)/'}}
    unless: {os_family: [debian, suse, alpine, arch, macos]}
    confidence: medium
    cause: The module ran with %{python}, which is not the system's own Python on %{host} and cannot see the dnf bindings.
    fix:
      - do: 'Use the system''s (`/usr/libexec/platform-python` on EL8, with ansible-core 2.16). If the host is not a Red Hat system, use `ansible.builtin.package`:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
  - when: {machine: controller, value: {python: '^$'}, text: Could not import the dnf}
    confidence: medium
    cause: On localhost the module runs with Ansible's own Python, most likely a virtualenv, which cannot see the system's dnf bindings.
    fix:
      - do: 'Install `python3-dnf` if it is missing, and use the system''s Python:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dnf.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not import the dnf python module using /usr/bin/python3 (3.11.2 (main, Apr 28 2025, 14:11:48) [GCC 12.2.0]). Please install `python3-dnf` or `python2-dnf` package or ensure you have specified the correct ansible_python_interpreter. (attempted ['/usr/libexec/platform-python', '/usr/bin/python3', '/usr/bin/python2', '/usr/bin/python'])", "results": []}
  - reported: https://github.com/ansible/ansible/issues/74948
    log: |
      [Errno 2] No such file or directory: b'dnf': b'dnf'
  - source: ansible 2.9.27, modules/packaging/os/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "`python3-dnf` is not installed, but it is requiredfor the Ansible dnf module."}
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not import the dnf python module using /usr/bin/python (2.7.5 (default, Nov 14 2023, 16:14:06) [GCC 4.8.5 20150623 (Red Hat 4.8.5-44)])."}
  - reported: https://github.com/adoptium/infrastructure/pull/4182
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not import the dnf python module using /usr/bin/python3.9 (3.9.20 (main, Aug 23 2025, 13:51:39) [GCC 8.5.0 20210514 (Red Hat 8.5.0-28)])."}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [ubuntu22]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: b'dnf'"}
  - reported: https://github.com/operator-framework/operator-sdk/issues/5498
    log: |
      TASK [Packages] ***
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "dnf install -y python3-dnf", "msg": "Could not import the dnf python module using /usr/bin/python3.8 (3.8.8 (default, Aug 11 2021, 06:52:42) [GCC 8.5.0 20210514 (Red Hat 8.5.0-3)]). Please install `python3-dnf` package or ensure you have specified the correct ansible_python_interpreter.", "rc": 1, "results": [], "stderr": "Error: This command has to be run with superuser privileges (under the root user on most systems).\n", "stderr_lines": ["Error: This command has to be run with superuser privileges (under the root user on most systems)."], "stdout": "Not root, Subscription Management repositories not updated\n", ...
  - source: ansible-core 2.14.18, modules/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not import the dnf python module using /opt/venv/bin/python3 (3.11.7). Please install `python3-dnf` or `python2-dnf` package or ensure you have specified the correct ansible_python_interpreter."}
  - source: ansible 2.9.27, modules/packaging/os/dnf.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not import the dnf python module. Please install `python3-dnf` package.", "results": []}
near_misses:
  - like: libdnf5-bindings-missing
  - like: apt-module-on-other-system
