schema: 1
id: jenkins-plugin-not-found
title: The update centre has no such Jenkins plugin
modules: [jenkins_plugin]
match:
  pattern:
    - 'Cannot find plugin data in the updates file'
    - 'Jenkins home directory doesn''t exist'
cause: >-
  The update centre lists no plugin of that `name`. It takes the plugin's id, not its title, and withdrawn plugins are
  no longer listed.
fix:
  - do: Use the id from the plugin's page, such as `workflow-aggregator` for Pipeline, or drop a plugin that is gone.
causes:
  - when: {pattern: 'home directory'}
    title: The host has no Jenkins home at that path
    confidence: medium
    cause: >-
      The module writes into `jenkins_home` (by default /var/lib/jenkins) on the machine where the task runs, and
      %{host} has no such folder.
    fix:
      - do: >-
          Run the task on the Jenkins server after Jenkins is installed, with `jenkins_home` set to its real home. For a
          container, that is the mounted folder.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/jenkins_plugin.py
examples:
  - source: community.general 12.4.0, plugins/modules/jenkins_plugin.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Cannot find plugin data in the updates file."}
  - source: community.general 12.4.0, plugins/modules/jenkins_plugin.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Jenkins home directory doesn't exist."}
near_misses:
  - like: jenkins-plugin-request-refused
