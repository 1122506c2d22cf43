schema: 1
id: kubernetes-poll-exhausted
title: The pods or nodes that a task polls for never became ready
level: family
confidence: medium
retryable: true
match:
  jq: '(.attempts // 0) > 1 and (has("resources") or ([.cmd, (.results, .module_results, .msg | objects | .cmd)] | map(if type == "array" then join(" ") else tostring end) | any(test("\\b(kubectl|oc) .*\\b(get|rollout)\\b"))))'
unless:
  # The command itself failed, and its error says more; a shell's trace is no error.
  - jq: '(.rc // 0) != 0 and (.stderr // "" | split("\n") | any(. != "" and (startswith("+") | not)))'
values:
  attempts:
    jq: .attempts
cause: >-
  The task asked the cluster %{attempts} times, and what it waits for never appeared or became ready. The
  log does not say why, so look at the pods first: most often one is Pending, cannot pull its image or keeps
  crashing.
fix:
  - do: 'See which (`oc` on OpenShift):'
    run: kubectl get nodes; kubectl get pods -A | grep -vE 'Running|Completed'
  - do: >-
      Read that pod's `kubectl describe` and `kubectl logs`. If it was never created, read the log
      of the operator or controller that should create it.
  - do: >-
      If everything is ready, correct the task's selector or `until` condition, or raise `retries`.
causes:
  - when: {command: '\bget\W+(?:nodes?|no)\b', text: No resources found}
    confidence: medium
    cause: >-
      The API server answers, but after %{attempts} tries it lists no such node: no kubelet has registered. The kubelets
      are not running, cannot reach the API server, or are refused by it.
    fix:
      - do: 'On a node that should have joined, read why, and mend that:'
        run: sudo journalctl -u kubelet -n 50 --no-pager
  - when: {command: '\bget\W+(?:nodes?|no)\b'}
    confidence: medium
    cause: >-
      After %{attempts} tries, a node has still not joined or is not Ready. One that stays NotReady most often has no
      working network plugin; one that is absent has a kubelet that cannot register.
    fix:
      - do: 'See which it is, and whether the network plugin''s pods run:'
        run: kubectl get nodes; kubectl get pods -A -o wide | grep -vE 'Running|Completed'
      - do: On that node, read `journalctl -u kubelet`.
references:
  - https://github.com/openshift/openshift-ansible/issues/11348
  - https://github.com/integr8ly/installation/issues/173
examples:
  - reported: https://github.com/integr8ly/installation/issues/173
    log: |
      fatal: [node1]: FAILED! => {"attempts": 30, "changed": true, "cmd": "oc get pods --namespace=gitea --selector='deployment=gitea' -o jsonpath='{.items[*].status.containerStatuses[?(@.ready==true)].ready}' | wc -w", "rc": 0, "stderr": "", "stdout": "       0"}
  - reported: https://github.com/jonashackt/kubernetes-the-ansible-way/issues/4
    log: |
      fatal: [host1]: FAILED! => {"attempts": 5, "cmd": "kubectl get nodes", "rc": 0, "stderr": "No resources found.", "stdout": "", "msg": ""}
  - source: kubectl 1.32.4, its table of nodes
    log: |
      fatal: [host1]: FAILED! => {"attempts": 30, "cmd": "kubectl get nodes --no-headers", "rc": 0, "stderr": "", "stdout": "node1   NotReady   control-plane   6m   v1.32.4", "msg": ""}
near_misses:
  - like: retries-exhausted
  - like: k3s-servers-not-joined
