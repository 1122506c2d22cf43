schema: 1
id: platform-variable-undefined
title: A role has no value for this operating system
confidence: medium
match:
  pattern:
    - '''(?P<variable>(?:[a-z]\w*_)?(?:packages?|pkgs?|daemon|deps|dependencies)(?:_\w+)?)'' is undefined'
    - '''(?P<variable>[a-z]\w*_(?:rhel|redhat|debian|ubuntu|suse|el\d+|service|service_name|(?:apt|yum)_repo\w*))'' is undefined'
    - '''(?P<variable>(?:[a-z]\w*_)?(?:apache2?|httpd|nginx|php|mysql|mariadb|postgresql|sshd|ntp|chrony|bind|named)_(?:\w+_)?(?:conf|config|vhosts?|virtualhost|bin|log)_(?:dir|path|file))'' is undefined'
unless:
  # The inventory, which may well set it, was not read.
  - {warning: 'Unable to parse (?P<inventory>\S+) as an inventory source', jq: '$inventory != "/etc/ansible/hosts"'}
  # Lists that the user supplies.
  - value: {variable: '(?:^|_)(?:extra|additional|custom|my|pip|npm)_'}
  - value: {variable: '^package(?:_name)?$|_list$|_to_install$', role: '^$'}
  # By its name or use it is a task's result, a loop's variable or a secret.
  - value: {variable: '(?:^|_)(?:register(?:ed)?|fact|found|detected|discovered|existing|running|current|computed|generated)(?:_|$)|^(?:r|result)_|_(?:results?|output|out|stat|check|status|exists|response|reg|installed|item|pass(?:word)?|token|secret)$'}
  - jq: '"\($source_line) \(.msg)" | test("\\b" + $variable + "\\.(stat|stdout|stderr|rc|changed|results|json)")'
  # A condition mostly tests a setting.
  - pattern: 'evaluating (?:the )?conditional'
  # The role has tasks for this OS, or has got as far as choosing values or running handlers.
  - pattern: '/tasks/[\w./-]*(?:debian|ubuntu|redhat|rhel|centos|suse|archlinux|darwin|variables)[\w.-]*\.ya?ml|/handlers/'
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  Roles load a value such as `%{variable}` from a vars file for each OS, and none has supplied it by this task. Most likely
  %{role|the playbook} has none for this distribution or release, or this Ansible is too old to know its family; otherwise the file is loaded too late or not at all.
fix:
  - do: >-
      Upgrade the role, and Ansible too if `ansible_os_family` is not the usual `RedHat` or `Debian`. Or define `%{variable}`
      yourself, starting from the value for the closest OS, or as `[]` if it is the list of another OS's task:
    run: grep -rnw %{variable} .
  - do: If this OS has a value, put the `include_vars` that loads it before this task, and tag it `always`.
  - do: If no vars file has it for any OS, it is a setting, so define it in group_vars.
causes:
  - when: {value: {meant: .}}
    cause: '`%{variable}` is not defined for this host. The project defines `%{meant}`; did you mean that?'
    fix:
      - do: Write `%{meant}` in place of `%{variable}`.
probes:
  - {ask: ignored-keyword, with: {variable: '%{variable|}'}}
  - {ask: skipped-vars-file, with: {name: '%{variable|}'}}
  - {ask: skipped-play, with: {variable: '%{variable|}'}}
  - {ask: macro, with: {name: '%{variable|}'}}
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - reported: https://github.com/ansible-collections/ansible-consul/pull/505
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: 'dnsmasq_package' is undefined"}
  - reported: https://github.com/gdcc/dataverse-ansible/issues/138
    log: |
      TASK [dataverse : remove redirect conf if ssl is disabled] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'apache_virtualhost_dir' is undefined"}
  - reported: https://github.com/telekom/tel-it-security-automation/issues/23
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'os_sshd_conf_file' is undefined"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'php_service' is undefined. 'php_service' is undefined"}
near_misses:
  - like: undefined-variable
