schema: 1
id: key-named-like-group
title: A key that is named like an inventory group is missing
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>master|worker|nodes|bastions?|controlplane|control[-_]plane|managers|loadbalancers?|logstash|elasticsearch|kibana|zookeeper|kafka_broker|baremetal|computes?|hypervisors|routers|switches|leafs|spines|replicas|primaries|frontends|gateways)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>[a-z]+(?:[-_][a-z]+)*[-_](?:nodes|masters?|workers?|cluster|instances)|(?:ceph|kube|k8s)-[a-z-]+)'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # The log shows the expression, which says more than the key's name.
  - jq: '"\($source_line) \(.msg)" | split("The error appears")[0] | test("[\\w\\]](\\.|\\[\\W{1,2})" + $key + "\\b")'
  - pattern: '\bitem\.|\bgroups\[ ?[a-z_]'
  - value: {source_line: '\bgroups\['}
  # The inventory was not read at all.
  - warning: world writable directory
  # Those are groups for certain, and have an entry of their own.
  - value: {key: '^(?:oo_|tag_|kube[-_](?:master|node|control-plane)$|k[38]s[-_]cluster$)'}
cause: '`%{key}` is named like an inventory group, so the play most likely reads `groups[''%{key}'']`, and this inventory has no such group.'
fix:
  - do: >-
      If you have such hosts, put them in a group called exactly `%{key}`, or set the role's variable for that group's name or
      hosts. If you have none, skip the task with `when: "'%{key}' in groups"`, or upgrade the role; an empty group helps only
      where no host is taken from it.
  - do: If `%{key}` is a key of one of your variables instead, add it there; overriding a dictionary replaces its defaults too.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - reported: https://github.com/NETWAYS/ansible-collection-elasticstack/issues/102
    log: |
      TASK [beats : Configure Filebeat] ***
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'logstash'"}
  - reported: https://github.com/ceph/cephmetrics/issues/256
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ceph-grafana'"}
  - reported: https://github.com/confluentinc/cp-ansible/issues/1807
    log: |
      TASK [kafka_broker : Create SCRAM Users] ***
      fatal: [kafka1.example.net]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'zookeeper'. 'dict object' has no attribute 'zookeeper'"}
near_misses:
  - like: dict-missing-key
