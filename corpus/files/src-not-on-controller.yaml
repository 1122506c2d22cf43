schema: 1
id: src-not-on-controller
title: The source file is not on the controller
confidence: medium
modules: [copy, template, unarchive, script, assemble]
match:
  pattern:
    - 'Could not find or access ''(?P<src>[^'']*)'''
    - 'Could not find file on the Ansible Controller'
    - 'Unable to find ''(?P<src>[^'']*)'' in expected paths'
    - 'could not find src=(?P<src>[^\s,]+)'
    - '(?:input file not found at|file or module does not exist:) (?P<src>\S+)'
unless:
  # A play's vars_files has an entry of its own.
  - pattern: 'vars file .* not found'
  # A URL needs another module or option.
  - pattern: 'Could not find or access ''(?:https?|ftp)://'
  # A whole list or result was passed, not a path.
  - pattern: 'Could not find or access ''(?:[^''\n]*/)?(?:\[|\{)u?'''
values:
  absolute: {pattern: '^([/~].*)', in: src}
  searched: {pattern: 'Searched in:\s(\S+)'}
missing: {file: src}
cause: >-
  Ansible looked for `%{src|src}` on the controller, the machine that runs Ansible, and found nothing that it could read.
  %{?absolute:Most often it was never put there: the step that generates or fetches it has not run, or you are to supply it. Otherwise
  it is on the managed host, and the task does not say so.}%{!absolute:A relative path is looked up in the role's `files/`, `templates/`
  or `vars/` folder and beside the playbook, and none of those has a file of that name.}
fix:
  - do: >-
      Run the step that makes it first, or put it at that path, readable without `become`. If Ansible runs in a container, mount
      it there.
    if: absolute
  - &remote
    do: 'If the file is already on the managed host, tell `copy` or `unarchive` (`template` and `script` cannot do this):'
    yaml: |
      remote_src: true
    if: absolute
  - &name
    do: >-
      Check the name, its case and any variable in it, and that the file was committed or
      generated%{?searched:. The first place searched was `%{searched}`}.
  - do: For a path from the playbook's folder, start it with `{{ playbook_dir }}/`.
    unless: {value: {absolute: .}}
