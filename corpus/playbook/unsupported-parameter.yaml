schema: 1
id: unsupported-parameter
title: A module was given a parameter that it does not have
confidence: medium
match:
  pattern:
    - 'Unsupported parameters for \((?P<module>[^)]+)\) module: (?P<param>[\w-]+(?:\.[\w-]+)*)'
    - 'unsupported parameter for module: (?P<param>[\w-]+)'
    - 'Invalid options for (?P<module>[\w.]+): (?P<param>[\w-]+)'
    - '(?P<param>\w+)''? is not a valid option in (?P<module>include_vars|debug)'
unless:
  # Half of a Jinja expression was taken for the option's name.
  - pattern: '\{\{[^}\n]* is not a valid option in include_vars'
values:
  params: {pattern: '(?:\) module|Invalid options for [\w.]+): ([\w-]+(?:(?:\.|, ?)[\w-]+)*)', default: '%{param}'}
  supported: {pattern: 'Supported parameters include: (.+)'}
  meant: {nearest: param, among: supported}
  short: {pattern: '(\w+)$', in: module}
  collection: {pattern: '^ansible\.(?:builtin|legacy)\.|^(\w+\.\w+)\.', in: module}
  core_module: {pattern: '^(?:ansible\.(?:builtin|legacy)\.)?(.+)', in: module}
  option: {default: '%{core_module|}:%{param}'}
  since: {plugin: option, kind: option}
  use: {default: '%{short|}:%{param}'}
  successor:
    of: use
    table:
      get_url:sha256sum: '`checksum: sha256:...`'
      get_url:thirsty: '`force`'
      copy:thirsty: '`force`'
      uri:thirsty: '`force`'
      stat:get_md5: '`get_checksum`'
      systemd:user: '`scope: user`'
      cron:reboot: '`special_time: reboot`'
      docker_image:path: '`path` under `build`, with `source: build`,'
      docker_image:dockerfile: '`dockerfile` under `build`, with `source: build`,'
      docker_image:buildargs: '`args` under `build`, with `source: build`,'
      docker_image:force: '`force_source`, `force_tag` or `force_absent`'
      docker_network:ipam_options: '`ipam_config`'
      docker_container:purge_networks: '`networks: strict` under `comparisons`'
      docker_container:ignore_image: '`image: ignore` under `comparisons`'
      docker_compose_v2:restarted: '`state: restarted`'
      docker_compose_v2:stopped: '`state: stopped`'
      postgresql_privs:password: '`login_password`'
      postgresql_user:priv: a `postgresql_privs` task
      postgresql_user:groups: a `postgresql_membership` task
      postgresql_query:path_to_script: a `postgresql_script` task
      git_config:list_all: a `git_config_info` task
      redhat_subscription:autosubscribe: '`auto_attach`'
      ec2_eip:instance_id: '`device_id`'
      win_package:productid: '`product_id`'
      win_package:ensure: '`state`'
      win_updates:whitelist: '`accept_list`'
      win_updates:blacklist: '`reject_list`'
  # template hands whatever it does not know on to copy.
  template_since:
    of: use
    table: {copy:newline_sequence: '2.4', copy:lstrip_blocks: '2.6', copy:output_encoding: '2.7', copy:comment_start_string: '2.12'}
  usual_name:
    of: use
    table:
      copy:user: owner
      copy:path: dest
      copy:permissions: mode
      debug:message: msg
      fail:message: msg
      file:user: owner
      file:permissions: mode
      docker_container:cap_add: capabilities
      docker_container:net: network_mode
      docker_container:extra_hosts: etc_hosts
      docker_container:dns: dns_servers
      docker_container:container_name: name
  owning_module:
    of: use
    table:
      file:content: copy
      file:remote_src: copy
      copy:state: file
      copy:recurse: file
      copy:access_time: file
      copy:modification_time: file
      lineinfile:replace: replace
      lineinfile:block: blockinfile
      replace:line: lineinfile
      blockinfile:line: lineinfile
      apt:repo: apt_repository
      yum:baseurl: yum_repository
      dnf:baseurl: yum_repository
      get_url:method: uri
      get_url:body: uri
      copy:url: get_url
      file:url: get_url
      file:line: lineinfile
      lxd_container:container_command: command
  lxd: {pattern: '^(lxd)_', in: short}
  # Common endings are left out: they end many unrelated names.
  longer: {jq: '[$supported | scan("\\w+") | select(endswith("_" + $param))] | select(length == 1)[0] | select(test("_(name|state|type|id|path|file|mode|timeout)$") | not)'}
  home: {plugin: module}
