# Shortened logs with sample values, what the answer to each must say, and what it must not.

- name: an overloaded API server
  says: 'retry=true'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "kubectl get pods", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (TooManyRequests): the server has received too many requests and has asked us to try again later", "stdout": ""}

- name: no EC2 capacity
  says: 'retry=true'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "An error occurred (InsufficientInstanceCapacity) when calling the RunInstances operation"}

- name: a repository's 404
  says: 'retry=false .*does not exist'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'acme': Cannot download repomd.xml: Status code: 404 for https://repo.example.com/9/repodata/repomd.xml"}

- name: a repository's 403
  says: 'retry=false'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "E: Failed to fetch https://repo.example.com/dists/x/InRelease 403 Forbidden"}

- name: a mirror's 503
  says: 'retry=true'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "E: Failed to fetch https://repo.example.com/dists/x/InRelease 503 Service Unavailable"}

- name: a mirror out of reach
  says: 'retry=true .*cannot reach'
  never: 'baseurl` in'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download metadata for repo 'acme': Curl error (28): Timeout was reached"}

- name: a 429 and then a 404
  says: '^http-not-found .*retry=false'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "curl -f --retry 3 https://example.com/a", "msg": "non-zero return code", "rc": 22, "stderr": "curl: (22) The requested URL returned error: 429\nWarning: Problem : HTTP error. Will retry in 1 seconds. 3 retries left.\ncurl: (22) The requested URL returned error: 404", "stdout": ""}

- name: wget's 429 and then a 404
  says: '^http-not-found'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "wget --retry-on-http-error=429 https://example.com/a", "msg": "non-zero return code", "rc": 8, "stderr": "HTTP request sent, awaiting response... 429 Too Many Requests\nRetrying.\n\nHTTP request sent, awaiting response... 404 Not Found\n2026-01-05 10:00:01 ERROR 404: Not Found.", "stdout": ""}

- name: apt's warning about another source
  says: '^apt-no-release-file'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to update apt cache: W:GPG error: https://one.example.com stable InRelease: The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 0123456789ABCDEF, E:The repository 'https://two.example.com noble Release' does not have a Release file."}

- name: 127 in Polish
  says: 'finds no `helm`'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "helm version", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/bash: linia 1: helm: nie znaleziono polecenia", "stdout": ""}

- name: 247
  says: '^command-killed'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "npm ci", "msg": "non-zero return code", "rc": 247, "stderr": "", "stdout": ""}

- name: a script's child is killed
  says: 'memory'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "./build.sh", "msg": "non-zero return code", "rc": 1, "stderr": "./build.sh: line 4: 812 Killed                  npm ci", "stdout": ""}

- name: a prompt
  says: 'confirmation.*--force'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "kubeadm reset", "msg": "non-zero return code", "rc": 1, "stderr": "Aborted reset operation", "stdout": "[reset] are you sure you want to proceed? [y/N]: "}

- name: a prompt that was answered
  says: '.'
  never: 'confirmation'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "./setup", "msg": "non-zero return code", "rc": 1, "stderr": "cannot read settings", "stdout": "Continue? [y/N] y\nworking"}

- name: package facts
  says: 'package_facts'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'packages'"}

- name: changed_when_result of core 2.21
  says: '^fail-task-stopped-run'
  log: |
    TASK [Fail if the disk is small] ***
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Too small.", "changed_when_result": false}

- name: no service name
  says: 'name is empty'
  never: '\(empty\)|NAME'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find the requested service : host"}

- name: CentOS without Python 3
  says: 'yum install'
  never: 'apt-get|interpreter: /usr/bin/python3'
  log: |
    TASK [Use vault.centos.org] ***
    fatal: [web1]: FAILED! => {"changed": false, "msg": "The module failed to execute correctly, you probably need to set the interpreter.", "module_stdout": "/bin/sh: /usr/bin/python3: No such file or directory", "rc": 127}

- name: Python 3.8 on the target
  says: '2\.19'
  never: '2\.16'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Ansible requires Python 3.9 or newer on the target. Current version: 3.8.18"}

- name: an application's missing privilege
  says: 'postgresql_privs'
  never: 'become_user: postgres'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "./migrate", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR:  permission denied for table orders", "stdout": ""}

- name: a managed PostgreSQL
  says: 'FIX Skip the comparison'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "permission denied for table pg_authid"}

- name: MariaDB never came up
  says: 'FIX Read MariaDB''s log'
  never: 'recovery|galera_new_cluster'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout when waiting for search string MariaDB in 192.0.2.10:3306"}

- name: a domain join's stated reason
  says: 'refused the account'
  never: 'sysprep|safe mode'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to join domain: Computer 'a' failed to join domain 'example.com' with following error message: The user name or password is incorrect."}

- name: Galaxy's 401
  says: 'netrc'
  never: 'force_basic_auth|use_netrc'
  log: |
    [ERROR]: failed to download the file: HTTP Error 401: Unauthorized

- name: a renamed DSC resource
  says: 'renamed'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Resource 'xThing' not found."}

- name: PAM in a test container
  says: 'AppArmor'
  never: 'expired'
  log: |
    fatal: [instance]: FAILED! => {"changed": false, "msg": "MODULE FAILURE", "module_stderr": "sudo: PAM account management error: Authentication service cannot retrieve authentication info"}

- name: a fact on Windows
  says: 'Windows does not report'
  never: 'gather_facts'
  log: |
    fatal: [win01]: FAILED! => {"changed": false, "msg": "The error appears to be in x: 'ansible_distribution_release' is undefined"}

- name: a standard package
  says: 'empty or stale'
  never: 'renamed'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'curl' is available"}

