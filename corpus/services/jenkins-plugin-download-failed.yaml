schema: 1
id: jenkins-plugin-download-failed
title: jenkins_plugin could not download from the update centre
confidence: medium
retryable: true
modules: [jenkins_plugin]
match:
  pattern: '^(?:Task failed: Module failed: )?(?:Plugin|Updates) download failed\.'
cause: >-
  %{host} got nothing from the Jenkins update centre or the mirror that it redirects to. Most often that mirror is down
  for the moment; otherwise the host needs a proxy.
fix:
  - do: Repeat the task with `until` and `retries`. The result's `details` names each address that failed.
  - do: If it always fails, set `https_proxy` under `environment`, or name a mirror in `updates_url`.
causes:
  - when: {pattern: 'response code: 404'}
    confidence: medium
    retryable: false
    cause: The Jenkins update centre has no file at the address that the module asked for. Most often the plugin's `name` or `version` does not exist.
    fix:
      - do: Use the id and a version from the plugin's page, or drop `version`. If they are right, upgrade community.general.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/jenkins_plugin.py
examples:
  - source: community.general 12.4.0, plugins/modules/jenkins_plugin.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Plugin download failed.", "details": {"https://updates.jenkins.io/latest/git.hpi": "Plugin not found.. fetching url https://updates.jenkins.io/latest/git.hpi failed. response code: -1"}}
  - source: community.general 12.4.0, plugins/modules/jenkins_plugin.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Plugin download failed.", "details": {"https://updates.jenkins.io/latest/git.hpi": "Plugin not found.. fetching url https://updates.jenkins.io/latest/git.hpi failed. response code: 404"}}
near_misses:
  - source: community.general 12.4.0, plugins/modules/jenkins_plugin.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Plugin installation has failed."}
