schema: 1
id: kubeadm-already-initialised
title: kubeadm has already run on this node
confidence: high
modules: [command, shell]
match:
  pattern:
    - '\[ERROR (?:FileAvailable--etc-kubernetes|DirAvailable--(?:var-lib-etcd|etc-kubernetes))'
    - '\[ERROR Port-(?:6443|1025\d|2379|2380)\]'
    - 'errors occurred:\s(?:.*\s){0,6}?(?:/etc/kubernetes/\S+ (?:is not empty|already exists)|Port (?:6443|10250) is in use)'
unless:
  # The runtime must be fixed first.
  - pattern: '\[ERROR CRI\]'
values:
  files: {pattern: '(FileAvailable|DirAvailable|is not empty|already exists)'}
  port: {pattern: 'Port (\d+) is in use'}
cause: >-
  %{host} still has the files or listening ports of an earlier `kubeadm init` or `join`, finished or
  not. Those commands work only once on a node. If only ports are taken, k3s or MicroK8s may be
  running.
fix:
  - do: 'If the node works, let the task skip it:'
    yaml: |
      args:
        creates: /etc/kubernetes/kubelet.conf
  - do: >-
      If the earlier attempt failed, wipe it and run again. This destroys the node's cluster state,
      including local etcd data:
    run: sudo kubeadm reset -f
causes:
  - when: {value: {files: '^$', port: .}}
    confidence: medium
    cause: >-
      Port %{port} on %{host} is taken, although kubeadm found none of its own files. Most often another
      Kubernetes (k3s, MicroK8s), a load balancer or a kubelet from an earlier attempt holds it.
    fix:
      - do: 'See what holds it, and stop or remove that:'
        run: sudo ss -ltnp sport = :%{port}
      - do: If it is left from a failed attempt, run `kubeadm reset -f`, which deletes the node's cluster state.
references:
  - https://github.com/learnitguide/kubernetes-and-ansible/issues/2
examples:
  - reported: https://github.com/learnitguide/kubernetes-and-ansible/issues/2
    log: |
      error execution phase preflight: [preflight] Some fatal errors occurred:
      	[ERROR Port-6443]: Port 6443 is in use
      	[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[preflight] Some fatal errors occurred:\n\t[ERROR Port-6443]: Port 6443 is in use", "msg": "non-zero return code"}
near_misses:
  - like: kubeadm-swap-on
  - like: kubeadm-node-name-taken
  - source: Kubernetes 1.30.14, cmd/kubeadm/app/preflight/checks.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm init", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase preflight: [preflight] Some fatal errors occurred:\n\t[ERROR CRI]: container runtime is not running: output: , error: exit status 1\n\t[ERROR Port-10250]: Port 10250 is in use"}
