schema: 1
id: elasticsearch-plugin-failed
title: Elasticsearch's plugin tool failed
level: family
confidence: medium
modules: [elasticsearch_plugin]
match:
  pattern:
    - 'Installing plugin ''(?P<plugin>[^'']+)'' failed'
    - 'was built for (?:Elasticsearch|OpenSearch) version'
    - 'no other valid plugin installers were found'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  reason: {pattern: '(?:ERROR|Exception): (.{1,160}?)\.?$'}
cause: >-
  elasticsearch-plugin could not install %{plugin|the plugin}%{?reason:: "%{reason}"}. Most often it was not
  built for this exact Elasticsearch version. Otherwise it is built in by now (x-pack since 6.3), is out of
  reach without a proxy, or needs its permissions confirmed.
fix:
  - do: >-
      Give `src` the build for the installed version, set `force: true` to accept permissions, and
      `plugin_bin` if Elasticsearch is elsewhere.
  - do: 'Run the tool on %{host} to see its full answer:'
    run: sudo /usr/share/elasticsearch/bin/elasticsearch-plugin install --batch --verbose %{plugin|PLUGIN}
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/elasticsearch_plugin.py
examples:
  - source: community.general 12.4.0, plugins/modules/elasticsearch_plugin.py
    log: |
      /usr/share/elasticsearch/bin/plugin does not exist and no other valid plugin installers were found. Make sure Elasticsearch is installed.
  - source: community.general 12.4.0, plugins/modules/elasticsearch_plugin.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Installing plugin 'analysis-icu' failed: Unknown plugin"}
  - source: OpenSearch 3.5.0, org/opensearch/plugins/PluginsService
    log: |
      fatal: [host1]: FAILED! => {"cmd": "opensearch-plugin install file:///tmp/icu.zip", "rc": 1, "stderr": "Plugin [analysis-icu] was built for OpenSearch version 3.4.0 but version 3.5.0 is running", "msg": "non-zero return code"}
near_misses:
  - like: elasticsearch-not-up
  - source: community.general 12.4.0, plugins/modules/elasticsearch_plugin.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Installing plugin 'analysis-icu' failed: No space left on device"}