cause: >-
  The installed %{module|module} has no parameter `%{param}`. Most often %{?collection:the %{collection}
  collection}%{!collection:this Ansible, or the collection that came with it,} is older than the one that
  the task was written for; otherwise the parameter was removed, or does not belong under this module.
fix:
  - do: 'Upgrade the collection as the user who runs Ansible:'
    if: collection
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: >-
      %{?collection:If it is current already, remove or rename `%{param}`, or upgrade the role that passes
      it.}%{!collection:Upgrade Ansible and the module's collection. If they are current, remove or rename
      `%{param}`, or upgrade the role that passes it.} To see what the installed version takes:
    run: ansible-doc %{module|MODULE}
causes:
  - when: {value: {module: '^(?:ansible\.legacy\.)?make$', params: '^(?:enabled, ?name|name, ?state)'}}
    confidence: medium
    title: 'service ran the module named like process 1'
    cause: >-
      The task is most likely a `service` task, which ran the %{module} module because Ansible takes process 1 for the
      service manager. This is a container with no init system.
    fix:
      - do: >-
          Use an image that boots systemd, or name the manager with `use: sysvinit`; otherwise skip the task in
          containers.
  - when: {value: {short: '^import_(?:tasks|role)$', param: '^apply$'}}
    cause: '`apply` is only for includes. The keywords of `%{short}` reach its tasks by themselves.'
    fix:
      - do: Remove `apply`, and write its keywords beside `%{short}`.
  - when: {pattern: '\) module: (?P<key>\w+ ?=\S*?)[.,]?(?: |$)'}
    title: key=value is written as a YAML key
    cause: The task has a key `%{key}`, with the `=` of the one-line style in it, and %{module} has no parameter of that name.
    fix:
      - do: 'Write it as `%{param}: VALUE`, without the `=`.'
  - when: {value: {short: '^(?:apt|yum|dnf5?|package|zypper|apk|pacman)$', param: '^(?:enabled|daemon_reload)$'}}
    title: A service's option is given to a package module
    cause: '`%{param}` is an option for services, and %{module} only installs packages.'
    fix:
      - do: Take `%{param}` out, and set it in an `ansible.builtin.service` task after this one.
  - when: {value: {param: '^(?:started|stopped|restarted|reloaded|present|absent|latest|directory|touch)$', supported: '\bstate\b', since: '^$', successor: '^$'}}
    confidence: medium
    title: A state is written as a parameter
    cause: '`%{param}` is a value of `state`, and the task gives it to %{module} as a parameter of its own.'
    fix:
      - do: 'Replace it with:'
        yaml: |
          state: %{param}
  - when: {value: {param: '^(?:environment|tags|retries|delay|async|poll|args|sudo|sudo_user)$', home_collection: '^ansible\.builtin$', since: '^$'}}
    unless: {value: {short: '^(?:include|import)_'}}
    confidence: medium
    title: A task keyword is given as a parameter
    cause: '`%{param}` is a task keyword, but it is indented under %{module} and so was passed as a parameter.'
    fix:
      - do: Write `become` or `become_user` in its place, at the same depth as the module's name.
        when: {value: {param: ^sudo}}
      - do: Move `%{param}` left, to the same depth as the module's name.
        unless: {value: {param: ^sudo}}
  - when: {value: {owning_module: .}}
    title: The parameter is another module's
    cause: '`%{param}` is an option of %{?lxd:`lxc_container`}%{!lxd:`%{owning_module}`}, and %{module} does not have it.'
    fix:
      - do: 'Take `%{param}` out, and do that part with `ansible.builtin.%{owning_module}`%{?lxd: and `lxc exec`}.'
  - when: {value: {since_collection: '^ansible\.builtin$', since_added: '^(?:[01]\.|2\.[0-2]$)', supported: .}}
    confidence: medium
    title: Another module hides the built-in one
    cause: >-
      Ansible's own %{module} has had `%{param}` since %{since_added}, and this error comes from a later
      version. So another module of that name ran in its place, from the play's `collections:` or a `library/`
      folder.
    fix:
      - do: >-
          Remove `collections:` from the play and write modules' full names, or rename or delete the copy in
          `library/`.
  - when: {value: {since_collection: '^ansible\.builtin$'}}
    title: The parameter is newer than this Ansible
    cause: '%{module} gained `%{param}` in ansible-core %{since_added}, so the Ansible that ran is older than that.'
    fix:
      - do: 'Upgrade it, since distribution packages often lag, or use an older release of the role:'
        run: pipx install --include-deps ansible
      - do: Or remove `%{param}` from the task, if it can do without.
  - when: {value: {since: ., collection: '^$'}}
    confidence: medium
    title: The parameter is newer than the installed module
    cause: >-
      %{module} gained `%{param}` in %{since_collection} %{since_added}, so the copy that ran is older. It
      comes from an older release of that collection or, on Ansible 2.9 and earlier, is Ansible's own, which a
      short name selects.
    fix:
      - do: >-
          Run a current Ansible, and upgrade the collection:
        run: ansible-galaxy collection install --upgrade %{since_collection}
      - do: >-
          To stay on 2.9, write the module's full name and pin a release of %{since_collection} that supports
          2.9.
      - do: Or remove `%{param}` from the task, if it can do without.
  - when: {value: {since: .}}
    title: The parameter is newer than the installed collection
    cause: '%{module} gained `%{param}` in %{since_collection} %{since_added}, so the installed collection is older than that.'
    fix:
      - do: 'Upgrade it as the user who runs Ansible, and ask for `>=%{since_added}` in requirements.yml:'
        run: ansible-galaxy collection install --upgrade %{since_collection}
      - do: Or remove `%{param}` from the task, if it can do without.
  - when: {value: {successor: .}}
    title: The parameter was removed
    cause: '`%{param}` is an old parameter, which the installed %{module|module} does not have.'
    fix:
      - do: Write %{successor} in its place, or upgrade the role that passes it.
  - when: {value: {short: '^(?:include|import)_role$', param: '^private$'}}
    title: The parameter was removed
    cause: '`private` is an old option of %{module}, which Ansible 2.8 removed.'
    fix:
      - do: >-
          Delete it, or upgrade the role that passes it. To expose an included role's variables, write
          `public: true`.
  - when: {value: {short: '^(?:include|import)_(?:tasks|role)$'}}
    unless: {value: {param: '^(?:apply|public|role|tasks?|\w+_from)$'}}
    confidence: medium
    title: A variable is passed to an include as an option
    cause: >-
      %{module} has no option `%{param}`. Most likely it is a variable for the included tasks, written
      inline or under the action, which Ansible has refused since 2.7.
    fix:
      - do: 'Pass it under `vars`, beside the action:'
        yaml: |
          vars:
            %{param}: VALUE
      - do: >-
          If it is a task keyword such as `become`, move it out from under the action. In someone else's
          role, upgrade the role.
  - when: {value: {template_since: .}}
    title: The parameter is newer than this Ansible
    confidence: medium
    cause: >-
      `%{param}` is an option of `template` from Ansible %{template_since} on. An older Ansible hands it on
      to `copy`, which refuses it.
    fix:
      - do: 'Upgrade Ansible, since distribution packages often lag:'
        run: pipx install --include-deps ansible
      - do: Or remove `%{param}`; a `copy` task never takes it.
  - when: {value: {short: '^uri$', param: '^HEADER_(?P<header>.+)'}}
    title: The parameter was removed
    cause: '`%{param}` is the old way to give `uri` a header, which Ansible 2.9 removed.'
    fix:
      - do: 'Move each such header under `headers`, or upgrade the role:'
        yaml: |
          headers:
            %{header}: VALUE
  - when: {value: {short: '^(?:ios|iosxr|nxos|eos|junos|vyos)_', param: '^provider$'}}
    title: The parameter was removed
    cause: >-
      %{module} takes no `provider`. The network collections dropped it together with `connection: local`,
      and now read the login from connection variables.
    fix:
      - do: >-
          Delete `provider` from the tasks, and set these in the inventory (`netconf` for most Junos
          modules):
        yaml: |
          ansible_connection: ansible.netcommon.network_cli
          ansible_network_os: NAMESPACE.COLLECTION.PLATFORM
          ansible_user: USER
  - when:
      - {value: {short: '^(?:yum|dnf5?|pacman|apk|zypper|homebrew)$', param: '^(?:cache_valid_time|install_recommends|default_release|force_apt_get|dpkg_options|purge|deb)$'}}
      - {value: {short: '^(?:apt|pacman|apk|homebrew)$', param: '^(?:enablerepo|disablerepo|disable_gpg_check|disable_excludes|skip_broken|allowerasing)$'}}
    title: The parameter is another package manager's
    cause: >-
      `%{param}` belongs to another package manager's module, and on this host the task ran %{short}.
      `package` passes every option on to whichever one the host uses.
    fix:
      - do: >-
          Use one task for each OS family, with `when: ansible_facts.os_family == ...`, or give `%{param}`
          the value `omit` on this one.
  - when: {value: {short: '^zabbix_', param: '^(?:server_url|login_user|login_password)$'}}
    title: The parameter was removed
    cause: >-
      %{module} no longer takes `%{param}`. Since community.zabbix 2.0 the modules reach the API through the
      httpapi connection.
    fix:
      - do: >-
          Delete `server_url` and the `login_` options, and run the task against the Zabbix server with
          these variables, or upgrade the role:
        yaml: |
          ansible_connection: httpapi
          ansible_network_os: community.zabbix.zabbix
          ansible_user: API_USER
          ansible_httpapi_pass: "{{ vault_zabbix_password }}"
  - when: {value: {short: '^(?:service|sysvinit)$', param: '^(?:daemon[_-]reload|masked|scope)$'}}
    confidence: medium
    cause: >-
      `%{param}` is an option of the systemd module. `service` passes it on only where systemd runs, and on
      %{host} Ansible found another init system or none, as in a container.
    fix:
      - do: >-
          Run on a host or image that boots systemd, or move `%{param}` to an `ansible.builtin.systemd` task
          with `when: ansible_facts.service_mgr == "systemd"`.
  - when: {value: {param: '^warn$'}}
    cause: >-
      `warn` was an option of `command` and `shell` only, and %{module|this module} does not take it.
    fix:
      - do: Delete `warn` from the task, with an `args:` left empty, or upgrade the role.
  - when: {value: {param: '^(?:_ansible_\w+|_?original_basename)$'}}
    confidence: medium
    cause: >-
      Ansible itself passes `%{param}`, so the copy of %{module|the module} that ran comes from another
      version of Ansible.
    fix:
      - do: >-
          Remove the stale copy from `library/` or the module search path, or the second Ansible
          installation. This shows both:
        run: ansible --version
  - when: {value: {usual_name: .}}
    confidence: medium
    cause: '%{module} has no parameter `%{param}`; it calls that `%{usual_name}`.'
    fix:
      - do: Rename `%{param}` to `%{usual_name}`.
  - when: {value: {short: '^(?:ios|iosxr|nxos|eos|junos|vyos)_(?:command|config|facts)$', param: '^(?:timeout|host|port|username|password|authorize|auth_pass|transport)$'}}
    confidence: medium
    cause: >-
      `%{param}` is a setting of the connection, and %{module} does not take it as a parameter.
    fix:
      - do: >-
          Delete it from the task, and set the connection's variable, such as `ansible_command_timeout`,
          `ansible_host`, `ansible_user` or `ansible_become`.
  - when: {value: {short: '_(?:facts|info)$', param: '^state$'}}
    confidence: medium
    cause: >-
      %{module} only reads, and takes no `state`.
    fix:
      - do: Delete `state` from the task.
  - when: {value: {meant: .}}
    confidence: medium
    cause: >-
      The installed version of %{module|the module} has no parameter `%{param}`; did you mean `%{meant}`?
    fix:
      - do: Rename `%{param}` to `%{meant}`.
      - do: >-
          If it is spelled as in the online documentation, upgrade Ansible or the module's collection. To
          see what the installed version takes:
        run: ansible-doc %{module|MODULE}
  - when: {value: {longer: .}}
    confidence: medium
    cause: >-
      The installed %{module} has no parameter `%{param}`, but has `%{longer}`. Most likely `%{param}` is an older name
      for that, which was removed.
    fix:
      - do: Rename `%{param}` to `%{longer}`, or upgrade the role that passes it.
      - do: If the online documentation lists both, upgrade the module's collection.
  - when:
      - {value: {home_collection: '^ansible\.builtin$', short: '^(?:[^y]|yum_)'}} # yum's own history is not in the table
      - {value: {home_collection: '^(?:amazon\.aws|kubernetes\.core|community\.(?:aws|crypto|docker|general|mysql|postgresql))$'}, pattern: 'module: [\w, -]+\. Supported'}
    unless: {value: {use: '^(?:(?:command|shell|script):cmd|git:gpg_whitelist)$'}} # added later, but under no version of their own
    confidence: medium
    cause: >-
      %{module} has no parameter `%{param}`, and it is not one that recent releases are known to have added.
      Most likely it was removed or renamed, belongs to another module, or is indented at the wrong depth.
    fix:
      - do: >-
          Remove or rename `%{param}`, or upgrade the role that passes it. To see what the module takes:
        run: ansible-doc %{module}
      - do: If the online documentation does list it, upgrade Ansible or the module's collection.
  - when: {text: 'unsupported parameter for module'}
    confidence: medium
    cause: >-
      The module has no parameter `%{param}` in this Ansible, which words the error as only 2.2 and older
      do. Most likely the task was written for a newer one.
    fix:
      - do: 'Upgrade Ansible, since distribution packages often lag:'
        run: pipx install --include-deps ansible
      - do: If the current documentation does not list `%{param}` either, correct or remove it.
