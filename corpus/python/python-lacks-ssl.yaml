schema: 1
id: python-lacks-ssl
title: The host's Python has no ssl module
modules: [get_url, uri]
match:
  pattern: 'SSL validation is not available in your version of python'
cause: >-
  The Python that runs modules on %{host} cannot import `ssl`. It was built without OpenSSL's headers, or is older than
  2.6.
fix:
  - do: >-
      Point `ansible_python_interpreter` at the system's Python, or install OpenSSL's development package and build this
      one again.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/urls.py
examples:
  - source: ansible-core 2.14.18, lib/ansible/module_utils/urls.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "SSL validation is not available in your version of python. You can use validate_certs=False, however this is unsafe and not recommended"}
near_misses:
  - like: tls-python-lacks-sni