- name: Red Hat's name on Debian
  says: 'Red Hat name'
  never: 'update_cache'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'zlib-devel' is available"}

- name: a repository was just added
  says: 'codename'
  never: 'DNS'
  log: |
    TASK [Add the Acme repository] ***
    fatal: [web1]: FAILED! => {"changed": false, "msg": "apt cache update failed"}

- name: an empty part of a URL
  says: 'malformed'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "url": "https://example.com/releases/download/v/tool.tar.gz"}

- name: a file that is only read
  says: 'If it may be absent, as before a first run, check with `stat`'
  log: |
    fatal: [web1]: FAILED! => {"cmd": "cat /srv/state", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /srv/state: No such file or directory", "stdout": ""}

- name: locked out by the firewall
  says: 'retry=false .*locked'
  log: |
    PLAY [all] ***
    TASK [Enable ufw] ***
    changed: [web1]
    TASK [Next] ***
    fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.1 port 22: Connection timed out", "unreachable": true}

- name: locked out by sshd
  says: 'locked itself out'
  log: |
    PLAY [all] ***
    TASK [Disable root login] ***
    changed: [web1]
    TASK [Next] ***
    fatal: [web1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: root@web1: Permission denied (publickey).", "unreachable": true}

- name: SSH to Windows
  says: 'winrm'
  log: |
    fatal: [win01]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 192.0.2.1 port 22: Connection refused", "unreachable": true}

- name: a collection's module
  says: 'install community.docker'
  log: |
    ERROR! couldn't resolve module/action 'docker_compose_v2'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a removed module
  says: '4\.0\.0.*docker_compose_v2'
  log: |
    ERROR! couldn't resolve module/action 'community.docker.docker_compose'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a moved module
  says: 'moved to the community.docker'
  log: |
    ERROR! couldn't resolve module/action 'community.general.docker_container'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a module in the wrong collection
  says: 'ansible.posix.sysctl'
  log: |
    ERROR! couldn't resolve module/action 'community.general.sysctl'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a misspelt module
  says: '`template`'
  log: |
    ERROR! couldn't resolve module/action 'templte'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a module of a later core
  says: 'added in ansible-core 2\.15'
  log: |
    ERROR! couldn't resolve module/action 'ansible.builtin.deb822_repository'. This often indicates a misspelling, missing collection, or incorrect module path.

- name: a collection's filter
  says: 'community.general.from_csv'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "template error while templating string: No filter named 'from_csv'"}

- name: a collection's connection
  says: 'install containers.podman'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "the connection plugin 'podman' was not found"}

- name: a version with a v
  says: 'version: 1.0.0'
  log: |
    ERROR! Failed to find collection acme.tools:v1.0.0

- name: no variables for the platform
  says: 'does not support that platform'
  log: |
    fatal: [web1]: FAILED! => {"changed": false, "msg": "", "message": "Could not find or access 'Ubuntu-24.yml'\nSearched in:\n\t/r/vars/Ubuntu-24.yml"}

# Recorded with ansible-core 2.20.3.

- name: an owner from a block scalar
  says: 'ends in a line break'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "chown failed: failed to look up user root\n"}

- name: two groups
  says: '`root adm`'
  log: |
    fatal: [localhost]: FAILED! => {"changed": false, "msg": "chgrp failed: failed to look up group root adm"}

- name: a substitution in a path
  says: 'substitution'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["cat", "/home/ci/project/$(date)"], "msg": "non-zero return code", "rc": 1, "stderr": "cat: '/home/ci/project/$(date)': No such file or directory", "stdout": ""}

- name: an empty shell variable
  says: '\$NOPE'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cat $NOPE/etc/app.conf", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /etc/app.conf: No such file or directory", "stdout": ""}

- name: an unquoted path
  says: 'has a space'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cat /tmp/My Files/a.txt", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /tmp/My: No such file or directory\ncat: Files/a.txt: No such file or directory", "stdout": ""}

- name: a prompt as the only output
  says: 'confirmation'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "read -p 'Proceed? [y/N] ' a || { echo 'Proceed? [y/N] '; exit 1; }", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Proceed? [y/N] "}

- name: an errno in a warning
  says: 'bad config line 3'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 'warning: Permission denied on cache' >&2; echo 'fatal: bad config line 3' >&2; exit 1", "msg": "non-zero return code", "rc": 1, "stderr": "warning: Permission denied on cache\nfatal: bad config line 3", "stdout": ""}

- name: a warning of a full disk, and then a missing file
  says: '^file-not-found'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo 'WARNING: No space left on device for cache, skipping' >&2; ls /nope", "msg": "non-zero return code", "rc": 2, "stderr": "WARNING: No space left on device for cache, skipping\nls: cannot access '/nope': No such file or directory", "stdout": ""}

- name: a program from a block scalar
  says: 'ends in a line break'
  log: |
    fatal: [localhost]: FAILED! => {"changed": true, "cmd": "sleep 0; 'root\n' -x", "msg": "non-zero return code", "rc": 127, "stderr": "/bin/sh: 2: root\n: not found", "stdout": ""}

- name: a warning inside the result of fact gathering
  says: 'has no Python 3'
  log: |
    fatal: [router]: FAILED! => {"changed": false, "failed_modules": {"ansible.legacy.setup": {"failed": true, "module_stderr": "/bin/sh: /usr/bin/python: not found\n", "msg": "The module failed to execute correctly, you probably need to set the interpreter.", "rc": 127, "warnings": ["No python interpreters found for host router (tried ['python3', 'python'])"]}}, "msg": "The following modules failed to execute: ansible.legacy.setup\n"}
