schema: 1
id: python-import-failed
title: Python code imports a library that is not installed
level: family
match:
  pattern:
    - 'No module named \\?''?(?P<name>[A-Za-z_]\w*)'
    - 'Couldn''t import (?P<name>Django)\. Are you sure it''s installed'
unless:
  # Ansible's own packages and collections are not installed with pip.
  - pattern: 'No module named \\?''?ansible(?:_collections)?\b'
values:
  system_only: {pattern: '^(yum|dnf|rpm|apt|apt_pkg|firewall|aptsources|softwareproperties|lsb_release|libdnf5?|hawkey)$', in: name}
  pip:
    of: name
    table: {yaml: PyYAML, OpenSSL: pyOpenSSL, Crypto: pycryptodome, ldap: python-ldap, dns: dnspython,
      dateutil: python-dateutil, jwt: PyJWT, MySQLdb: mysqlclient, psycopg2: psycopg2-binary, winrm: pywinrm,
      pyVmomi: pyvmomi, pyVim: pyvmomi, gitlab: python-gitlab, github: PyGithub, git: GitPython,
      libvirt: libvirt-python, openstack: openstacksdk, bs4: beautifulsoup4, PIL: Pillow, jenkins: python-jenkins,
      consul: python-consul, libcloud: apache-libcloud, jnpr: junos-eznc, pylibsshext: ansible-pylibssh,
      ruamel: ruamel.yaml, google: google-auth, attr: attrs, nacl: PyNaCl, websocket: websocket-client,
      dotenv: python-dotenv, serial: pyserial, ovirtsdk4: ovirt-engine-sdk-python, compose: docker-compose,
      requests: requests, six: six, boto: boto, boto3: boto3, botocore: botocore, docker: docker, lxml: lxml,
      netaddr: netaddr, jmespath: jmespath, jinja2: Jinja2, markupsafe: MarkupSafe, cryptography: cryptography,
      paramiko: paramiko, pexpect: pexpect, passlib: passlib, hvac: hvac, kubernetes: kubernetes, openshift: openshift,
      urllib3: urllib3, httplib2: httplib2, pytz: pytz, psutil: psutil, packaging: packaging, distro: distro,
      xmltodict: xmltodict, pymongo: pymongo, pymysql: PyMySQL, ipaddress: ipaddress, django: Django, enum: enum34, typing: typing,
      sklearn: scikit-learn, cv2: opencv-python, magic: python-magic, Cryptodome: pycryptodomex, nmap: python-nmap, snappy: python-snappy, zmq: pyzmq, grpc: grpcio,
      redis: redis, numpy: numpy, pandas: pandas, flask: Flask, toml: toml, pyodbc: pyodbc, pymssql: pymssql, netmiko: netmiko, ncclient: ncclient, napalm: napalm,
      textfsm: textfsm, scp: scp, proxmoxer: proxmoxer, pynetbox: pynetbox, openpyxl: openpyxl, jsonschema: jsonschema, certifi: certifi, chardet: chardet, idna: idna,
      bcrypt: bcrypt, cffi: cffi, aiohttp: aiohttp, gssapi: gssapi, kerberos: pykerberos, resolvelib: resolvelib, keystoneauth1: keystoneauth1, zabbix_api: zabbix-api}
    default: '%{!system_only:PACKAGE}'
  deb:
    of: name
    table: {apt: python3-apt, apt_pkg: python3-apt, gi: python3-gi, dbus: python3-dbus, rpm: python3-rpm,
      firewall: python3-firewall, dnf: python3-dnf, yaml: python3-yaml, requests: python3-requests, six: python3-six,
      lxml: python3-lxml, jinja2: python3-jinja2, cryptography: python3-cryptography, debian: python3-debian}
cause: >-
  The Python that ran this code cannot import `%{name}`, most often because its package is not installed. If it
  is, that is for another Python or user: `become` and Ansible's non-login shell do not see your virtualenv or
  ~/.local.
fix:
  - do: >-
      `%{name}` cannot come from pip: it belongs to the distribution's own Python%{?deb: (package
      %{deb})}. Use that one, and check that the task is meant for this distribution.
    if: system_only
  - do: >-
      Install it on the machine in the traceback (the controller for plugins, the target for modules
      and commands), with the same Python%{?deb:; the system package is %{deb}}:
    run: |
      python3 -m pip install %{pip}
    if: pip
  - do: >-
      If it is installed, select that Python: `ansible_python_interpreter` for a module, the
      virtualenv's full path for a command.
  - do: If `%{name}` is part of a product or of your own project, run the task on the host and in the folder that have it.
    when: {value: {pip: '^PACKAGE$'}}
