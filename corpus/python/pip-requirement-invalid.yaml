schema: 1
id: pip-requirement-invalid
title: pip cannot parse a requirement
confidence: high
match:
  pattern:
    - 'Invalid requirement: u?\\?["''](?P<requirement>[^\n]{1,80}?)\\?["''](?::|$| \()'
    - 'Invalid requirement: '''''
    - '''version'' argument (?:is ambiguous when installing multiple|conflicts with any version specifier)'
    - version is incompatible with state=latest
cause: >-
  %{?requirement:`%{requirement}` is not}%{!requirement:The task's `name`, `version` and `state` do not make} a
  valid requirement. %{?requirement:Look for `=` in place of `==`, several names in one string, or an empty
  version variable.}%{!requirement:`version` goes only with one name that has no version of its own, and not
  with `state: latest`; an empty name is refused too.}
fix:
  - do: "Give one requirement for each list item, with its version inside it:"
    yaml: |
      name:
        - requests==2.32.3
        - PyYAML>=6
causes:
  - when: {value: {requirement: '^<(?:!DOCTYPE|html|head|\?xml)'}}
    title: The requirements file is a web page
    cause: The requirements file holds `%{requirement}`, so a web page was saved in its place, such as a sign-in page or a repository's view of the file.
    fix:
      - do: Download the file from its raw address, with credentials if it needs them, and replace the saved copy.
  - when: {pattern: 'It looks like a path\. File ''(?P<file>[/.~][^''=<> ]*)'' does not exist'}
    title: The path to install does not exist
    cause: pip was to install from `%{file}`, which does not exist on %{host}.
    fix:
      - do: Check out or copy it to that host in an earlier task, or correct the path.
references:
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/req/constructors.py
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/home/ci/project/v/bin/pip3", "install", "app=1.0"], "msg": "\n:stderr: ERROR: Invalid requirement: 'app=1.0'\nHint: = is not a valid operator. Did you mean == ?\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", ""], "msg": "\n:stderr: ERROR: Invalid requirement: ''\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "version is incompatible with state=latest"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'version' argument is ambiguous when installing multiple package distributions. Please specify version restrictions next to each package in 'name' argument."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/srv/venv/bin/pip3", "install", "--no-index", "/srv/shop/backend"], "msg": "\n:stderr: ERROR: Invalid requirement: '/srv/shop/backend'\nHint: It looks like a path. File '/srv/shop/backend' does not exist.\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": ["/opt/venv/bin/pip3", "install", "--no-index", "-r", "/srv/app/requirements.txt"], "msg": "\n:stderr: ERROR: Invalid requirement: '<!DOCTYPE html>' (from line 1 of /srv/app/requirements.txt)\n"}
near_misses:
  - like: pip-dependency-conflict
