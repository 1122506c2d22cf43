schema: 1
id: python-library-missing
title: A Python library that the module needs is not installed
confidence: high
match:
  pattern:
    - 'Failed to import the required Python library \((?:the )?(?P<library>[\w.-]+)'
    - 'Can(?:not|''t) detect (?:any of )?the required Python librar(?:y|ies) (?P<library>[\w.-]+)'
    - '\bthe python (?P<library>[\w.-]+) (?:module|library) is required'
    - '(?P<library>[\w.-]+) python (?:module|library|package) (?:is )?(?:required|must be installed)'
    - '^(?P<library>[\w.-]+) (?:library |sdk )?(?:is |are )?required for this module'
    - 'Please install the (?P<library>[\w.-]+) (?:Python )?library'
    - '^(?:the )?`?(?P<library>[\w.-]+)`? (?:[\d.]+\+ |with [\w ]+ support \(\S+\) )?(?:python )?(?:sdk |module ?|library |package )?(?:is )?required (?:for|to run|to use|to support) this module'
    - '^(?:the )?(?P<library>[\w.-]+) (?:library |package )?must be installed (?:in order )?to (?:use|run) this module'
    - 'This module requires the python ''(?P<library>[\w.-]+)'' package'
    - '\bthe (?P<library>[\w.-]+) python library is missing'
    - '\bthe python (?P<library>[\w.-]+) (?:package|sdk module) is required'
    - '^Python (?P<library>[\w.-]+) (?:could not be found|library is required)'
    - 'Could not import (?:the )?python library (?P<library>[\w.-]+)'
    - '^(?P<library>lxml|xmltodict|netaddr|jxmlease|textfsm|jsondiff|jsonschema|requests) (?:is not installed|module is required|is required but does not appear to be installed)'
    - '(?:is not installed|not found|is missing|is required|Unable to (?:load|import) \S+)[.,:]? \(?(?:Please )?(?:try|run|execute|use|install it (?:using|with)):? [`'']?pip3? install (?P<library>[A-Za-z][\w.-]*\w)'
    - '^Please install (?P<library>[\w.-]+) library'
    - '(?:Command is|install with:|installed\. Use|is required\.) [`(]?pip install (?P<library>[A-Za-z][\w.-]*\w)'
    - 'Python modules "botocore" or "(?P<library>boto3)" are missing'
    - 'Could not import python modules: (?P<library>pycurl)'
    - 'Python Module not found: (?P<library>firewalld) and'
    - '^Needs (?P<library>[\w.-]+) Python module'
    - '^(?:This module )?requires (?:the )?(?:Python (?P<library>Requests)|(?P<library>Kubernetes) Python client|(?P<library>pyone) to work)'
unless:
  # Lookups and filters run on the controller, where the advice differs.
  - pattern: 'is required for \w+ lookup'
  - text: [lookup plugin, filter plugin]
  # So do inventory plugins.
  - pattern: 'Failed to parse (?:\S+ ){1,2}with \S+ plugin'