probes:
  - {ask: misplaced-keyword, with: {options: '%{params}'}}
  - {ask: option, with: {names: '%{params}', module: '%{module|}', supported: '%{supported|}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.4.6.0-1/lib/ansible/module_utils/basic.py
  - https://github.com/ansible/ansible/blob/v2.1.6.0-1/lib/ansible/module_utils/basic.py
  - https://github.com/CrunchyData/postgres-operator/issues/1292
examples:
  - reported: https://github.com/CrunchyData/postgres-operator/issues/1292
    log: |
      fatal: [192.0.2.10]: FAILED! => {"changed": false, "msg": "Invalid options for assert: quiet"}
  - source: ansible 2.1.6.0, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failed": true, "msg": "unsupported parameter for module: daemon_reload"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "path is not a valid option in include_vars"}
  - source: ansible 2.2.3.0, lib/ansible/plugins/action/debug.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "'message' is not a valid option in debug"}
  - reported: https://github.com/elasticluster/elasticluster/issues/585
    log: |
      ERROR! Invalid options for include_tasks: hosts

      The error appears to have been in '/srv/roles/common/tasks/main.yml': line 20, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

      - include_tasks: hosts.yml hosts={{groups.all}}
        ^ here
  - reported: https://github.com/geerlingguy/ansible-role-swap/issues/32
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (stat) module: get_md5. Supported parameters include: checksum_algorithm, follow, get_attributes, get_checksum, get_mime, path"}
  - reported: https://github.com/proycon/LaMachine/issues/162
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (copy) module: output_encoding Supported parameters include: attributes, backup, checksum, content, delimiter, dest"}
  - reported: https://github.com/PeterMosmans/ansible-role-virtualbox-guest/pull/21
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (dnf) module: warn Supported parameters include: allow_downgrade, autoremove, bugfix, conf_file"}
  - reported: https://github.com/geerlingguy/ansible-role-jenkins/pull/201
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "failed": true, "msg": "unsupported parameter for module: path"}
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid options for include_role: private

      The error appears to be in '/tmp/site/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - include_role: {name: web, private: true}
            ^ here
  - recorded: ansible-core 2.14.18
    log: |
      TASK [uri] *********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (ansible.legacy.uri) module: HEADER_Accept. Supported parameters include: attributes, body, body_format, ca_path, ciphers, client_cert, client_key, creates, decompress, dest, follow_redirects, force, force_basic_auth, group, headers, http_agent, method, mode, owner, remote_src, removes, return_content, selevel, serole, setype, seuser, src, status_code, timeout, unix_socket, unredirected_headers, unsafe_writes, url, url_password, url_username, use_gssapi, use_netrc, use_proxy, validate_certs (attr, password, user)."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [apt] *********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (apt) module: enablerepo. Supported parameters include: allow_change_held_packages, allow_downgrade, allow_unauthenticated, autoclean, autoremove, cache_valid_time, clean, deb, default_release, dpkg_options, fail_on_autoremove, force, force_apt_get, install_recommends, lock_timeout, only_upgrade, package, policy_rc_d, purge, state, update_cache, update_cache_retries, update_cache_retry_max_delay, upgrade (allow-downgrade, allow-downgrades, allow-unauthenticated, allow_downgrades, default-release, install-recommends, name, pkg, update-cache)."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [dnf] *********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (dnf) module: cache_valid_time. Supported parameters include: allow_downgrade, allowerasing, autoremove, bugfix, cacheonly, conf_file, disable_excludes, disable_gpg_check, disable_plugin, disablerepo, download_dir, download_only, enable_plugin, enablerepo, exclude, install_repoquery, install_weak_deps, installroot, list, lock_timeout, name, nobest, releasever, security, skip_broken, sslverify, state, update_cache, update_only, validate_certs (expire-cache, pkg)."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (file) module: user. Supported parameters include: _diff_peek, _original_basename, access_time, access_time_format, attributes, follow, force, group, mode, modification_time, modification_time_format, owner, path, recurse, selevel, serole, setype, seuser, src, state, unsafe_writes (attr, dest, name)."}
  - source: ansible-core 2.14.18, lib/ansible/module_utils/common/arg_spec.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (cisco.ios.ios_command) module: provider. Supported parameters include: commands, interval, match, retries, wait_for (waitfor)."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [community.general.ini_file] **********************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (community.general.ini_file) module: comment_char. Supported parameters include: allow_no_value, attributes, backup, create, exclusive, group, mode, no_extra_spaces, option, owner, path, section, selevel, serole, setype, seuser, state, unsafe_writes, value, values (attr, dest)."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [service] *****************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (ansible.legacy.service) module: daemon_reload. Supported parameters include: arguments, enabled, name, pattern, runlevel, sleep, state (args)."}
  - source: ansible-core 2.20.3, lib/ansible/module_utils/common/arg_spec.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (community.zabbix.zabbix_host) module: login_password, login_user, server_url. Supported parameters include: host_name, state."}
  - reported: https://github.com/opoplawski/ansible-pfsense/issues/44
    log: |
      fatal: [pfsense]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (setup) module: gather_subset, gather_timeout Supported parameters include: dashboardavailablewidgetspanel, dashboardcolumns, dns_addresses"}
  - reported: https://github.com/openshift-metal3/dev-scripts/commit/dc9e7ce18b8c32499cf25d784c363122298ce358
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (packet_device) module: tags Supported parameters include: always_pxe, auth_token, count"}
  - reported: https://github.com/ansible/ansible/commit/c478d9a3e07d5f9eaf294343a7224073fa64c9ea
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (cisco.nxos.nxos_command) module: timeout. Supported parameters include: interval, wait_for (waitfor), retries, commands, match."}
  - reported: https://github.com/ansible/ansible/commit/637a5abbb31db7a9ac36e7733580cc30556e681e
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (gcp_container_cluster_facts) module: state Supported parameters include: auth_kind, location, project, scopes"}
  - reported: https://github.com/adoptium/infrastructure/pull/2579
    log: |
      failed: [127.0.0.1] (item=apt-transport-https) => {"ansible_loop_var": "item", "changed": false, "item": "apt-transport-https", "msg": "Unsupported parameters for (apt) module: pkg= Supported parameters include: allow_unauthenticated, autoclean, autoremove, cache_valid_time, deb, default_release, dpkg_options, force, force_apt_get, install_recommends, only_upgrade, package, policy_rc_d, purge, state, update_cache, upgrade"}
  - reported: https://github.com/ansible/ansible/issues/38796
    log: |
      TASK [Installing httpd webserver] ***
      fatal: [192.168.213.128]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (yum) module: enabled Supported parameters include: allow_downgrade,conf_file,disable_gpg_check,disablerepo,enablerepo,exclude,install_repoquery,installroot,list,name,security,skip_broken,state,update_cache,validate_certs"}
  - reported: https://github.com/grafana/grafana-ansible-collection/issues/229
    log: |
      TASK [grafana.grafana.grafana : Import grafana dashboards via api] ***
      failed: [xxx.xxx.xxx.xxx] (item=/home/.../files/grafana/Alerts.json) => {"ansible_loop_var": "item", "changed": false, "item": "/home/.../files/grafana/Alerts.json", "msg": "Unsupported parameters for (community.grafana.grafana_dashboard) module: message. Supported parameters include: client_cert, client_key, commit_message, dashboard_id, ..."}
  - reported: https://github.com/vfarcic/ms-lifecycle/issues/35
    log: |
      TASK [haproxy : Container is running] ***
      fatal: [10.100.193.200]: FAILED! => {"changed": false, "msg": "Unsupported parameters for
       (docker_container) module: cap_add ...
  - reported: https://github.com/lablabs/ansible-role-rke2/issues/212
    log: |
      Unsupported parameters for (community.general.modprobe) module: persistent. Supported parameters include: params, state, name
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid options for include_role: tasks
  - source: Ansible 2.8.0, lib/ansible/module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (command) module: cmd Supported parameters include: _raw_params, _uses_shell, argv, chdir, creates, executable, removes, stdin, warn"}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [copy] ***
      fatal: [localhost]: FAILED! => {"ansible_facts": {"discovered_interpreter_python": "/usr/bin/python3"}, "changed": false, "checksum": "bc53b3354e6a2d8ab7eb593d5ecfd126b69035f5", "msg": "Unsupported parameters for (ansible.legacy.copy) module: _original_basename. Supported parameters include: checksum, dest, follow, src."}
  - reported: https://github.com/cloudalchemy/ansible-mysqld_exporter/pull/41
    log: |
      Unsupported parameters for (systemd) module: started. Supported parameters include: daemon_reexec (daemon-reexec), state, enabled, daemon_reload (daemon-reload), name (service, unit), no_block, scope, masked, force.
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (ansible.legacy.command) module: environment. Supported parameters include: _raw_params, _uses_shell, argv, ..."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (file) module: content. Supported parameters include: _diff_peek, _original_basename, access_time, ..."}
  - reported: https://github.com/ansible-collections/community.general/issues/3825
    log: |
      TASK [Run a command in a container and ensure its it in a "frozen" state.] ***
      fatal: [devel-lxd01]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (community.general.lxd_container) module: container_command. Supported parameters include: config, timeout, wait_for_ipv4_addresses, url, client_cert (cert_file), ephemeral, name, ignore_volatile_options, state, source, force_stop, ...
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Invalid options for import_role: apply
near_misses:
  - like: expression-split-at-equals
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - file:
              path: /tmp/app
              stat: directory
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - file:
              path: /tmp/app
              state: directory
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (file) module: stat. Supported parameters include: _diff_peek, _original_basename, access_time, access_time_format, attributes, follow, force, group, mode, modification_time, modification_time_format, owner, path, recurse, selevel, serole, setype, seuser, src, state, unsafe_writes (attr, dest, name)."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [file] ********************************************************************
      [ERROR]: Task failed: Module failed: Unsupported parameters for (file) module: stat. Supported parameters include: _diff_peek, _original_basename, access_time, access_time_format, attributes, follow, force, group, mode, modification_time, modification_time_format, owner, path, recurse, selevel, serole, setype, seuser, src, state, unsafe_writes (attr, dest, name).
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - file:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unsupported parameters for (file) module: stat. Supported parameters include: _diff_peek, _original_basename, access_time, access_time_format, attributes, follow, force, group, mode, modification_time, modification_time_format, owner, path, recurse, selevel, serole, setype, seuser, src, state, unsafe_writes (attr, dest, name)."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
