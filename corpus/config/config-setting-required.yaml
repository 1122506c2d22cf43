schema: 1
id: config-setting-required
title: A plugin's required setting is not set
level: family
confidence: high
match:
  pattern:
    - 'No setting was provided for required configuration plugin_type: (?P<type>\w+) plugin: (?:ansible_collections\.(?P<collection>\w+\.\w+)\.plugins\.\w+\.)?(?P<plugin>\S+) setting: (?P<setting>\w+)'
    - 'Required config ''(?P<setting>\w+)'' for ''(?:ansible_collections\.(?P<collection>\w+\.\w+)\.plugins\.\w+\.)?(?P<plugin>[^'']+)'' (?P<type>\w+) plugin not provided'
unless:
  # As a warning before another error, it did not stop the run.
  - pattern: '\[WARNING\]: (?:No setting was|Required config)'
cause: >-
  The %{type} plugin `%{plugin}` needs `%{setting}`, and nothing sets it. Plugins read their
  settings on the controller, so a task's `environment` does not supply them.
fix:
  - do: 'See under which names it can be given, and set one:'
    run: ansible-doc -t %{type} %{?collection:%{collection}.}%{plugin}
causes:
  - when: {value: {type: '^galaxy_server$'}}
    cause: >-
      `server_list` names the Galaxy server `%{plugin}`, and no `%{setting}` is set for it. Its section is missing or
      spelt differently.
    fix:
      - do: 'Add the section to ansible.cfg, or take the name out of `server_list`:'
        code: |
          [galaxy_server.%{plugin}]
          url = SERVER_URL
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/config/manager.py
  - https://github.com/ansible/ansible/pull/40103
examples:
  - reported: https://github.com/ansible/ansible/pull/40103
    log: |
      ERROR! No setting was provided for required configuration plugin_type: callback plugin: cgroup_memory_recap setting: max_mem_file
  - source: ansible-core 2.20.3, lib/ansible/config/manager.py
    log: |
      [ERROR]: Required config '_uri' for 'ansible.builtin.jsonfile' cache plugin not provided.
  - source: ansible-core 2.20.3, lib/ansible/config/manager.py
    log: |
      [ERROR]: Required config 'url' for 'ansible_collections.community.general.plugins.inventory.icinga2' inventory plugin not provided.
  - source: ansible-core 2.14.18, config/manager.py
    log: |
      ERROR! No setting was provided for required configuration plugin_type: galaxy_server plugin: automation_hub setting: url
near_misses:
  - like: config-value-invalid
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No setting was provided for required configuration plugin_type:
      cache plugin: jsonfile setting: _uri
      ERROR! couldn't resolve module/action 'nosuch'. This often indicates a misspelling, missing collection, or incorrect module path.

      The error appears to be in '/home/ci/project/site.yml': line 4, column 7, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

        tasks:
          - nosuch:
            ^ here
