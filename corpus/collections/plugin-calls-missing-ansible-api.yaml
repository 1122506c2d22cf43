schema: 1
id: plugin-calls-missing-ansible-api
title: A plugin or module uses a part of Ansible's API that this version lacks
match:
  pattern:
    - '''(?P<class>Templar|ActionModule|LookupModule|InventoryModule|StrategyModule|PlayContext|Task|TaskResult|Display|DataLoader|ConfigManager|PluginLoader|ShellModule|AnsibleModule)'' object has no attribute ''(?P<name>\w+)'''
    - 'Requested entry \(plugin_type: (?P<class>\w+) plugin: \S+ setting: (?P<name>\w+) ?\) was not defined in configuration'
    - 'No config definition exists for ''(?P<name>\w+)'' for (?:\S+ )?(?P<class>\w+) plugin'
    - '\b(?P<name>_execute_module|_transfer_file|_remote_expand_user|_fixup_perms2?|set_fs_attributes_if_different|set_options)\(\) (?:got an unexpected keyword argument|takes )'
cause: >-
  A plugin uses Ansible's `%{name}`%{?class: (%{class})}, which this version lacks or has changed. Most
  likely the plugin, from a collection, a role or Mitogen, is older than this ansible-core; the task's
  parameters are not at fault.
fix:
  - do: >-
      Find the plugin in the `-vvv` traceback, and upgrade its collection or role. If that is already
      new, upgrade ansible-core to a version in its `requires_ansible`.
  - do: "If the file is Ansible's own, remove every copy, the distribution's too, and install one:"
    run: python3 -m pip uninstall -y ansible ansible-base ansible-core && python3 -m pip install ansible
causes:
  - when: {pattern: 'plugin: (?P<plugin>\S+) setting: \w+ ?\) was not defined'}
    confidence: medium
    cause: >-
      The %{class} plugin `%{plugin}` is asked for the option `%{name}`, which its own documentation block
      does not declare. Most likely it was written for an older ansible-core; no setting of yours is missing.
    fix:
      - do: >-
          Upgrade the collection or project that ships `%{plugin}`. If it is your own, declare `%{name}` under
          `options` in its DOCUMENTATION.
      - do: >-
          If it comes with Ansible, remove any old copy from your plugin folders, and any second installation.
  - when: {pattern: 'unexpected keyword argument ''wrap_async''|set_fs_attributes_if_different\(\) takes'}
    confidence: medium
    title: Two versions of Ansible are mixed
    cause: >-
      Ansible's own files come from two versions, so their calls to `%{name}` do not fit. It was upgraded while this run
      was going, or an old copy of its modules or plugins is still found.
    fix:
      - do: If this run upgraded Ansible, run again.
      - do: 'Otherwise remove the distribution''s copy with its package manager, and reinstall pip''s:'
        run: 'python3 -m pip uninstall -y ansible ansible-base ansible-core && python3 -m pip install ansible'
references:
  - https://github.com/ansible/ansible/issues/82664
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/manager.py
examples:
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/421
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: 'ActionModule' object has no attribute 'get_shell_option'
      web1 | FAILED! => {
          "msg": "Unexpected failure during module execution.",
          "stdout": ""
      }
  - reported: https://github.com/mpieters3/ansible-eci-connector/issues/5
    log: |
      ansible.errors.AnsibleError: Requested entry (plugin_type: connection plugin: eci setting: password ) was not defined in configuration.
  - reported: https://github.com/sonic-net/sonic-mgmt/commit/fb1874f5124ab71e4bf7044a9d5b009ba64d7b77
    log: |
      vlab-01 | FAILED! => {
          "msg": "Requested entry (plugin_type: connection plugin: multi_passwd_ssh setting: current_password_hash ) was not defined in configuration."
      }
  - recorded: ansible-core 2.14.18
    log: |
      TASK [old] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: TypeError: ActionBase._fixup_perms2() got an unexpected keyword argument 'recursive'
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution: ActionBase._fixup_perms2() got an unexpected keyword argument 'recursive'", "stdout": ""}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [old] ***
      [ERROR]: Task failed: No config definition exists for 'scp_if_ssh' for 'local' connection plugin.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - old:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: No config definition exists for 'scp_if_ssh' for 'local' connection plugin."}
near_misses:
  - like: callback-plugin-outdated
