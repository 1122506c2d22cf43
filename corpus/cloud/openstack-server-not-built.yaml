schema: 1
id: openstack-server-not-built
title: OpenStack accepted the server but could not build it
confidence: medium
match:
  pattern:
    - 'No valid host was found'
    - 'Error in creating the server'
    - 'Timeout waiting for the server to come up'
    - 'Exceeded maximum number of retries\. Exhausted all hosts'
    - 'The instance is available but not Active state: ERROR'
values:
  nohost: {pattern: '(No valid host)'}
  slow: {pattern: '(Timeout waiting)'}
cause: >-
  The server did not become ACTIVE. %{?nohost:No compute node has room for its flavor or meets its zone and
  image requirements.}%{!nohost:%{?slow:It was still building when the module stopped waiting.}%{!slow:Only
  its fault says why; most often no compute node had room.}}
fix:
  - do: 'Read the fault, then delete the failed server before running again:'
    run: openstack server show SERVER -c status -c fault
  - do: >-
      Try a smaller flavor or another availability zone. An administrator can check `openstack
      compute service list` and the scheduler's log.
  - do: If it was still building, raise the task's `timeout`.
references:
  - https://github.com/openstack/openstacksdk/blob/0.101.0/openstack/cloud/_compute.py
examples:
  - source: openstacksdk 0.101.0, openstack/cloud/_compute.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error in creating the server (no further information available)"}
  - source: openstacksdk at 94758e92b, openstack/cloud/_compute.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout waiting for the server to come up."}
  - reported: https://github.com/SUSE-Cloud/automation/commit/baaae7c6f7c624756484b80e5e8656e65c0b390b
    log: |
      No valid host was found. There are not enough hosts available.
  - source: nova 26.2.2, nova/conductor/manager.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Exceeded maximum number of retries. Exhausted all hosts available for retrying build failures for instance 5b4b4aea-e8ab-4588-8475-fc96549d7f53."}
  - source: openstack.cloud 1.10.0, plugins/modules/server.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The instance is available but not Active state: ERROR"}
near_misses:
  - like: openstack-request-failed
