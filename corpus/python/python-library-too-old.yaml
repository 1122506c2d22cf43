schema: 1
id: python-library-too-old
title: The installed Python library is older than the module needs
confidence: high
match:
  pattern:
    - 'requires (?P<library>[\w.-]+) Python module >= ?(?P<needed>\d[\d.]*) \(installed version'
    - '''(?P<library>[\w.-]+)'' library version should be >= ?(?P<needed>\d[\d.]*\d)'
    - '^(?P<library>[\w.-]+) version >= ?(?P<needed>\d[\d.]*) is required for this module'
    - 'module requires (?P<library>boto3|botocore) >= ?(?P<needed>\d[\d.]*\d)'
    - 'The (?P<library>pipx) tool must be at least at version (?P<needed>\d[\d.]*\d)'
    - 'Insufficient version of (?P<library>pexpect) installed \(\S+\), this module requires pexpect>=(?P<needed>\d[\d.]*\d)'
cause: >-
  The module needs %{library} %{needed} or newer, and the Python that runs it on %{host} has an older
  one, as distribution packages often are.
fix:
  - do: >-
      Upgrade it in that Python, or in a virtualenv that `ansible_python_interpreter` then names:
    run: |
      python3 -m pip install -U '%{library}>=%{needed}'
  - do: Under AWX, put that version in the job's execution environment or virtualenv. Or pin an older release of the collection that accepts the installed version.
references:
  - https://github.com/ansible-collections/community.general/blob/6.6.2/plugins/modules/gitlab_branch.py
examples:
  - source: community.general 6.6.2, plugins/modules/circonus_annotation.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "'requests' library version should be >= 2.0.0, found: 1.2.3."}
  - source: community.general 12.4.0, plugins/modules/gitlab_merge_request.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "community.general.gitlab_merge_request requires python-gitlab Python module >= 2.3.0 (installed version: [2.0.1])."}
  - source: community.aws 10.1.0, plugins/modules/autoscaling_scheduled_action.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "botocore version >= 1.20.24 is required for this module"}
  - source: community.general 12.4.0, plugins/modules/pipx.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The pipx tool must be at least at version 1.7.0"}
  - reported: https://github.com/ansible/awx/issues/4638
    log: |
      "msg": "aws_eks_cluster module requires botocore >= 1.10.32"
  - source: ansible-core 2.14.18, lib/ansible/modules/expect.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Insufficient version of pexpect installed (2.3), this module requires pexpect>=3.3. Error was 'module' object has no attribute 'runu'"}
near_misses:
  - like: python-library-missing
