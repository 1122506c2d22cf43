schema: 1
id: inventory-script-failed
title: The inventory script failed or printed something other than JSON
level: family
confidence: medium
match:
  pattern:
    - 'Inventory script \([^)]*\) had an execution'
    - 'Inventory script returned non-\s?zero exit code'
    - 'failed to parse executable inventory script results'
    - 'Inventory script result could not be parsed as JSON'
    - 'You defined a group ''[^'']+'' with bad data'
    - 'with ''script'' plugin: Value contains'
    - 'with ''?script''? plugin: Invalid empty host name'
values:
  file: {pattern: 'Unable to parse (\S+) as an inventory source'}
  said: {pattern: '\b([A-Z]\w+(?:Error|Exception): [^\n]{1,160}?)(?: ?\[WARNING|$)'}
  printed: {pattern: '(parse executable inventory script results|parsed as JSON|with bad data|Value contains)'}
  library: {pattern: 'No module named ''?(\w+)'}
  pip:
    of: library
    table: {yaml: PyYAML, dateutil: python-dateutil, pyVmomi: pyvmomi, pyVim: pyvmomi, openstack: openstacksdk, libcloud: apache-libcloud,
      boto: boto, boto3: boto3, requests: requests, six: six, jinja2: Jinja2, ansible: ansible-core}
cause: >-
  The inventory script%{?file: `%{file}`} ran but gave no usable host list%{?said:: "%{said}"}.%{?printed:
  It prints other text, or JSON of the wrong shape.}%{!printed:%{!said: Most often it lacks a Python library
  or credentials in this environment.}} The INI reader's complaint does not matter.
fix:
  - do: 'Run it as Ansible does, and fix the error that it shows:'
    run: '%{file|./SCRIPT} --list'
  - do: >-
      Its `#!` line chooses the Python, which may not be Ansible's. Old scripts such as ec2.py have
      been replaced by inventory plugins.
