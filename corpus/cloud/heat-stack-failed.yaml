schema: 1
id: heat-stack-failed
title: A resource in the OpenStack Heat stack failed
confidence: medium
modules: [stack, os_stack]
match:
  pattern:
    - 'Resource (?:CREATE|UPDATE|DELETE) failed: '
    - 'Failure in (?:creating|updating) stack'
    - 'WaitConditionTimeout: resources\.'
unless:
  # These have entries that name the reason.
  - pattern: 'No valid host|Quota exceeded'
values:
  resource: {pattern: '(resources\.[\w.\[\]-]+):'}
  signal: {pattern: '(WaitCondition|Deployment to server failed)'}
  said: {pattern: ['(?:resources\.[\w.\[\]-]+: )+(.{3,200}?)\.?$', 'Failure in updating stack: (.{3,200}?)\.?$']}
cause: >-
  Heat could not finish the stack%{?resource:, at `%{resource}`}%{?said:: %{said}}. %{?signal:A server was
  built, but its setup script failed or never reported back, often because it cannot reach Heat or a package
  source.}%{!signal:%{!said:Most often a quota is used up, or no compute node has room.}}
fix:
  - do: 'Read each failed resource''s reason:'
    run: 'openstack stack failures list --long STACK'
  - do: 'Read the server''s boot log with `openstack console log show SERVER`.'
    if: signal
  - do: 'Correct that, and delete a stack left in CREATE_FAILED before running again.'
references:
  - https://github.com/openshift/openshift-ansible-contrib/issues/837
  - https://github.com/redhat-openstack/openshift-on-openstack/issues/249
examples:
  - reported: https://github.com/openshift/openshift-ansible-contrib/issues/837
    log: |
      Resource CREATE failed: ResourceInError: resources.infra_nodes.resources[0].resources.server: Went to status ERROR due to "Message: 'NoneType' object is not iterable,  Code: 500"
  - reported: https://github.com/redhat-openstack/openshift-on-openstack/issues/249
    log: |
      Create Failed: WaitConditionTimeout: resources.infra_host.resources.wait_condition: 0 of 1 received
  - source: openstack.cloud 1.10.0, plugins/modules/os_stack.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure in updating stack: Stack UPDATE cancelled"}
near_misses:
  - like: cloudformation-stack-failed
  - source: heat 19.0.0, heat/engine/stack.py and heat/common/exception.py
    log: |
      Resource CREATE failed: ResourceInError: resources.server: Went to status ERROR due to "Message: No valid host was found. , Code: 500"
