schema: 1
id: python-apt-missing
title: The interpreter that runs the apt module cannot import python3-apt
confidence: medium
modules: [apt, apt_repository]
match:
  pattern:
    - 'Could not import python modules: apt'
    - 'python3?-apt must be installed and visible(?: from (?P<python>\S*\w))?'
    - 'Could not import the python3?-apt module(?: using (?P<python>\S+))?'
    - 'Failed to auto-install python3?-apt'
    - 'python3?-apt is not installed, and install_python_apt is False'
    - 'Package ''+python3?-apt''+ has no installation candidate'
    - '(?:Unable to locate package|No package matching) ''?python-apt\b'
    - 'Unable to locate package python3-apt\b'
    - 'No module named ''?apt_pkg'
cause: >-
  The apt modules need the python3-apt bindings, which exist only for the distribution's own Python. Most often Ansible
  used another one on %{host}%{?python: (%{python})}: a virtualenv, pyenv, or a /usr/bin/python3 that was switched to another version. Otherwise the
  bindings are not installed.
fix:
  - do: 'Use the distribution''s own Python 3 for this host, and point /usr/bin/python3 back at it if that was changed:'
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: 'Install the bindings:'
    run: sudo apt-get update && sudo apt-get install python3-apt
  - do: If the host is not Debian or Ubuntu, use `ansible.builtin.package` instead of apt.
causes:
  - when: {pattern: 'cnf-update-db|CommandNotFound|command-not-found|bin/(?:add-apt-repository|apt-add-repository|apt-listchanges|unattended-upgrade)'}
    confidence: medium
    title: apt's own Python tools cannot import apt_pkg
    cause: >-
      One of apt's own tools on %{host} runs under /usr/bin/python3, which cannot import `apt_pkg`. Most likely that link was switched to another Python
      version than the one that python3-apt is built for; Ansible's interpreter plays no part.
    fix:
      - do: 'Point /usr/bin/python3 back at the distribution''s own version, and call the other by its full name:'
        run: sudo update-alternatives --config python3
      - do: 'If it was never changed, reinstall the bindings:'
        run: sudo apt-get install --reinstall python3-apt
  - when: {os_family: [redhat, suse, alpine, arch, macos, bsd]}
    confidence: medium
    title: An apt task ran on a system without apt
    cause: The task uses an apt module, and %{host} is not a Debian or Ubuntu system.
    fix:
      - do: Use `ansible.builtin.package`, or skip the task unless `ansible_facts.os_family == 'Debian'`.
  - when: {text: "No package matching 'python-apt'"}
    cause: The task installs `python-apt`, the Python 2 bindings, which the release on %{host} no longer has.
    fix:
      - do: Ask for `python3-apt` instead, in the task or the role's package list, or upgrade the role.
  - when: {pattern: 'Package ''+python-apt''+ has no|Unable to locate package python-apt\b'}
    confidence: medium
    cause: >-
      The release on %{host} no longer has `python-apt`, the Python 2 bindings. The apt module asks for it when it runs under Python 2, and old
      roles install it by name.
    fix:
      - do: 'Use Python 3 for this host, and write `python3-apt` wherever a task names the package:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
  - when: {pattern: 'Package ''+python3-apt''+ has no|Unable to locate package python3-apt\b'}
    confidence: medium
    cause: The apt module needs `python3-apt` and could not install it. Every release has it, so the apt index on %{host} is empty or its sources do not work.
    fix:
      - do: 'Mend what the update complains of, and install it:'
        run: sudo apt-get update && sudo apt-get install python3-apt
  - when: {value: {python: '^/usr/bin/python3$'}}
    confidence: medium
    cause: >-
      /usr/bin/python3 on %{host} cannot import python3-apt. Either that link was switched to another version than the distribution's own, for
      which alone the bindings are built, or they are missing or broken.
    fix:
      - do: 'Point /usr/bin/python3 back at the distribution''s version if it was changed, and install the bindings afresh:'
        run: sudo apt-get update && sudo apt-get install --reinstall python3-apt
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/ansible/ansible/issues/73075
examples:
  - reported: https://github.com/ansible/ansible/issues/73075
    log: |
      Could not import python modules: apt, apt_pkg. Please install python3-apt package.
  - reported: https://github.com/threatstack/threatstack-ansible/issues/87
    log: |
      No package matching 'python-apt' is available
  - reported: https://github.com/BrashEndeavours/hotwax/issues/16
    log: |
      E: Package 'python-apt' has no installation candidate
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      python3-apt must be installed and visible from /opt/venv/bin/python.
  - source: ansible-core 2.20.3, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not import the python3-apt module using /usr/local/bin/python3.12 (3.12.4). Ensure python3-apt package is installed (either manually or via the auto_install_module_deps option) or that you have specified the correct ansible_python_interpreter. (attempted ['/usr/bin/python3', '/usr/bin/python'])."}
  - source: ansible-core 2.20.3, modules/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to auto-install python3-apt. Error was: 'E: Unable to locate package python3-apt'"}
  - source: ansible 2.9.27, modules/packaging/os/apt_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "python3-apt is not installed, and install_python_apt is False"}
  - reported: https://github.com/trailofbits/algo/issues/14754
    log: |
      Traceback (most recent call last):
        File "/usr/lib/cnf-update-db", line 8, in <module>
          from CommandNotFound.db.creator import DbCreator
        File "/usr/lib/python3/dist-packages/CommandNotFound/db/creator.py", line 12, in <module>
          import apt_pkg
      ModuleNotFoundError: No module named 'apt_pkg'
      E: Sub-process returned an error code
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "python3-apt must be installed and visible from /usr/bin/python3."}
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [rocky9]: FAILED! => {"changed": false, "msg": "python3-apt must be installed and visible from /usr/bin/python3."}
near_misses:
  - like: apt-bindings-missing-in-check-mode
  - like: apt-python2-package-gone
