# Shortened logs with sample values, in which a detail decides between causes. The format is that of answers.yaml.

- name: a pipe inside unrendered Jinja
  says: 'ansible.utils.*could not be loaded'
  never: 'builtin.shell'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "cmd": ["app", "--server={{", "address", "|", "ansible.utils.ipwrap", "}}"], "msg": "non-zero return code", "rc": 1, "stderr": "bad arguments"}

- name: a pipe after a Go template
  says: 'runs no shell'
  never: 'unrendered'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "cmd": ["docker", "ps", "--format", "{{.Names}}", "|", "sort"], "msg": "non-zero return code", "rc": 1, "stderr": "bad arguments"}

- name: a tap that failed with no reason
  says: 'confidence=medium.*hides why'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "added: 0, unchanged: 0, error: failed to tap: homebrew/cask"}

- name: a package's group
  says: '--check'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Group libvirt does not exist"}

- name: a collection's playbook
  says: 'collection install --upgrade acme.tools'
  log: |
    ERROR! Unable to retrieve file contents
    Could not find or access '/srv/acme.tools.deploy' on the Ansible Controller.

- name: a file with two dots
  says: 'include-file-not-found'
  never: 'collection'
  log: |
    ERROR! Unable to retrieve file contents
    Could not find or access '/srv/vars.prod.yml' on the Ansible Controller.

- name: a virtualenv's Python
  says: 'virtualenv `/srv/app/.venv`'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "cmd": "/srv/app/.venv/bin/python -V", "msg": "[Errno 2] No such file or directory: b'/srv/app/.venv/bin/python'", "rc": 2}

- name: pyenv's folder
  says: 'executable-not-found'
  never: 'virtualenv'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "cmd": "/opt/pyenv/bin/python -V", "msg": "[Errno 2] No such file or directory: b'/opt/pyenv/bin/python'", "rc": 2}

- name: a 404 with no version in the URL
  says: 'path has moved'
  never: 'That version|that version'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "url": "https://example.com/install.sh"}

- name: a remote MySQL server
  says: 'Most likely the address'
  never: 'login_unix_socket'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "(2003, \"Can't connect to MySQL server on 'db1' ([Errno 111] Connection refused)\")"}

- name: a remote MySQL server that does not answer at all
  says: 'cannot reach db1 at all'
  never: 'bind-address'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "(2003, \"Can't connect to MySQL server on 'db1' (timed out)\")"}

- name: a local MySQL server
  says: 'login_unix_socket'
  never: 'bind-address'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "(2003, \"Can't connect to MySQL server on 'localhost' ([Errno 111] Connection refused)\")"}

- name: a WinRM timeout
  says: 'FIX Check that the machine runs'
  log: |
    fatal: [192.0.2.23]: UNREACHABLE! => {"changed": false, "msg": "ssl: HTTPSConnectionPool(host='192.0.2.23', port=5986): Max retries exceeded with url: /wsman (Caused by ConnectTimeoutError(<urllib3.connection.HTTPSConnection object at 0x7f00>, 'Connection to 192.0.2.23 timed out. (connect timeout=500)'))", "unreachable": true}

- name: a system folder in an RPM's way
  says: 'is a folder'
  never: 'sudo mv'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "error: unpacking of archive failed on file /lib64: cpio: File from package already exists as a directory in system"}

- name: a failed look-up that names no host
  says: '^name-not-resolved .*A host name could not'
  log: |
    fatal: [web1]: FAILED! => {"changed": true, "cmd": "fetch", "msg": "non-zero return code", "rc": 6, "stderr": "[6] Could not resolve hostname"}

- name: a container's runtime is refused a file
  says: '.'
  never: 'execute bit'
  log: |
    fatal: [web1]: FAILED! => {"changed": true, "cmd": "podman run app", "msg": "non-zero return code", "rc": 126, "stderr": "Error: crun: open /srv/data: Permission denied"}

- name: git over SSH gets no answer
  says: 'blocks outgoing SSH'
  never: 'https_proxy'
  log: |
    fatal: [web1]: FAILED! => {"changed": true, "cmd": "git fetch", "msg": "non-zero return code", "rc": 128, "stderr": "ssh: connect to host github.com port 22: Connection timed out"}

- name: a link's src is a search's whole output
  says: 'several paths'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "src file does not exist, use \"force=yes\" if you really want to create the link: /opt/a-1\n/opt/a-2", "path": "/opt/a", "src": "/opt/a-1\n/opt/a-2"}

- name: vars_files is quoted as it is written
  says: 'confidence=medium .*no file for the value'
  never: 'unrendered'
  log: |
    ERROR! vars file vars/{{ stage }}.yml was not found

- name: a conf.d that its package leaves to the play
  says: 'FIX Create the folder'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Destination directory /etc/haproxy/conf.d does not exist"}

- name: yum is given an unrendered expression
  says: 'braces unrendered'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching '{{ web }}' found available, installed or updated"}