values:
  awx: {pattern: ' on (automation-job-|awx[\w-])\S* Python'}
  python: {pattern: '''s Python (/\S*[^\s.])'}
  # The message often has the name that is imported; on the index, that is another project or none.
  not_from_pip: {pattern: '^(apt|dnf|rpm|portage|(?:python-)?firewall|lzma|json|base64|vSAN|CPS)$', in: library}
  minimum: {pattern: 'Python librar(?:y|ies) \(?[\w.-]+ \(?>= ?(\d[\w.]*)'}
  pip:
    of: library
    table: {botocore: boto3, yaml: PyYAML, ldap: python-ldap, gitlab: python-gitlab, libvirt: libvirt-python, openssl: pyOpenSSL,
      dateutil: python-dateutil, dns: dnspython, datadogpy: datadog, libcloud: apache-libcloud, jenkins: python-jenkins,
      python-dbus: dbus-python, python-xml: lxml, github3.py: github3.py, shade: openstacksdk,
      jwt: PyJWT, BeautifulSoup: beautifulsoup4, hcloud-python: hcloud, packet: packet-python, ovh-api: ovh,
      SolidFire: solidfire-sdk-python, pypureclient: py-pure-client, crypt: legacycrypt}
    default: '%{!not_from_pip:%{library}}'
  deb:
    of: library
    table: {pyyaml: python3-yaml, yaml: python3-yaml, lxml: python3-lxml, requests: python3-requests,
      pexpect: python3-pexpect, passlib: python3-passlib, psutil: python3-psutil, cryptography: python3-cryptography,
      pyopenssl: python3-openssl, python-ldap: python3-ldap, libvirt: python3-libvirt, netaddr: python3-netaddr,
      dnspython: python3-dnspython, python-debian: python3-debian, proxmoxer: python3-proxmoxer,
      python-gitlab: python3-gitlab, xmltodict: python3-xmltodict, jmespath: python3-jmespath, redis: python3-redis,
      python-dateutil: python3-dateutil, python-dbus: python3-dbus, paramiko: python3-paramiko, hvac: python3-hvac,
      pycurl: python3-pycurl, botocore: python3-boto3, boto3: python3-boto3, jinja2: python3-jinja2, bcrypt: python3-bcrypt,
      rpm: python3-rpm, libvirt-python: python3-libvirt, jsonschema: python3-jsonschema, pyvmomi: python3-pyvmomi}
  api_client:
    in: library
    pattern: '^(pyvmomi|hvac|proxmoxer|pynetbox|pysnow|oci|ovirtsdk4?|hcloud[\w-]*|(?:python-)?(?:gitlab|jenkins|consul)|pygithub|github3\.py|netapp.lib|zabbix.api|infoblox.client|linode[\w-]*|purestorage|google-auth)$'
cause: >-
  The task needs %{library}%{?minimum: %{minimum} or newer} in the Python that runs it%{?python:, %{python}}, on
  %{?delegate:%{delegate}, which it is delegated to}%{!delegate:%{host}}. The library is missing
  there%{?minimum: or too old}; a copy installed for another Python, user or machine does not count.
fix:
  - do: >-
      This ran inside AWX. If the execution environment has %{pip|the library}, set `ansible_python_interpreter` to
      `"{{ ansible_playbook_python }}"`; if not, add it to the image's requirements and rebuild.
    if: awx
  - do: >-
      Do not install `%{library}` with pip. It comes with the distribution or from its vendor; see
      Requirements in `ansible-doc %{module|MODULE}`.
    if: not_from_pip
  - do: >-
      Install it there in an earlier task%{?deb: (the Debian and Ubuntu package is %{deb})}, or with
      pip for that same Python:
    run: "%{python|python3} -m pip install %{?minimum:-U }%{pip}"
    if: pip
  - do: >-
      If it is installed, `-vvv` shows why the import fails. If another Python or a virtualenv has it,
      use that one; on localhost, `"{{ ansible_playbook_python }}"` is Ansible's own:
    unless: {value: {python: '^/usr/bin/python3$'}}
    yaml: |
      ansible_python_interpreter: /usr/bin/python3
  - do: >-
      If it is installed, `-vvv` shows why the import fails, and a copy in one user's `~/.local` is not seen under `become`. If it is
      beside Ansible on localhost, set `ansible_python_interpreter` to `"{{ ansible_playbook_python }}"`.
    when: {value: {python: '^/usr/bin/python3$'}}
causes:
  - when:
      - {pattern: '(?P<import_error>No module named ''\w+\.[\w.]+'')'}
      - {pattern: '(?:The error was|^exception): (?P<import_error>(?:ImportError: (?:cannot import name|\S+\.so)|AttributeError|SyntaxError|PermissionError).{0,140})'}
    # Several projects share these top packages, and the second name is Ansible's own.
    unless: {pattern: 'No module named ''(?:google|azure|ruamel|jnpr|backports|zope|com|vmware|oslo|ansible\w*)\.'}
    confidence: medium
    title: The library is installed but cannot be imported
    cause: >-
      The Python on %{host} does find %{library}, but importing it fails with "%{import_error}". The install is unreadable to
      the task's user, incomplete, or of a version that does not fit.
    fix:
      - do: 'Make its folder readable (`chmod -R a+rX`) if root installed it under a strict umask. Otherwise reinstall a current release:'
        run: "%{python|python3} -m pip install -U --force-reinstall %{pip|PACKAGE}"
  - when: {value: {library: '^(?:rpm|dnf|apt)$', python: 'python3\.\d+$|env[^/]*/'}}
    confidence: medium
    title: The module ran with another Python than the system's
    cause: The `%{library}` bindings exist only for the system's own Python on %{host}, and the module ran with %{python}.
    fix:
      - do: 'Install `python3-%{library}`, and use the system''s Python (on EL8, `/usr/libexec/platform-python` with ansible-core 2.16):'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
  - when: {value: {python: '/pipx/venvs/(?P<tool>[\w-]+)/', pip: .}}
    title: The library is not in Ansible's pipx environment
    cause: The task needs %{library} in %{python}, the environment that pipx made for Ansible. A copy from plain pip or the system's packages is not seen there.
    fix:
      - do: 'Add it to that environment:'
        run: pipx inject %{tool} %{pip}
  - when: {value: {python: '^/(?:nix|gnu)/store/'}}
    confidence: medium
    title: The library is not in this Python's read-only environment
    cause: >-
      The task needs %{library} in %{python}. A Python in the store sees only the packages that it was built with: pip cannot
      add one, and a package that is installed beside it does not count.
    fix:
      - do: >-
          Put %{pip|the library} into the same environment, with Nix as in `python3.withPackages (ps: [ ps.ansible-core ps.%{pip|NAME} ])`,
          and run Ansible or the module from that one.
  - when: {value: {library: '^(?:python-)?firewalld?$'}}
    confidence: medium
    title: firewalld's Python bindings are missing
    cause: >-
      The Python that runs the module on %{host}%{?python:, %{python},} cannot import firewalld's bindings. Either firewalld is not installed, or
      this is not the system's own Python, the only one that has them.
    fix:
      - do: 'Install the `firewalld` package, which brings `python3-firewall` (pip has no such library), and run the task with the system''s Python (`/usr/libexec/platform-python` on RHEL 8, `/usr/bin/python2` on RHEL 7):'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
  - when: {machine: controller, value: {library: '^(?:cryptography|pyyaml|yaml|jinja2)$', minimum: '^$|^[01]\.'}}
    confidence: medium
    title: The module ran with another Python than Ansible's own
    cause: >-
      Ansible itself needs %{library}, so the controller has it. The module ran with another Python%{?python:, %{python}}, which does not; a
      localhost that is listed in the inventory gets the system's Python, not Ansible's virtualenv.
    fix:
      - do: 'Use Ansible''s own for localhost:'
        yaml: |
          ansible_python_interpreter: "{{ ansible_playbook_python }}"
      - do: 'Or install it for the Python in use:'
        run: "%{python|python3} -m pip install %{pip}"
  - when: {value: {awx: ., python: 'platform-python|^/usr/bin/python2?$'}}
    confidence: medium
    title: The module ran with the image's system Python
    cause: >-
      Under AWX the module ran with %{python}, the system's own Python, which has no %{library}. The job's
      libraries are installed for the Python that runs Ansible.
    fix:
      - do: 'Run the task on localhost with that one:'
        yaml: |
          ansible_python_interpreter: "{{ ansible_playbook_python }}"
      - do: If it fails there too, add %{pip|the library} to the execution environment's requirements, and rebuild the image.
  - when: {value: {python: '^/(?:usr/)?bin/python(?:2[\d.]*)?$', pip: ., awx: '^$'}}
    confidence: medium
    title: The library is missing from Python 2
    cause: >-
      The module ran with %{python} on %{host}, which is usually Python 2, and cannot import %{library} there. A copy from `pip3` or
      a `python3-` package does not count.
    fix:
      - do: 'Install %{deb|%{pip}} for Python 3 on that machine, and have Ansible use that Python:'
        yaml: |
          ansible_python_interpreter: /usr/bin/python3
      - do: 'Or install it for the Python in use:'
        run: "%{python} -m pip install %{pip}"
      - do: 'This module only calls an API. If the library is on the controller, run the task there with `delegate_to: localhost`.'
        when: {value: {api_client: .}, machine: target}
  - when: {value: {api_client: ., awx: '^$'}, machine: target}
    confidence: medium
    title: An API module ran on a managed host that lacks its library
    cause: >-
      The module ran on %{host}, and its Python there%{?python:, %{python},} has no %{library}%{?minimum: %{minimum} or newer}. A copy on the controller or in a
      virtualenv does not count, and since the module only calls an API, it need not run on that host.
    fix:
      - do: 'If you installed the library on the controller, give the task `delegate_to: localhost`. Otherwise install it on %{host}:'
        run: "%{python|python3} -m pip install %{?minimum:-U }%{pip}"
      - do: If a virtualenv there has it, set `ansible_python_interpreter` to that one's Python.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/basic.py
  - https://github.com/ansible-collections/community.crypto/issues/391
examples:
  - reported: https://github.com/spantaleev/matrix-docker-ansible-deploy/issues/3174
    log: |
      Failed to import the required Python library (passlib) on myhost's Python /nix/store/rac8pxbi1vapwrlqzbrkycbyg521djzw-python3-3.11.6/bin/python3.11.
  - source: ansible-core 2.20.3, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (lxml) on web1's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location."}
  - source: ansible 2.4.6.0, lib/ansible/modules/crypto/openssl_privatekey.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "the python pyOpenSSL module is required"}
  - source: ansible 2.9.27, lib/ansible/module_utils/gcp.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Please install google-api-python-client library"}
  - source: ieisystem.inmanage 4.0.0, plugins/module_utils/inmanage.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "inmanage_sdk must be installed to use this module."}
  - source: purestorage.flashblade 1.24.0, plugins/modules/purefb_policy.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "pytz is required for this module"}
  - source: cisco.aci 2.13.0, plugins/modules/aci_rest.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "The lxml python library is missing, or lacks etree support."}
  - source: ansible 2.9.27, lib/ansible/modules/cloud/kubevirt/kubevirt_cdi_upload.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "This module requires the python 'requests' package. Try `pip install requests`."}
  - source: google.cloud 1.11.0, plugins/module_utils/gcp_utils.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Please install the requests library"}
  - source: fortinet.fortios 2.4.2, plugins/module_utils/fortimanager/fortimanager.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Could not import the python library pyFMG required by this module"}
  - source: junipernetworks.junos 11.0.0, plugins/modules/junos_command.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "jxmlease is required but does not appear to be installed."}
  - source: awx.awx 24.6.1, plugins/modules/settings.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "yaml is not installed, try 'pip install pyyaml'"}
  - source: community.general 12.4.0, plugins/modules/sl_vm.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "softlayer python library required for this module"}
  - source: community.mongodb 1.7.12, plugins/modules/mongodb_balancer.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Cannot import OrderedDict class. You can probably install with: pip install ordereddict"}
  - source: community.general 12.4.0, plugins/lookup/random_pet.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Python petname library is required. Please install using \"pip install petname\""}
  - source: ansible 2.9.27, lib/ansible/module_utils/netapp.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "the python SolidFire SDK module is required"}
  - reported: https://github.com/StreisandEffect/streisand/issues/1481
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Python modules \"botocore\" or \"boto3\" are missing, please install both"}
  - reported: https://github.com/geerlingguy/ansible-role-logstash-forwarder/issues/9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not import python modules: pycurl. Please install python-pycurl package."}
  - reported: https://github.com/ansible/ansible/issues/69421
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (pysnow) on web1's Python /usr/bin/python. Please read module documentation and install in the appropriate location."}
  - source: community.dns 2.5.5, plugins/module_utils/hosttech/api.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Needs lxml Python module (pip install lxml)"}
  - source: community.general 6.6.2, plugins/modules/one_image.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "This module requires pyone to work!"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'cryptography.exceptions'
      fatal: [web1]: FAILED! => {"msg": "Failed to import the required Python library (cryptography >= 1.2.3) on vm's Python /usr/bin/python3."}
  - reported: https://github.com/ansible/awx-ee/issues/142
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Failed to import the required Python library (PyVmomi) on automation-job-1278-x74pk's Python /usr/libexec/platform-python."}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ImportError: cannot import name 'escape' from 'jinja2' (/usr/lib/python3/dist-packages/jinja2/__init__.py)
      fatal: [web1]: FAILED! => {"msg": "Failed to import the required Python library (jinja2) on vm's Python /usr/bin/python3. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter"}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'google.auth'
      fatal: [web1]: FAILED! => {"msg": "Failed to import the required Python library (google-auth) on web1's Python /usr/bin/python3."}
  - reported: https://github.com/philhagen/sof-elk/pull/223
    log: |
      TASK [cerebro : Open firewall ports] ****
      fatal: [sof-elk]: FAILED! => {"changed": false, "msg": "Python Module not found: firewalld and its python module are required for this module,                         version 0.2.11 or newer required (0.3.9 or newer for offline operations)"}
  - reported: https://github.com/Alfresco/alfresco-ansible-deployment/issues/690
    log: |
      TASK [Create private key with password protection] ***
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot detect the required Python library cryptography (>= 1.2.3)"}
  - reported: https://github.com/ansible/awx/issues/8381
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (PyVmomi) on awx2.example.com's Python /usr/bin/python. Please read module documentation and install in the appropriate location."}
  - source: ansible.posix 1.5.4, plugins/module_utils/firewalld.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (firewall) on web1's Python /usr/bin/python3.11. Please read the module documentation and install it in the appropriate location."}
  - reported: https://github.com/oracle/oci-ansible-collection/issues/267
    log: |
      fatal: [chat-52]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3"}, "changed": false, "msg": "oci python sdk required for this module.", "troubleshooting_tips": "Refer to troubleshooting guide https://docs.oracle.com/en-us/iaas/tools/oci-ansible-collection/latest/guides/troubleshooting-guide.html"}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (botocore and boto3) on web1's Python /home/user/.local/pipx/venvs/ansible/bin/python."}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (rpm) on web1's Python /usr/bin/python3.11."}
near_misses:
  - like: controller-library-missing
  - like: inventory-plugin-library-missing
proof:
  setup: python3 -m venv --without-pip /opt/app
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /opt/app/bin/python
        tasks:
          - community.crypto.openssl_privatekey: {path: /tmp/app.key, type: Ed25519}
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - community.crypto.openssl_privatekey: {path: /tmp/app.key, type: Ed25519}
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.crypto.openssl_privatekey] *************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Cannot detect the required Python library cryptography (>= 1.2.3)"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [community.crypto.openssl_privatekey] *************************************
      [ERROR]: Task failed: Module failed: Failed to import the required Python library (cryptography >= 3.3) on runner's Python /opt/app/bin/python. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter
      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /opt/app/bin/python
      5   tasks:
      6     - community.crypto.openssl_privatekey: {path: /tmp/app.key, type: Ed25519}
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to import the required Python library (cryptography >= 3.3) on runner's Python /opt/app/bin/python. Please read the module documentation and install it in the appropriate location. If the required library is installed, but Ansible is using the wrong Python interpreter, please consult the documentation on ansible_python_interpreter"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