causes:
  - when: [{value: {library: '^(?-i:ConfigParser|urllib2|urlparse|httplib|StringIO|commands)$'}}, {text: Missing parentheses in call to}]
    title: The inventory script was written for Python 2
    cause: >-
      The inventory script%{?file: `%{file}`} is Python 2 code and ran on Python 3, so there are no hosts.
    fix:
      - do: Replace it with its current version, or with the inventory plugin for that service.
  - when: {value: {library: .}}
    unless: {pattern: 'No module named ''?\w+\.\w'} # the library is there, in a version without that part
    title: The inventory script lacks a Python library
    cause: >-
      The inventory script%{?file: `%{file}`} imports `%{library}`, which the Python on its `#!` line does not have, so there are no hosts. The
      INI reader's complaint does not matter.
    fix:
      - do: 'Install the library for that Python, which may not be Ansible''s, or point the `#!` line at one that has it:'
        run: PYTHON -m pip install %{pip|PACKAGE}
  - when: {pattern: 'Invalid empty host name'}
    title: The inventory script lists a host without a name
    cause: >-
      The inventory script%{?file: `%{file}`} lists a host whose name is empty or null, so Ansible rejected its whole
      output. The INI reader's complaint does not matter.
    fix:
      - do: 'Find the record without a name, and correct it or make the script skip it:'
        run: '%{file|./SCRIPT} --list'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/inventory/script.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/hosts.py with script plugin:
      Inventory script (/home/ci/project/hosts.py) had an execution error: Traceback
      (most recent call last):   File "/home/ci/project/hosts.py", line 3, in
      <module>     os.environ["API_TOKEN"]     ~~~~~~~~~~^^^^^^^^^^^^^   File
      "<frozen os>", line 679, in __getitem__ KeyError: 'API_TOKEN'
      [WARNING]:  * Failed to parse /home/ci/project/hosts.py with ini plugin:
      /home/ci/project/hosts.py:2: Expected key=value host variable assignment, got:
      os
      [WARNING]: Unable to parse /home/ci/project/hosts.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'script' plugin: Inventory script returned non-zero exit code 1.

      Failed to parse inventory with 'script' plugin.

      <<< caused by >>>

      Inventory script returned non-zero exit code 1.
      Origin: <inventory plugin 'script' with source '/home/ci/project/hosts.py'>

      Standard error from inventory script:
      Traceback (most recent call last):
        File "/home/ci/project/hosts.py", line 3, in <module>
          os.environ["API_TOKEN"]
          ~~~~~~~~~~^^^^^^^^^^^^^
        File "<frozen os>", line 679, in __getitem__
      KeyError: 'API_TOKEN'

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Expected key=value host variable assignment, got: os

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Expected key=value host variable assignment, got: os
      Origin: /home/ci/project/hosts.py

      [WARNING]: Unable to parse /home/ci/project/hosts.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [WARNING]: Could not match supplied host pattern, ignoring: web

      PLAY [web] *********************************************************************
      skipping: no hosts matched

      PLAY RECAP *********************************************************************
  - source: ansible-core 2.14.18, lib/ansible/plugins/inventory/script.py
    log: |
      ERROR! failed to parse executable inventory script results from /srv/hosts.py: Expecting value: line 1 column 1 (char 0)
  - source: ansible-core 2.20.3, lib/ansible/plugins/inventory/script.py
    log: |
      [ERROR]: Inventory script result could not be parsed as JSON.
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv.sh with
      script plugin: You defined a group 'web' with bad data for the host list:
      {'hosts': 'a'}
      [WARNING]:  * Failed to parse /home/ci/project/inv.sh with ini
      plugin: /home/ci/project/inv.sh:2: Expected key=value host
      variable assignment, got: {"web": {"hosts": "a"}}
      [WARNING]: Unable to parse /home/ci/project/inv.sh as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Failed to parse inventory with 'script' plugin: Value contains 'web.hosts' which is 'str' instead of 'list'.

      Failed to parse inventory with 'script' plugin.

      <<< caused by >>>

      Value contains 'web.hosts' which is 'str' instead of 'list'.
      Origin: <inventory plugin 'script' with source '/home/ci/project/inv.sh'>

      [WARNING]: Failed to parse inventory with 'ini' plugin: Failed to parse inventory: Expected key=value host variable assignment, got: {"web": {"hosts": "a"}}

      Failed to parse inventory with 'ini' plugin.

      <<< caused by >>>

      Failed to parse inventory: Expected key=value host variable assignment, got: {"web": {"hosts": "a"}}
      Origin: /home/ci/project/inv.sh

      [WARNING]: Unable to parse /home/ci/project/inv.sh as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [web] *********************************************************************
      skipping: no hosts matched
  - reported: https://github.com/splunk/docker-splunk/issues/158
    log: |
      [WARNING]:  * Failed to parse /opt/ansible/inventory/environ.py with script plugin: Inventory script (/opt/ansible/inventory/environ.py) had an execution error: Traceback (most recent call last):
      File "/opt/ansible/inventory/environ.py", line 26, in <module>     import yaml ImportError: No module named yaml

       [WARNING]:  * Failed to parse /opt/ansible/inventory/environ.py with ini plugin: /opt/ansible/inventory/environ.py:16: Expected key=value host variable assignment, got: os

       [WARNING]: Unable to parse /opt/ansible/inventory/environ.py as an inventory source
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/old.py with script plugin:
      Inventory script (/home/ci/project/old.py) had an execution error:
      Traceback (most recent call last):   File "/home/ci/project/old.py", line
      2, in <module>     import ConfigParser ModuleNotFoundError: No module named
      'ConfigParser'
      [WARNING]:  * Failed to parse /home/ci/project/old.py with ini plugin:
      /home/ci/project/old.py:2: Expected key=value host variable assignment,
      got: ConfigParser
      [WARNING]: Unable to parse /home/ci/project/old.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inventory.py with script
      plugin: Inventory script (/home/ci/project/inventory.py) had an execution
      error: Traceback (most recent call last):   File
      "/home/ci/project/inventory.py", line 2, in <module>     import
      ConfigParser ModuleNotFoundError: No module named 'ConfigParser'
      [WARNING]:  * Failed to parse /home/ci/project/inventory.py with ini
      plugin: /home/ci/project/inventory.py:2: Expected key=value host variable
      assignment, got: ConfigParser
      [WARNING]: Unable to parse /home/ci/project/inventory.py as an inventory
      source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv.py with script plugin:
      Inventory script (/home/ci/project/inv.py) had an execution error:   File
      "/home/ci/project/inv.py", line 2     print "{}"     ^^^^^^^^^^ SyntaxError:
      Missing parentheses in call to 'print'. Did you mean print(...)?
      [WARNING]: Unable to parse /home/ci/project/inv.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv.py with script plugin:
      Inventory script (/home/ci/project/inv.py) had an execution error: Traceback
      (most recent call last):   File "/home/ci/project/inv.py", line 2, in <module>
      import jinja2.legacy ModuleNotFoundError: No module named 'jinja2.legacy'
      [WARNING]: Unable to parse /home/ci/project/inv.py as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [all] ***
      skipping: no hosts matched
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]:  * Failed to parse /home/ci/project/inv.py
      with script plugin: Invalid empty host name provided:
      [WARNING]:  * Failed to parse /home/ci/project/inv.py
      with ini plugin: /home/ci/project/inv.py:2: Expected
      key=value host variable assignment, got: os
      [WARNING]: Unable to parse /home/ci/project/inv.py as an
      inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
near_misses:
  - like: inventory-script-not-executable
