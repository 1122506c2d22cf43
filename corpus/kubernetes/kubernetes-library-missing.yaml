schema: 1
id: kubernetes-library-missing
title: The Python that runs the k8s module lacks a Kubernetes library
confidence: high
modules: [k8s, k8s_info, k8s_exec, k8s_scale]
match:
  pattern:
    - 'Failed to import the required Python library \((?P<library>(?:kubernetes|openshift)[\w-]*)'
    - 'This module requires the (?P<library>OpenShift) Python client'
    - '(?P<library>kubernetes-validate) python library is required'
    - '(?P<library>openshift|kubernetes) ?>= ?[\d.]+ is required'
values:
  python: {pattern: 'on \S+ Python (/\S*[^\s.])'}
  package:
    of: library
    table:
      kubernetes: kubernetes
      openshift: openshift
      kubernetes-validate: kubernetes-validate
    default: kubernetes
cause: >-
  The module needs the `%{package}` Python package where it runs, on %{host}%{?python: under
  %{python}}. It is missing, too old, or installed for another interpreter or only on the
  controller.
fix:
  - do: 'Install it for that interpreter, or into the execution environment''s image:'
    run: '%{python|python3} -m pip install --upgrade %{package}'
  - do: 'If it is in the controller''s virtualenv, run the task there:'
    yaml: |
      delegate_to: localhost
      vars:
        ansible_python_interpreter: "{{ ansible_playbook_python }}"
  - do: >-
      kubernetes.core 2 and later needs `kubernetes`; only older modules need `openshift`, and only
      the `validate` option needs `kubernetes-validate`.
causes:
  - when: {value: {python: '^/usr/bin/python(?:2[\d.]*)?$'}}
    confidence: medium
    unless: {pattern: 'No module named \\*'''}
    cause: >-
      The module ran on %{host} under %{python}, most likely Python 2, which lacks the `%{package}` package. A copy
      installed with pip3, or on the controller, is not seen there.
    fix:
      - do: 'Run `pip3 install %{package}` on that host, and have Ansible use Python 3 there:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: 'If the controller has it, run the task there with `delegate_to: localhost`.'
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/core.py
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/runner.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (kubernetes) on runner's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter"}
  - source: ansible 2.4.6, lib/ansible/module_utils/k8s_common.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "This module requires the OpenShift Python client. Try `pip install openshift`"}
  - source: kubernetes.core 2.4.0, plugins/module_utils/common.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "kubernetes-validate python library is required to validate resources"}
  - source: kubernetes.core 2.4.0, plugins/module_utils/common.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "kubernetes >= 12.0.0 is required"}
  - reported: https://github.com/geerlingguy/raspberry-pi-dramble/issues/195
    log: |
      fatal: [host1]: FAILED! => {"error": "No module named kubernetes", "msg": "Failed to import the required Python library (openshift) on host1's Python /usr/bin/python. Please read module documentation and install in the appropriate location."}
  - source: kubernetes.core 2.4.0, plugins/module_utils/common.py
    log: |
      fatal: [host1]: FAILED! => {"error": "No module named 'kubernetes'", "msg": "Failed to import the required Python library (kubernetes) on host1's Python /usr/bin/python."}
near_misses:
  - like: psycopg2-missing
