schema: 1
id: kubeadm-control-plane-not-up
title: The kubelet or control plane did not come up during kubeadm
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'couldn.{1,3}t initialize a Kubernetes cluster'
    - 'error execution phase (?:wait-control-plane|kubelet-start|kubelet-wait-bootstrap)'
    - 'It seems like the kubelet isn.{1,3}t running or healthy'
    - 'The kubelet is not healthy after'
    - '\[kubelet-check\] Initial timeout of \w+ passed'
    - 'Job for kubelet\.service failed'
    - '(?:Error writing Crisocket information.{0,40}|error uploading crisocket): timed out waiting'
unless:
  # A slow start is only a warning when a later phase failed.
  - pattern: 'couldn.t validate the identity|error execution phase (?:addon|upload-certs|mark|check-etcd)'
  # The node is in the cluster already.
  - pattern: 'a Node with name \S+ and status'
cause: >-
  The API server that the kubelet on %{host} starts never answered, and only their logs say why. Most often
  the kubelet and the runtime use different cgroup drivers. If the kubelet is healthy, the advertised
  address or control-plane endpoint is unreachable, etcd is down, or an image cannot be pulled.
fix:
  - do: 'Read the kubelet''s error, then that of any exited container:'
    run: sudo journalctl -u kubelet -n 50 --no-pager; sudo crictl ps -a
  - do: >-
      Use the systemd cgroup driver in both (`SystemdCgroup = true` for containerd,
      `native.cgroupdriver=systemd` for Docker), and run `swapoff -a`.
  - do: Check that the endpoint reaches this node on port 6443 and is in `no_proxy`.
  - do: Only on a new node, run `kubeadm reset -f` before trying again; it deletes the node's etcd data.
causes:
  - when: {pattern: '(?:uploading|writing) crisocket.{0,60}: Unauthorized'}
    confidence: medium
    cause: >-
      The kubelet on %{host} still has credentials from an earlier cluster or join, which this API server does not
      accept.
    fix:
      - do: Check with `kubectl get nodes` on the control plane that this node is no working member.
      - do: Run `kubeadm reset -f` on this node alone, and join again. It deletes the node's Kubernetes state.
  - when: {command: 'kubeadm\W+join\b', pattern: '(?:Get|Patch|Put) \\*"https://(?P<api>[^/"]+)/\S+ (?:context deadline|dial tcp|net/http)'}
    # A joining control-plane node waits for its own components.
    unless: {pattern: 'phase wait-control-plane|/(?:livez|healthz|readyz)'}
    confidence: medium
    cause: >-
      %{host} began to join, and then the API server at %{api} stopped answering. The control plane is overloaded or
      keeps restarting.
    fix:
      - do: 'On the control plane, see whether it stays up and has memory to spare:'
        run: sudo crictl ps -a | grep -E 'apiserver|etcd'; free -m
      - do: >-
          Then join again, one node at a time. First run `kubeadm reset -f` on the joining node alone; it deletes that
          node's Kubernetes state.
  - when: {command: 'kubeadm\W+join\b'}
    unless: {text: phase wait-control-plane}
    confidence: medium
    cause: >-
      The kubelet on %{host} did not come up and register, so the join timed out. Most often its cgroup driver is not
      the runtime's, or swap is on; otherwise its version or an earlier join's files do not fit this cluster.
    fix:
      - do: 'Read the kubelet''s error:'
        run: sudo journalctl -u kubelet -n 50 --no-pager
      - do: >-
          Set `SystemdCgroup = true` for containerd, run `swapoff -a`, and install the kubelet version that the
          control plane has.
      - do: Run `kubeadm reset -f` on the joining node alone before trying again; it deletes that node's state.
  - when: {pattern: 'kubelet isn.{1,3}t running or healthy|kubelet is not healthy after|Job for kubelet\.service failed'}
    confidence: medium
    cause: >-
      The kubelet on %{host} does not stay up, so no control plane can start. Most often its cgroup driver
      is not the runtime's, or swap is on.
    fix:
      - do: >-
          Use the systemd cgroup driver in both (`SystemdCgroup = true` for containerd,
          `native.cgroupdriver=systemd` for Docker), and run `swapoff -a`.
      - do: "To see the kubelet's own error:"
        run: sudo journalctl -u kubelet -n 50 --no-pager; sudo crictl ps -a
      - do: Only on a new node, run `kubeadm reset -f` before trying again; it deletes the node's etcd data.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/4921
  - https://github.com/kubernetes-sigs/kubespray/issues/5966
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/4921
    log: |
      error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/7691
    log: |
      [kubelet-check] Initial timeout of 40s passed.
      [kubelet-check] It seems like the kubelet isn't running or healthy.
      [kubelet-check] The HTTP call equal to 'curl -sSL http://localhost:10248/healthz' failed with error: Get "http://localhost:10248/healthz": dial tcp 127.0.0.1:10248: connect: connection refused.
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service kubelet: Job for kubelet.service failed because the control process exited with error code.\nSee \"systemctl status kubelet.service\" and \"journalctl -xeu kubelet.service\" for details."}
  - reported: https://github.com/techiescamp/kubeadm-scripts/issues/11
    log: |
      fatal: [host1]: FAILED! => {"msg": "error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[kubelet-check] The kubelet is not healthy after 4m0s", "msg": "non-zero return code"}
  - source: kubeadm 1.29.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "Error writing Crisocket information for the control-plane node: timed out waiting for the condition", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase kubelet-wait-bootstrap: Get \"https://192.0.2.1:6443/api/v1/nodes/worker-2?timeout=10s\": context deadline exceeded"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase kubelet-start: timed out waiting for the condition"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443", "rc": 1, "stderr": "error execution phase kubelet-start: error writing CRISocket for this node: Unauthorized", "msg": "non-zero return code"}
near_misses:
  - like: kubeadm-join-discovery-failed
  - like: kubeadm-node-name-taken
  - source: kubeadm 1.29.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join --control-plane", "rc": 1, "stderr": "error execution phase check-etcd: etcd cluster is not healthy: context deadline exceeded", "stdout": "[kubelet-check] Initial timeout of 40s passed.", "msg": "non-zero return code"}
