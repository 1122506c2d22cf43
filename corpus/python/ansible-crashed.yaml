schema: 1
id: ansible-crashed
title: Ansible itself crashed
level: wrapper
match:
  pattern: 'Unexpected Exception(?:, this is probably a bug|:)'
values:
  reason: {pattern: 'Unexpected Exception(?:, this is probably a bug)?: (.{1,160}?)\.?$'}
cause: >-
  Ansible itself crashed on the controller%{?reason: with `%{reason}`}, and this line does not show on what. Most often it is a bug in this
  release of ansible-core or of a plugin, set off by something that it should have reported: an odd entry in a playbook or requirements
  file, or a folder that it may not use.
fix:
  - do: >-
      Run again with `-vvv`: the traceback's last files name the plugin, or what Ansible was reading or writing. Mend that, or upgrade ansible-core.
  - do: "Try a clean, current install, since two mixed ones crash too; if it fails there as well, report it with the traceback:"
    run: python3 -m venv /tmp/ansible && /tmp/ansible/bin/pip install ansible
causes:
  - when: {pattern: 'bug: .bool. object (?:is not subscriptable|has no attribute .__getitem__)'}
    confidence: medium
    title: An installed role's record cannot be read
    cause: >-
      ansible-galaxy crashes so when a role that is already installed has a `meta/.galaxy_install_info` that it cannot read or parse, as after a
      merge conflict or an install by root.
    fix:
      - do: Delete that role's folder and install it again, or repair the file.
      - do: If the command was not ansible-galaxy, `-vvv` shows what Ansible was reading.
  - when: {pattern: 'bug: list index out of range'}
    confidence: medium
    cause: >-
      Ansible itself crashed with `list index out of range`. If the command was `ansible-galaxy install`, it most likely tried every folder of the
      roles path and may write to none, which old releases report so.
    fix:
      - do: 'Install into a folder of your own, with `-p ./roles`, or upgrade Ansible.'
      - do: For any other command, the traceback of `-vvv` names the plugin or what Ansible was reading.
  - when: {pattern: 'bug: unhashable type: .(?P<given>dict|list|AnsibleMapping|AnsibleSequence)'}
    confidence: medium
    title: A list or mapping stands where a name belongs
    cause: >-
      Ansible needed a plain name and got a `%{given}`. Most often an entry of `tags`, `hosts`, `notify` or a requirements file is nested, holds a
      colon and a space, or is a `{{ }}` without quotes.
    fix:
      - do: Quote that entry or flatten the list. The last lines of the `-vvv` traceback show which keyword it is.
  - when: {pattern: 'invalid literal for int\(\) with base 10: (?P<given>.{2,60})'}
    confidence: medium
    title: A keyword or setting is not a number
    cause: >-
      Ansible needed a whole number and got %{given}. Most often that is a keyword such as `serial`, or a setting, whose
      variable is empty or holds text.
    fix:
      - do: >-
          Give it a number. An `env` lookup of an unset variable is an empty string, which only `default(VALUE, true)` replaces.
  - when: {text: Virtual collections do not have a}
    confidence: medium
    title: ansible-galaxy crashed while it reported a conflict
    cause: >-
      ansible-galaxy could not satisfy the dependencies of a collection from git or a folder, and crashed as it wrote that message. Most
      likely two collections need different versions of a third.
    fix:
      - do: Make the versions in requirements.yml and in each collection's galaxy.yml agree. Installing them one at a time shows which clash.
  - when: {pattern: 'has no attribute .(?P<class>(?:Strategy|Action|Lookup|Callback|Filter|Test|Inventory|Vars|Cache|Become)Module)\b'}
    confidence: medium
    title: A file was loaded as a plugin, and is not one
    cause: >-
      Ansible loaded a Python file as a plugin, and it has no class `%{class}`. Most often the plugin path in ansible.cfg points at the wrong folder,
      as after an upgrade moved the plugin, or holds a stale or stray file of that name.
    fix:
      - do: 'Point the path at the folder with the real plugin (`ansible_mitogen/plugins/strategy` for Mitogen), and delete stale `.py` and `.pyc` files. To see the paths:'
        run: ansible-config dump --only-changed
      - do: In a plugin of your own, name the class `%{class}`.
  - when: {text: maximum recursion depth exceeded}
    confidence: medium
    title: Includes or variables are nested too deeply
    cause: Ansible reached Python's recursion limit. Most often roles or task files include each other in a circle or very deeply; otherwise a variable or group refers to itself.
    fix:
      - do: Break the circle in the includes that repeat above this error, or flatten them with a loop.
  - when: {pattern: 'bug: .(?:AnsibleUnicode|_AnsibleTaggedStr|AnsibleSequence). object has no attribute .(?:get|items|keys|copy|update|pop)\b'}
    confidence: medium
    title: Text or a list stands where a mapping belongs
    cause: Ansible expected a mapping in a YAML file, and found text or a list. Most often a space is missing after a colon, or a dash is one too many.
    fix:
      - do: Correct that entry; the last function in the `-vvv` traceback shows which kind of file it is in.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/cli/__init__.py
  - https://github.com/ansible/ansible/issues/17594
examples:
  - reported: https://github.com/ansible/ansible/issues/85367
    log: |
      ERROR! Unexpected Exception, this is probably a bug: '_raw_params'
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/987f3be41d6ba6290e43284031973620be68947d
    log: |
      ERROR! Unexpected Exception, this is probably a bug: invalid literal for int() with base 10: ''
  - reported: https://github.com/ansible/ansible/issues/79109
    log: |
      ERROR! Unexpected Exception, this is probably a bug: Virtual collections do not have a namespace
  - reported: https://github.com/andrewrothstein/ansible-etcd_cluster/issues/8
    log: |
      $ ansible-galaxy install andrewrothstein.etcd-cluster
      ERROR! Unexpected Exception, this is probably a bug: 'bool' object has no attribute '__getitem__'
      to see the full traceback, use -vvv
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/293
    log: |
      [user@ansiblecontroler ~]$ ansible-galaxy install geerlingguy.mysql
      - downloading role 'mysql', owned by geerlingguy
      - downloading role from https://github.com/geerlingguy/ansible-role-mysql/archive/2.9.4.tar.gz
      - extracting geerlingguy.mysql to /etc/ansible/roles/geerlingguy.mysql
      - extracting geerlingguy.mysql to /usr/share/ansible/roles/geerlingguy.mysql
      ERROR! Unexpected Exception, this is probably a bug: list index out of range
      to see the full traceback, use -vvv
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'bool' object is not subscriptable
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: unhashable type: 'dict'
  - reported: https://github.com/mitogen-hq/mitogen/issues/173
    log: |
      ansible -m ping all
      ERROR! Unexpected Exception, this is probably a bug: 'module' object has no attribute 'StrategyModule'
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: module 'ansible.plugins.strategy.fast' has no attribute 'StrategyModule'
  - source: ansible-core 2.14.18, cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: maximum recursion depth exceeded while calling a Python object
  - source: ansible-core 2.14.18, cli/__init__.py
    log: |
      ERROR! Unexpected Exception, this is probably a bug: 'AnsibleUnicode' object has no attribute 'get'
near_misses:
  - like: plugin-crashed-on-controller