causes:
  - when: {value: {name: '^ipa(?:server|lib|client|python|platform)$'}}
    confidence: medium
    title: The host lacks FreeIPA's Python packages
    cause: >-
      `%{name}` comes with FreeIPA's own packages, and this Python does not have it. Most often the task ran on a host that is
      not an IPA server; `ipaserver` exists only on those.
    fix:
      - do: Run the task on an IPA server, through `hosts` or `delegate_to`.
      - do: If it did, set `ansible_python_interpreter` to the system Python that FreeIPA's packages are for.
  - when: {text: Unexpected failure during, value: {name: '^(?:module_utils|plugins|library|lib)$'}}
    confidence: medium
    title: A plugin imports its own project's code
    cause: A plugin on the controller imports `%{name}` from its own project, whose folder is not on Python's path.
    fix:
      - do: Add the project's root to `PYTHONPATH` before you run Ansible, or install it as a collection and import by the collection's name.
  - when: {value: {name: '^module_utils$'}}
    confidence: medium
    title: A module's own helper code could not be imported
    cause: >-
      A custom module imports `module_utils` by that bare name, which is no package. Often that line is a fallback, reached
      because an import from `ansible.module_utils` failed just before.
    fix:
      - do: Import from `ansible.module_utils.NAME`, with the file in `module_utils/` beside the playbook or in the role.
      - do: If it does, the `-vvv` traceback shows the first import error, such as a name that this ansible-core has removed.
  - when: {value: {name: '^_[a-z]'}, frame: 'env[^/]*/lib(?:64)?/python3'}
    confidence: medium
    cause: >-
      `%{name}` is a compiled part of a package in a virtualenv, and this Python cannot find it. Most often the virtualenv was
      built for another Python version than the one that ran; otherwise that package's install is incomplete.
    fix:
      - do: >-
          Run the code with the virtualenv's own `bin/python`. If it did, reinstall the package in the traceback's last file
          there.
  - when: {value: {name: '^(?:xml|logging|email|http|ctypes|sqlite3|multiprocessing|decimal|uuid|curses|tkinter|_curses|unicodedata|lib2to3)$'}}
    unless: {pattern: 'ImportError: No module named (?:http|tkinter)\b|is not a package'} # Python 2 has other names, or a file hides it
    confidence: medium
    title: A part of Python's own library is not installed
    cause: '`%{name}` belongs to Python itself, and the distribution on %{host} most likely ships it in a package of its own. pip cannot supply it.'
    fix:
      - do: Install the full Python or that part, with `raw` if no module runs. That is `python3` in place of `python3-minimal` or `python3-light`, or a package such as `python-xml`, `python3-curses`, `python3-tk` or `python3-lib2to3`.
  - when: {value: {name: '^(?:ansible_mitogen|mitogen)$'}}
    unless: {speaker: program}
    confidence: medium
    title: Mitogen's plugin cannot import its own package
    cause: Ansible loaded Mitogen's strategy plugin, which cannot import `%{name}`. `strategy_plugins` points at a copied or incomplete tree, or at one for another Python.
    fix:
      - do: Install Mitogen whole, with the Python that runs Ansible, and point `strategy_plugins` at its `ansible_mitogen/plugins/strategy`.
  - when: {text: Unexpected failure during, value: {pip: '^PACKAGE$'}}
    unless: {value: {name: '^(?:module_utils|plugins|library|lib)$'}}
    confidence: medium
    title: A plugin on the controller cannot import a library
    cause: A plugin runs inside Ansible on the controller, and that Python cannot import `%{name}`. Plugins see neither the target's libraries nor a playbook's `module_utils`.
    fix:
      - do: Install its package with the Python that `ansible --version` names. If it is your own code, add its folder to `PYTHONPATH`, or move it into a collection.
  - when: {pattern: 'ImportError: No module named [a-z]', value: {pip: '.', system_only: '^$'}}
    unless: {value: {name: '^(?:enum|typing|ipaddress|configparser|pathlib|queue|urllib|builtins|importlib)$'}}
    confidence: medium
    cause: >-
      The code ran on Python 2, as the wording shows, and `%{name}` is not installed for it. A copy from `pip3` or a `python3-` package
      does not count.
    fix:
      - do: >-
          Install it for that Python on the machine in the traceback, or run the code with a Python 3 that has it
          (`ansible_python_interpreter: /usr/bin/python3` for a module):
        run: python2 -m pip install %{pip}
  - when: {pattern: 'ImportError: No module named (?:enum|typing|ipaddress|configparser|pathlib|queue|urllib|builtins|importlib)\b'}
    confidence: medium
    cause: The code is written for Python 3, whose standard library has `%{name}`, and it ran on Python 2.
    fix:
      - do: 'Run it with Python 3 (`ansible_python_interpreter: /usr/bin/python3` for a module), or pin the package in the traceback to its last release for Python 2.'
      - do: To stay on Python 2, install the backport, such as `enum34`, `ipaddress`, `typing`, or `future` for `builtins`.
  # Python 3 names the first part that is missing, so the top package was found.
  - when: {pattern: 'No module named \\?''(?P<submodule>\w+\.[\w.]+)'}
    unless: {value: {name: '^(?:google|azure|ruamel|jnpr|backports|zope|com|vmware|oslo|jaraco)$'}} # shared by several projects
    confidence: medium
    title: The installed version of a package lacks the part that is imported
    cause: >-
      `%{name}` is installed, but this version of it has no `%{submodule}`. The code that imports it was written for another
      release of that package or product.
    fix:
      - do: Upgrade the collection or tool that owns the traceback's last file to a release that supports this `%{name}`, or install the version of `%{name}` that it was written for.
      - do: If the versions do fit, the install is damaged or a file called `%{name}.py` hides it.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/issues/8891
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: No module named 'hvac'"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'hvac'
  - reported: https://github.com/drhelius/terraform-azure-openshift/issues/3
    log: |
      fatal: [master1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_QFM22F/ansible_module_openshift_facts.py\", line 15, in <module>\n    import yaml\nImportError: No module named yaml\n", "module_stdout": "", "msg": "MODULE FAILURE", "rc": 1}
  - reported: https://github.com/Patrowl/PatrowlHears/issues/68
    log: |
      ImportError: Couldn't import Django. Are you sure it's installed and available on your PYTHONPATH environment variable? Did you forget to activate a virtual environment?
  - reported: https://github.com/freeipa/ansible-freeipa/issues/436
    log: |
      fatal: [host1]: FAILED! => {"msg": "No module named 'ipaserver'"}
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/873899c15316a0e20b0ef0276453446d716ffc5f
    log: |
      [ERROR]: Task failed: Module failed: No module named 'module_utils'
  - reported: https://github.com/EnterpriseDB/tpa/commit/fb45d58c8b7e780a1ce79adb13e911fc9afca2c7
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/usr/bin/python3 /usr/edb/pem/web/setup.py", "msg": "non-zero return code", "rc": 1, "stderr": "Traceback (most recent call last):\n File \"/usr/edb/pem/web/venv/lib/python3.10/site-packages/brotli.py\", line 8, in <module>\n  import _brotli\nModuleNotFoundError: No module named '_brotli'"}
  - reported: https://github.com/CiscoDevNet/FTDAnsible/issues/141
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'module_utils'
      fatal: [sample_host]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - source: Python 2.7
    log: |
      ImportError: No module named ipaddress
  - reported: https://github.com/arensb/ansible-truenas/issues/36
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: Exception: Intercepted 1 error e: No module named 'middlewared.client'
      fatal: [tn-scale0]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):
        File \"/tmp/ansible_arensb.truenas.truenas_facts_payload_3kuq5oau/ansible_arensb.truenas.truenas_facts_payload.zip/ansible_collections/arensb/truenas/plugins/module_utils/middleware.py\", line 57, in _pick_method
        File \"/tmp/ansible_arensb.truenas.truenas_facts_payload_3kuq5oau/ansible_arensb.truenas.truenas_facts_payload.zip/ansible_collections/arensb/truenas/plugins/module_utils/client.py\", line 10, in <module>
      ModuleNotFoundError: No module named 'middlewared.client'
  - source: CPython 3.11, Lib/importlib/_bootstrap.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"<stdin>\", line 12, in <module>\nModuleNotFoundError: No module named 'google.auth'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 2.7.18, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\nImportError: No module named xml.dom.minidom\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 2.7.18, the import system
    log: |
      ERROR! Unexpected Exception, this is probably a bug: No module named ansible_mitogen.loaders
  - source: Python 2.7.18, the import system
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ImportError: No module named shop
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
near_misses:
  - like: plugin-written-for-other-core
