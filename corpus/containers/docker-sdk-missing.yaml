schema: 1
id: docker-sdk-missing
title: The target's Python cannot import the Docker SDK
confidence: high
modules: [docker_container, docker_image, docker_swarm, docker_swarm_service, docker_login]
match:
  pattern:
    - 'Failed to import the required Python library \(Docker SDK for Python'
    - 'Failed to import docker(?: or docker)?-py'
    - 'Docker SDK for Python version is [\d.]+ .{0,120}Minimum version required'
    - 'docker-py version is [\d.]+\. Minimum version required'
    - '.docker-py. doesn.{1,3}t seem to be installed'
values:
  python: {pattern: '\S+ Python (/[^\s)]*[^\s.)])'}
  broken: {pattern: '(cannot import name \S+|No module named [\\"'']*(?:urllib3|six|backports|ssl_match_hostname|websocket|selectors|packaging|distutils)[\w.]*[\\'']*)'}
cause: >-
  The `docker` Python package is not installed for the Python that runs the module on %{host}%{?python:,
  %{python}}. Docker itself does not provide it, and a copy in a virtualenv, on the controller, or in one user's home
  (which root does not see under `become`) does not count.
fix:
  - do: >-
      Install it system-wide on that host first or, if a virtualenv there has it, set `ansible_python_interpreter`
      to that virtualenv's Python:
    yaml: |
      - ansible.builtin.package:
          name: python3-docker
        become: true
  - do: 'Where there is no such package, install it as the user that the task runs as:'
    run: '%{python|python3} -m pip install --upgrade docker'
  - do: >-
      Or upgrade to community.docker 3 or later, whose container, image and network modules need
      only `requests`.
causes:
  - when: {pattern: 'version is (?P<found>\d[\d.]*\d).{0,120}Minimum version required is (?P<wanted>\d[\d.]*\d)'}
    title: The Docker SDK is too old for the task
    cause: The Docker SDK for Python on %{host} is version %{found}, and the task needs %{wanted} or later.
    fix:
      - do: 'Remove `docker-py`, its old name, if that is installed, and upgrade it:'
        run: '%{python|python3} -m pip install --upgrade docker'
  - when: {pattern: 'No module named \\*''six\\*'''}
    title: The Docker SDK lacks six
    cause: The Docker SDK is installed on %{host}, but cannot load without `six`, which its release 5.0.0 imports and does not install.
    fix:
      - do: 'Install that for the same Python:'
        run: '%{python|python3} -m pip install six'
  - when: {value: {python: '^/(?:System/Library|Library/Developer|Applications/Xcode)'}}
    cause: >-
      The module ran under macOS's own Python, %{python}, which has no Docker SDK. That is not the Python of Homebrew
      or of a virtualenv, which `pip` installs into.
    fix:
      - do: 'Use the Python that has it. For a task on the controller that is usually Ansible''s own:'
        yaml: |
          ansible_python_interpreter: "{{ ansible_playbook_python }}"
      - do: If that one lacks it too, run `pip install docker` with it.
  - when: {value: {python: '/python(?:2[\d.]*)?$'}, pattern: 'Python /usr/bin/python(?:2[\d.]*)?\b'}
    # Only Python 3 quotes the name.
    unless: {pattern: '(?:No module named|cannot import name) \\*'''}
    confidence: medium
    cause: >-
      The module ran under %{python} on %{host}, most likely Python 2, which cannot import the `docker`
      package%{?broken: (%{broken})}. A copy installed with pip3 is not seen there, and releases from 5.0 do not
      work on Python 2.
    fix:
      - do: 'Install `python3-docker`, or `docker` with pip3, and use Python 3 for this host:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: 'To stay on Python 2:'
        run: '%{python} -m pip install ''docker<5'' ''websocket-client<1'''
  - when: {value: {python: '^/(?:home|Users|opt|root|usr/local)/|env'}}
    confidence: medium
    cause: >-
      The module ran under %{python} on %{host}, which cannot import the `docker` package%{?broken: (%{broken})}.
      That Python does not see the system's packages or another environment's.
    fix:
      - do: 'Install it for that Python:'
        run: '%{python} -m pip install --upgrade docker requests'
      - do: Or set `ansible_python_interpreter` to the Python that has it.
  - when: {value: {broken: .}}
    confidence: medium
    cause: >-
      The Docker SDK is installed on %{host}, but does not load%{?python: under %{python}}: %{broken}. It and its
      dependencies are versions that do not fit each other or this Python, as when pip's and the distribution's are mixed.
    fix:
      - do: 'Upgrade them together, or remove pip''s copies and keep only `python3-docker`:'
        run: '%{python|python3} -m pip install --upgrade docker requests urllib3'
references:
  - https://github.com/ansible-collections/community.docker/blob/3.4.7/plugins/module_utils/common.py
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/CHANGELOG.rst
examples:
  - reported: https://github.com/ansible/ansible/issues/20492
    log: |
      FAILED! => {"changed": false, "failed": true, "msg": "Failed to import docker-py - No module named docker. Try `pip install docker-py`"}
  - reported: https://github.com/ansible/ansible/issues/62759
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on web1's Python /usr/bin/python. Please read module documentation and install in the appropriate location, for example via `pip install docker` or `pip install docker-py` (Python 2.6). The error was: cannot import name UnrewindableBodyError"}
  - source: ansible 2.9.27, lib/ansible/module_utils/docker/common.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error: Docker SDK for Python version is 1.7.2 (host1's Python /usr/bin/python). Minimum version required is 1.8.0."}
  - source: ansible 2.4.6, lib/ansible/module_utils/docker_common.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error: docker-py version is 1.5.0. Minimum version required is 1.7.0."}
  - source: ansible 2.4.6, lib/ansible/modules/cloud/docker/_docker.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "`docker-py` doesn't seem to be installed, but is required for the Ansible Docker module."}
  - reported: https://github.com/ansible-collections/community.docker/issues/57
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on host1's Python /usr/bin/python. Please read the module documentation and install it in the appropriate location. The error was: No module named 'docker'"}
  - reported: https://github.com/ansible-collections/community.general/issues/534
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on host1's Python /System/Library/Frameworks/Python.framework/Versions/2.7/Resources/Python.app/Contents/MacOS/Python. Please read the module documentation and install it in the appropriate location."}
  - source: ansible 2.9.27, lib/ansible/module_utils/docker/common.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on host1's Python /opt/venv/bin/python3. Please read the module documentation and install it in the appropriate location. The error was: No module named 'docker'"}
  - source: ansible 2.9.27, lib/ansible/module_utils/docker/common.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on host1's Python /usr/bin/python3. The error was: No module named 'distutils'"}
  - reported: https://github.com/geerlingguy/drupal-container/issues/33
    log: |
      TASK [Build the x86 Docker image from the main Dockerfile.] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (Docker SDK for Python: docker (Python >= 2.7) or docker-py (Python 2.6)) on fv-az190-719's Python /opt/hostedtoolcache/Python/3.9.5/x64/bin/python. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter, for example via `pip install docker` or `pip install docker-py` (Python 2.6). The error was: No module named 'six'"}
near_misses:
  - like: docker-sdk-installed-twice
  - like: docker-api-version-mismatch