causes:
  - when: {value: {src: '(?P<scheme>https?|ftp):/'}}
    title: A URL was taken for a file on the controller
    cause: The task's `src` is a URL, and Ansible looked for it as a file on the controller, at `%{src}`.
    fix:
      - do: 'Give `unarchive` `remote_src: true`, and upgrade Ansible if it has that already. For other modules, download it with `get_url` first.'
  - when: {pattern: 'could not find src=\S+, Could not find or access'}
    confidence: medium
    title: The template's source is a folder
    cause: '`%{src}` is on the controller, but is not a file. Most likely it is a folder, and `template` renders one file at a time.'
    fix:
      - do: Name the file in `src`, and check any variable that should give its name. For a whole folder, loop with `with_fileglob` or `community.general.filetree`.
  - when: {value: {searched: '/roles/(?P<owner>[^/]+)/tasks/(?P<kind>templates|files|vars)/'}}
    confidence: medium
    title: A role's task file was included without its role
    cause: >-
      Ansible searched `%{owner}/tasks/%{kind}/` for `%{src}`, and not the role's own `%{kind}/`. The role's task file was included
      by its path, so it does not run as part of the role.
    fix:
      - do: 'Include it with `include_role`, `name: %{owner}` and `tasks_from`.'
  - when:
      - value: {src: '^/home/runner/\.|^/runner/\.'}
      - {run_by: awx, value: {src: '^(?:~|/(?:home|root|etc/ansible|data|mnt)\b)'}}
    unless: {value: {src: '/\.(?:ansible|cache)/'}} # the job's own roles and downloads
    confidence: medium
    title: The file is not in the job's container
    cause: >-
      Ansible looked for `%{src}` on the controller, which here is most likely an execution environment or CI job. That starts afresh each time, and sees
      the project but no other files of the machine around it.
    fix:
      - do: Put the file in the project, supply it as a credential or secret, or mount its folder into the job (in AWX, "Paths to expose to isolated jobs").
      - do: 'If the file is on the managed host, add `remote_src: true`.'
  - when: {value: {src: '^/etc/(?P<deployer>kolla|kayobe|openstack_deploy|kubeasz)/'}}
    confidence: medium
    title: The deployment's own folder lacks the file
    cause: The controller has no `%{src}`. That folder holds the deployment's settings on the machine that runs Ansible, and this file was not put or generated there.
    fix:
      - do: Put the file at exactly that path on the controller, readable by the user who runs Ansible, or run the step that generates it.
  - when: {value: {src: '^/(?P<relative>(?:templates|files|vars|tasks|roles)/.*|[^/]+\.j2)$'}}
    confidence: medium
    title: A path of the project starts with a slash
    cause: The leading slash makes `%{src}` a path from the root of the controller's disk, not from the role or playbook.
    fix:
      - do: Write `%{relative}`. If a variable stands before the slash, it is empty; set it.
  - when: {value: {src: '/\.ssh/id_\w+\.pub$'}}
    confidence: medium
    cause: >-
      Ansible looked for `%{src}` on the controller, and could not read it. Most likely that key was never generated or is of another
      type, such as `id_ed25519.pub`; otherwise it is on the managed host.
    fix:
      - do: Name the key that you have, or create one with `ssh-keygen`.
      - do: 'If the key is on the managed host, add `remote_src: true`.'
  - when:
      - value: {src: '(?:^|/)(?:\w+[_-])?(?:debian|ubuntu|redhat|centos|rocky|almalinux|oraclelinux|fedora|amazon|(?:open)?suse|sles|archlinux|manjaro|alpine|gentoo|darwin|macosx|(?:free|open)bsd|raspbian|kali|linux ?mint|pop!_os|deepin)[\w. -]*\.(?:ya?ml|j2)$'}
      - {task: '\b(?:os|distro|distribution|platform|version)[ -](?:specific|dependent|family)', value: {src: '\.ya?ml$'}}
    confidence: medium
    title: The role has no file for this platform
    cause: The role picks a file by the host's OS and has no `%{src}`, so most likely this version of it does not support that platform.
    fix:
      - do: Upgrade the role to a version that supports this operating system.
      - do: If the role goes by `os_family`, upgrade Ansible instead; old versions do not count Rocky and AlmaLinux as `RedHat`.
        when: {value: {src: 'rocky|almalinux'}}
      - do: Or create `%{src}` in the role, starting from the closest one.
  - when: {value: {src: '(?:^|/)fetch(?:ed|_dir\w*)?/|\w//(?:etc|var|root|home)/'}}
    confidence: medium
    title: The file was never fetched to the controller
    cause: >-
      The controller has no `%{src}`. By its path an earlier `fetch` should have brought it from another host, so most likely that task
      was skipped or failed there.
    fix:
      - do: Let the play that creates and fetches it run first; `--limit`, `--tags`, `serial` or a `when` can leave its host out.
  - when: {value: {host: '^(?:localhost|127\.0\.0\.1)$', src: '^/tmp/(?:ansible[\w-]*\.\w{6,}|tmp\.?\w{6,})/'}}
    confidence: medium
    title: The source is in a folder that only root may read
    cause: >-
      `%{src}` is in a private folder, most likely made by a task with `become`. Ansible reads `src` as the user who started it,
      without `become`, and to that user the file seems absent.
    fix:
      - do: 'Have the module read it, with the task''s privileges:'
        yaml: |
          remote_src: true
      - do: 'Or create the folder and the file with `become: false`.'
  # A release's main program is named in its folder's name, and is copied first.
  - when:
      task: 'propagat|distribut'
      value: {src: '^/.*\d\.\d.*/(?P<member>[\w.-]+)/?$'}
      jq: '$src | gsub("_"; "-") | rtrimstr("/") | split("/") | . as $parts | .[:-1] | any(contains($parts[-1])) | not'
    unless: [{task: 'binar'}, {value: {src: '/s?bin/'}}] # a release seldom drops a program
    confidence: medium
    title: This release does not ship the file
    cause: >-
      The controller has no `%{src}`. Most likely this version's archive does not contain `%{member}`, which the role still
      expects; otherwise it was not unpacked there.
    fix:
      - do: Upgrade the role or collection, or pin the program to a version that it supports.
      - do: If the whole folder is absent on the controller, let the download and unpacking run there first, without `--check`.
  - when:
      - {task: 'propagat|distribut', value: {absolute: .}}
      - {earlier: '(?:download|unpack|extract).*\b(?:local(?:ly|host)?|controller)\b', value: {absolute: .}}
    confidence: medium
    title: The download did not reach the controller
    cause: >-
      The role downloads and unpacks on the controller, then copies `%{src}` to the hosts, and that file is not there. Most likely
      those steps were skipped, as under `--check`, or ran on another machine because `localhost` is not a local connection.
    fix:
      - do: 'Run without `--check`, give `localhost` `ansible_connection: local`, and delete any half-unpacked copy so that it is made again.'
      - do: If the rest of the archive is there, this version keeps the file elsewhere or lacks it; upgrade the role.
  - when: {text: Could not find file on the Ansible Controller}
    title: The source is empty
    cause: The file's name in the task is an empty string, so the variable behind it has no value.
    fix:
      - do: Set that variable, or skip the task where it is empty.
  - when: {value: {src: '^(?:[^/~].*/)?(?:config|secrets?|vault|credentials|local|custom|settings)\.ya?ml$|^(?:[^/~].*/)?[\w-]*\.env$'}}
    confidence: medium
    title: A file of your own settings was not created
    cause: The project loads `%{src}`, and the controller has none. Projects keep such files out of git, so most likely you are expected to write it.
    fix:
      - do: Create it, from the project's example or sample file if it has one.
      - *name
  - when: {value: {src: '^(?:\.\./){4}'}}
    confidence: medium
    title: The path leads out of the project
    cause: >-
      `%{src}` climbs out of the project, to a folder that the controller does not have. Most likely it is another checkout
      that its author keeps beside this one.
    fix:
      - do: Point the task at a file of your own, or remove it; or check out the other project at that place.
  - when: {value: {src: '^(?:\./)?\.\./'}}
    confidence: medium
    title: A relative path does not lead to the file
    cause: >-
      `%{src}` leads to no file on the controller. It is counted from the role's or playbook's folder, not from where Ansible was
      started, so most likely it climbs to the wrong place; otherwise the file has not been made yet.
    fix:
      - do: >-
          Find the file, and correct the path or make it absolute, as with `{{ playbook_dir }}/`%{?searched:. The first place searched
          was `%{searched}`}.
      - do: If it is nowhere on the controller, supply it, or run the step that makes it first.
  - when:
      - value: {src: '(?:^|/)(?:target|dist|build|_?out(?:put)?)(?:/|$)'}
      - {task: '\b(?:binary|binaries|executable|artifacts?)\b', value: {src: '^(?:[^/~].*/)?[\w-]+$'}}
    unless: {value: {src: '^/(?:tmp|opt|usr|var|srv)/|\.(?:j2|ya?ml)$'}}
    confidence: medium
    title: The file has not been built
    cause: The controller has no `%{src}`. It is most likely the product of a build, which is not kept in git and has not been made there yet.
    fix:
      - do: Build it on the controller before the play, and check that the result has this name and place%{?searched:; the first one searched was `%{searched}`}.
      - do: 'If it is built on the managed host, give its absolute path and `remote_src: true`.'
  - when: {value: {src: '^[^/~].*/$'}}
    confidence: medium
    title: The folder to copy does not exist
    cause: >-
      The controller has no folder `%{src}` in the role's `files/` or beside the playbook. Most likely it is one for your own files, which
      the role does not ship, or it was empty and so git did not keep it.
    fix:
      - do: Create it beside the playbook with the files that belong in it. If you have none, skip the task; where `...ignoring` follows, the role does that already.
      - *name
  - when: {value: {src: '^[^/~].*\d\.\d.*\.j2$'}}
    confidence: medium
    title: The role has no template for this version
    cause: The template's name, `%{src}`, holds a version, and the role has none by that name. Most likely it does not support that version yet.
    fix:
      - do: Upgrade the role, choose a version that its `templates/` folder has, or add the file by copying the closest one.
  - when: {value: {src: '\.j2$'}}
    confidence: medium
    title: The template is not in the role or project
    cause: >-
      There is no template `%{src}`%{!absolute: in the role's `templates/` folder or beside the playbook,} on the controller. Most often the task
      and the file spell the name differently, or the file was left out of this commit or release.
    fix:
      - *name
      - do: '`template` cannot read from the managed host, even with `remote_src`; `fetch` such a file first.'
        if: absolute
      - do: In someone else's role, upgrade or reinstall it. A template of your own goes in `templates/` beside the playbook.
  - when: {value: {src: '^[^/~].*\.(?:crt|cer|key|pem|pub|p12|pfx|jks|keytab|lic|license|rpm|deb|msi|exe|jar|war|iso|zip|tgz|tar\.\w+)$'}}
    confidence: medium
    title: A key, certificate or installer was not supplied
    cause: >-
      The controller has no `%{src}` in the role's `files/` folder or beside the playbook. Roles do not ship keys, licences or
      installers, so most likely you are expected to supply it, or to run the step that makes it.
    fix:
      - do: Put the file in `files/` beside the playbook under exactly that name, or set the role's variable to its full path.
      - do: 'If an earlier task puts it on the managed host, give its absolute path and `remote_src: true`.'
  - when: {value: {src: '^/(?:etc|s?bin|lib(?:64)?|usr|boot|proc|var/(?:lib|log|www))/'}}
    unless: {value: {src: 'ansible|/(?:roles|playbooks?|awx|jenkins|workspace)/'}}
    confidence: medium
    title: The source is on the managed host
    cause: >-
      Ansible looked for `%{src}` on the controller, the machine that runs Ansible. By its path it is most likely a file of the
      managed host, and the task does not say so.
    fix:
      - *remote
      - do: If it is on the controller, let the user who runs Ansible read it; `become` does not apply there.
  - when: {value: {absolute: '\.(?:crt|cer|csr|key|pem|p12|pfx|jks|keytab|keyring)$'}}
    confidence: medium
    title: The certificate or key was not generated
    cause: >-
      The controller has no `%{src}`. Most likely the step that generates the certificates and keys has not run there, or did not
      make one under this name.
    fix:
      - do: Generate them first, for every node and into that folder, or set the role's variable to the folder that has yours.
      - do: If the file is there, let the user who runs Ansible read it; `become` does not apply on the controller.
      - *remote
  - when:
      - value: {src: '^/(?:var/)?tmp/.*(?:\d\.\d|\.(?:tar|tgz|zip|gz|xz|bz2)$)'}
      - value: {src: '^/(?:opt|srv|root|home/[^/]+)/(?:[^/]+/)?[^/]+\.(?:tar|tgz|zip|gz|xz|bz2)$'}
      - {earlier: '\b(?:download|unpack|extract|clone)', value: {src: '^/(?:tmp|opt|srv|root)/'}}
    confidence: medium
    title: The download is on another machine than the controller
    cause: >-
      Ansible looked for `%{src}` on the controller, and most likely it was downloaded to the managed host instead. That also
      happens to a download delegated to `localhost`, if `localhost` is not a local connection.
    fix:
      - do: >-
          If the download runs on the managed host, add `remote_src: true` to this task. If it is delegated to `localhost`, put
          `localhost ansible_connection=local` in the inventory, and keep `ansible_host` out of the variables for all hosts.
      - do: If the file is on neither machine, let the download run first, without `--check`. If no task downloads it, put it on the controller yourself.
  - when: {value: {absolute: '/(?:roles|playbooks?|tasks|files|templates)/'}}
    confidence: medium
    title: The project has no such file
    cause: >-
      The project refers to `%{src}`, and the controller has no such file. Most likely it was renamed or never committed, or the
      installed version of the role does not have it.
    fix:
      - do: Correct the path, add the file, or install the version of the role that has it. If a step generates it, run that first.
      - do: In place of a fixed path to a role or project, which holds only on its author's machine, write `{{ role_path }}` or `{{ playbook_dir }}`.
probes:
  - {ask: skipped-play, with: {file: '%{src}'}}
  - {ask: file, with: {name: '%{src}'}}
  - {ask: overridden-name, with: {name: '%{src}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/errors/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/copy.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: If you are using a module and expect the file to exist on the remote, see the remote_src option
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access 'app.conf.j2'\nSearched in:\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2 on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "could not find src=/etc/apt, Could not find or access '/etc/apt' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - source: ansible 2.2.3, lib/ansible/plugins/action/__init__.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find 'app.conf.j2' in expected paths."}
  - source: ansible 2.4.6, lib/ansible/plugins/connection/ssh.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "file or module does not exist: /home/ci/project/app.tar.gz"}
  - reported: https://github.com/lae/ansible-role-proxmox/issues/180
    log: |
      Could not find or access 'debian-bullseye.yml'
  - reported: https://github.com/ansible-collections/ansible-consul/issues/274
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access '/tmp/ansible-consul.4Pxb6d/consul' on the Ansible Controller."}
  - reported: https://github.com/cloudalchemy/ansible-node-exporter/pull/69
    log: |
      TASK [node-exporter : Propagate node_exporter binaries] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/tmp/node_exporter-0.17.0.linux-amd64/node_exporter' on the Ansible Controller."}
  - reported: https://github.com/oravirt/ansible-oracle/issues/200
    log: |
      fatal: [db1]: FAILED! => {"changed": false, "msg": "Could not find or access 'netca.rsp.19.3.0.0.j2' on the Ansible Controller."}
  - reported: https://github.com/ceph/ceph-ansible/commit/b30f030f6f885d597bcd688910d037a06b85cb7c
    log: |
      fatal: [mgr1]: FAILED! => {"changed": false, "msg": "Could not find or access 'fetch//bb401e2a//etc/ceph/ceph.mgr.mgr1.keyring' on the Ansible Controller."}
  - reported: https://github.com/prometheus-community/ansible/issues/478
    log: |
      TASK [prometheus.prometheus.prometheus : Propagate official console templates] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/tmp/prometheus-linux-arm64/3.0.0/console_libraries' on the Ansible Controller."}
  - reported: https://github.com/confluentinc/cp-ansible/pull/698
    log: |
      fatal: [kafka-connect1]: FAILED! => {"changed": false, "msg": "Could not find or access '../../generated_ssl_files/snakeoil-ca-1.crt'\nSearched in:\n\t/home/ci/platform/molecule/ccloud/files/../../generated_ssl_files/snakeoil-ca-1.crt on the Ansible Controller."}
  - reported: https://github.com/jekhokie/raspberry-noaa-v2/issues/1009
    log: |
      TASK [webserver : nginx tls config file] ****
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access 'nginx_tls_default_.j2'\nSearched in:\n\t/home/pi/raspberry-noaa-v2/ansible/roles/webserver/templates/nginx_tls_default_.j2\n\t... on the Ansible Controller."}
  - reported: https://github.com/QT-DevOps/DevOpsIssues/issues/547
    log: |
      TASK [copy tomcat8 file] ****
      fatal: [192.0.2.162]: FAILED! => {"changed": false, "msg": "Could not find or access '/templates/tomcat8.j2' on the Ansible Controller."}
  - reported: https://github.com/githubixx/ansible-role-etcd/issues/11
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not find or access '/home/user/k8s/certs/ca-etcd.pem' on the Ansible Controller."}
  - reported: https://github.com/prometheus-community/ansible/issues/284
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not find or access '/tmp/node_exporter-1.7.0.linux-amd64/node_exporter' on the Ansible Controller."}
  - reported: https://github.com/PingTrip/Ansible_Cuckoo/issues/1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "ERROR! file or module does not exist: /home/user/Desktop/Ansible_Cuckoo/https:/downloads.cuckoosandbox.org/cuckoo-current.tar.gz"}
  - reported: https://github.com/ansible/ansible/issues/21735
    log: |
      TASK [Create the file to initialize the mongod Shard] ****
      failed: [mongo1 -> mongo1] (item=mongo1) => {"changed": false, "item": "mongo1", "msg": "Could not find or access 'shard_init.j2'\nSearched in:\n\t/root/ansible-examples/mongodb/roles/mongod/tasks/templates/shard_init.j2\n\t/root/ansible-examples/mongodb/roles/mongod/tasks/shard_init.j2\n\t/root/ansible-examples/mongodb/templates/shard_init.j2\n\t/root/ansible-examples/mongodb/shard_init.j2"}
  - reported: https://github.com/IBM/ansible-kubernetes-ha-cluster/issues/5
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not find or access '../../../../whis-platform/inventory/group_vars/local/vault'"}
  - reported: https://github.com/juju4/ansible-firefox-config/issues/1
    log: |
      TASK [juju4.firefox_config : Install pyllyukko harden user.js] ****
      fatal: [default]: FAILED! => {"changed": false, "msg": "Could not find or access '/etc/firefox/firefox.js.orig' on the Ansible Controller."}
  - reported: https://github.com/elastic/beats-tester/pull/72
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not find or access '/Users/user/beats-tester/roles/test-beat/files/filebeat-test.log'"}
  - reported: https://github.com/nextbreakpoint/kubernetes-playground/issues/16
    log: |
      TASK [k8s-worker : Copy join script] ****
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access '/vagrant/join.sh' on the Ansible Controller."}
  - reported: https://github.com/geerlingguy/ansible-role-java/pull/115
    log: |
      TASK [geerlingguy.java : Include version-specific variables for Debian.] ****
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Could not find or access 'Pop!_os-21.yml'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/home/ci/.ssh/id_rsa.pub' on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access 'vars/secrets.yml'\nSearched in:\n\t/home/ci/project/files/vars/secrets.yml\n\t/home/ci/project/vars/secrets.yml\n\t/home/ci/project/files/vars/secrets.yml\n\t/home/ci/project/vars/secrets.yml on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access 'shop.lic'\nSearched in:\n\t/home/ci/project/files/shop.lic\n\t/home/ci/project/shop.lic\n\t/home/ci/project/files/shop.lic\n\t/home/ci/project/shop.lic on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Propagate the tools] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/tmp/shop-2.4/bin/migrate' on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Download the release] ****
      ok: [web1]

      TASK [Unpack the release] ****
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/opt/shop.tgz' on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"ansible_included_var_files": [], "changed": false, "message": "Could not find file on the Ansible Controller."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "could not find src=/home/ci/project/templates/conf, Could not find or access '/home/ci/project/templates/conf' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access 'target/app.jar'\nSearched in:\n\t/home/ci/project/files/target/app.jar\n\t/home/ci/project/target/app.jar\n\t/home/ci/project/files/target/app.jar\n\t/home/ci/project/target/app.jar on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - reported: https://github.com/prometheus/demo-site/issues/32
    log: |
      TASK [Copy random_exporter binary] ***
      fatal: [demo]: FAILED! => {"changed": false, "msg": "Could not find or access 'random'\nSearched in:\n\t/home/ubuntu/demo-site/playbooks/files/random\n\t... on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access 'static/'\nSearched in:\n\t/home/ci/project/files/static/\n\t/home/ci/project/static/\n\t/home/ci/project/files/static/\n\t/home/ci/project/static/ on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - reported: https://github.com/lework/Ansible-roles/issues/8
    log: |
      TASK [ansible-nomad : install | Copy nomad file to agent.] ***fatal: [xxxx]: FAILED! => {"changed": false, "msg": "Could not find or access '/opt/software/nomad_1.1.0_linux_amd64.zip' on the Ansible Controller.\nIf you
      are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: If you are using a module and expect the file to exist on the remote, see the remote_src option
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/home/runner/.ssh/id_rsa.pub' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: If you are using a module and expect the file to exist on the remote, see the remote_src option
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/etc/kolla/config/cinder/ceph.conf' on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}
  - source: ansible-core 2.14.18, lib/ansible/errors/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access '/home/runner/.ansible/roles/web/files/site.conf' on the Ansible Controller."}
  - source: ansible-core 2.14.18, lib/ansible/errors/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find or access 'files/.env' on the Ansible Controller."}
near_misses:
  - like: src-is-a-url
  - like: src-not-on-host
  - like: src-is-not-a-path
  - like: vars-file-not-found
proof:
  setup: |
    echo 'port=80' >app.conf.j2.example
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.template:
              src: app.conf.j2
              dest: /srv/app.conf
  fixed:
    apply: |
      mkdir templates && mv app.conf.j2.example templates/app.conf.j2 # Check the name
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.template] ************************************************
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: If you are using a module and expect the file to exist on the remote, see the remote_src option
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access 'app.conf.j2'\nSearched in:\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2 on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.template] ************************************************
      [ERROR]: Task failed: Could not find or access 'app.conf.j2'
      Searched in:
      	/home/ci/project/templates/app.conf.j2
      	/home/ci/project/app.conf.j2
      	/home/ci/project/templates/app.conf.j2
      	/home/ci/project/app.conf.j2 on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option

      Task failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.template:
              ^ column 7

      <<< caused by >>>

      Could not find or access 'app.conf.j2'
      Searched in:
      	/home/ci/project/templates/app.conf.j2
      	/home/ci/project/app.conf.j2
      	/home/ci/project/templates/app.conf.j2
      	/home/ci/project/app.conf.j2 on the Ansible Controller.
      If you are using a module and expect the file to exist on the remote, see the remote_src option

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find or access 'app.conf.j2'\nSearched in:\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2\n\t/home/ci/project/templates/app.conf.j2\n\t/home/ci/project/app.conf.j2 on the Ansible Controller.\nIf you are using a module and expect the file to exist on the remote, see the remote_src option"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
