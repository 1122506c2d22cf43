schema: 1
id: kubeadm-node-name-taken
title: The cluster already has a Ready node of that name
confidence: medium
match:
  pattern: 'a Node with name [\\"]*(?P<node>[\w.-]+)[\\"]* and status \S+ already exists in the cluster'
cause: >-
  %{host} tried to join as `%{node}`, and a Ready node already has that name. Either two machines
  share a host name, as clones do, or this one has joined before.
fix:
  - do: "On a control-plane node, see which machine's address the name has:"
    run: kubectl get node %{node} -o wide
  - do: >-
      If it is another machine's, give this one its own host name or pass `--node-name`. The failed
      join leaves `/etc/kubernetes/pki/ca.crt` behind, so delete that file on this new node first.
  - do: >-
      If it is this machine's and the node works, skip the join with `creates:
      /etc/kubernetes/kubelet.conf`. If it was just reset, remove it with `kubectl delete node`.
references:
  - https://github.com/kubernetes/kubernetes/blob/04791b4906602ffda5ccf9bc4c84d3329f1d7080/cmd/kubeadm/app/cmd/phases/join/kubelet.go
examples:
  - source: kubeadm at commit 04791b49, cmd/kubeadm/app/cmd/phases/join/kubelet.go
    log: |
      error execution phase kubelet-start: a Node with name "worker1" and status "Ready" already exists in the cluster. You must delete the existing Node or change the name of this new joining Node
near_misses:
  - like: kubeadm-already-initialised
