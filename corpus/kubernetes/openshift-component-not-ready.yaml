schema: 1
id: openshift-component-not-ready
title: An OpenShift component's pods never became ready
confidence: medium
match:
  task: '^(?:openshift_(?:web_console|console|service_catalog|hosted|cluster_monitoring_operator|management|metrics|logging\w*|prometheus)|\w+_service_broker) : .*(?:verify that|wait|poll for|report .*errors|sanity-check|rollout)'
also:
  - jq: '(.attempts // 0) > 0 or (tostring | test("install failed|rollout|progress deadline"))'
unless:
  # The task broke before it could look, or the API itself is down.
  - pattern: 'conditional check|undefined variable|command not found|was refused - did you'
cause: >-
  The pods that `%{role}` deployed never became ready. Most often no node is Ready, schedulable and
  labelled as their node selector asks. Otherwise their image tag cannot be pulled, or the pod
  network or `.svc` DNS does not work from the master.
fix:
  - do: 'See which, on a master, then read the pod''s `oc describe` and `oc logs`:'
    run: oc get nodes --show-labels; oc get pods --all-namespaces -o wide | grep -v Running
  - do: >-
      If they are Pending, give a schedulable node the label (`openshift_node_group_name` from 3.10,
      `openshift_node_labels` before), or change the component's selector, such as
      `openshift_web_console_nodeselector`.
  - do: >-
      For a failed pull, make the openshift-ansible branch, `openshift_release` and the image tag
      agree.
  - do: >-
      If they run, check dnsmasq and NetworkManager on the master, UDP 4789 between nodes, and
      `.svc` in `no_proxy`.
causes:
  - when: {pattern: 'Name or service not known[\s\S]*\.svc\b'}
    confidence: medium
    cause: >-
      The master cannot resolve `.svc` names, so it does not ask the cluster's DNS. Its `/etc/resolv.conf` lacks the
      node's dnsmasq or `cluster.local` in the search list.
    fix:
      - do: >-
          Let NetworkManager manage the interface and resolv.conf (`NM_CONTROLLED=yes`), then restart it and dnsmasq.
references:
  - https://github.com/openshift/openshift-ansible/issues/10223
  - https://github.com/openshift/openshift-ansible/issues/6639
  - https://github.com/openshift/openshift-ansible/issues/7975
  - https://github.com/openshift/openshift-ansible/issues/6912
examples:
  - reported: https://github.com/openshift/openshift-ansible/issues/10223
    log: |
      TASK [openshift_web_console : Report console errors] ***
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Console install failed."}
  - reported: https://github.com/openshift/openshift-ansible/issues/6912
    log: |
      TASK [openshift_web_console : Verify that the web console is running] ***
      fatal: [node1]: FAILED! => {"attempts": 120, "changed": false, "cmd": ["curl", "-k", "https://webconsole.openshift-web-console.svc/healthz"], "msg": "non-zero return code", "rc": 7, "stderr": "curl: (7) Failed connect to webconsole.openshift-web-console.svc:443; Connexion refus\u00e9e"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      TASK [openshift_service_catalog : wait for api server to be ready] ***
      fatal: [host1]: FAILED! => {"msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno -2] Name or service not known>", "attempts": 60, "url": "https://apiserver.kube-service-catalog.svc/healthz"}
near_misses:
  - like: openshift-node-not-up
  - like: openshift-hostname-unresolved
  - source: ansible 2.9.27, lib/ansible/playbook/conditional.py
    log: |
      TASK [openshift_web_console : Verify that the console is running] ***
      fatal: [host1]: FAILED! => {"attempts": 1, "msg": "The conditional check 'result.rc == 0' failed."}
