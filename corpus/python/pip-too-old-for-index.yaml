schema: 1
id: pip-too-old-for-index
title: This pip or easy_install is too old to talk to the package index
match:
  pattern:
    - '(?:problem confirming the ssl certificate|Download error on \S+).{0,300}TLSV1_ALERT_PROTOCOL_VERSION\] tlsv1 alert protocol version'
    - 'Couldn''t find index page for ''[\w.-]+'' \(maybe misspelled\?\)'
    - 'Cannot fetch index base URL https?://pypi\.python\.org'
cause: >-
  The installer could not read the index, so "not found" says nothing about the package. PyPI demands
  HTTPS with TLS 1.2 and SNI, which easy_install and the pip and Python of old systems do not speak;
  less often, the host has no route out.
fix:
  - do: "Install pip from the distribution, not with easy_install, and set `executable: pip3`:"
    yaml: |
      - ansible.builtin.package: {name: python3-pip}
        become: true
  - do: >-
      If the system has only an old Python, use its own packages or install a newer Python. If it is
      current, check DNS and the proxy from the target.
references:
  - https://github.com/ansible/ansible/issues/39120
examples:
  - reported: https://github.com/ansible/ansible/issues/39120
    log: |
      Could not fetch URL https://pypi.python.org/simple/ansible/: There was a problem confirming the ssl certificate: [SSL: TLSV1_ALERT_PROTOCOL_VERSION] tlsv1 alert protocol version (_ssl.c:590) - skipping
      Could not find a version that satisfies the requirement ansible (from versions: )
      No matching distribution found for ansible
  - reported: https://github.com/bmacauley/ansible-playbook-mac-dev/issues/22
    log: |
      Couldn't find index page for 'pip' (maybe misspelled?)
      Scanning index of all packages (this may take a while)
  - source: pip 1.5.6, pip/index.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/pip install requests", "msg": "stdout: Downloading/unpacking requests\n  Cannot fetch index base URL https://pypi.python.org/simple/\n"}
near_misses:
  - like: pip-index-certificate-not-trusted
