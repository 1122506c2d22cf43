schema: 1
id: kubeadm-join-discovery-failed
title: kubeadm join could not reach or verify the control plane
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'couldn.{1,3}t validate the identity of the API Server'
    - 'could not find a JWS signature in the cluster-info ConfigMap'
    - 'token id [\\"'']*\w+[\\"'']* is invalid for this cluster'
values:
  address: {pattern: 'https://([\w.-]+:\d+)/'}
  refused: {pattern: '(connection refused)'}
cause: >-
  %{host} got no valid answer from the API server%{?address: at %{address}}. %{?refused:Nothing listens there, so
  the API server or its load balancer is down.}%{!refused:Most often this node cannot reach that address, because
  of a firewall or because the server advertises a private one.}
fix:
  - do: >-
      %{?refused:Get the API server or its load balancer running}%{!refused:Open the port, and add the address to
      `no_proxy`}, then check from this node:
    run: curl -k https://%{address|API_SERVER}/version
  - do: If the address is wrong, initialise with an `--apiserver-advertise-address` that the nodes can reach.
  - do: 'Make a fresh join command on the control plane in each run:'
    run: sudo kubeadm token create --print-join-command
causes:
  - when: {text: certificate has expired or is not yet valid}
    confidence: medium
    cause: The API server answered, but its certificate is not valid by the clock on %{host}.
    fix:
      - do: Sync the clocks of all nodes. On a cluster that is over a year old, renew its certificates.
  - when: {pattern: 'JWS sign|is invalid for this cluster|none of the public keys'}
    confidence: medium
    cause: >-
      The join token or CA hash is not this cluster's: tokens expire after 24 hours, and a rebuilt cluster has new
      ones.
    fix:
      - do: 'Make a fresh join command on the control plane in each run:'
        run: sudo kubeadm token create --print-join-command
  - when: {value: {address: '^10\.0\.2\.15:'}}
    cause: >-
      The control plane advertises 10.0.2.15, the NAT address that every VirtualBox machine has, so %{host} tried
      to join itself.
    fix:
      - do: >-
          Reset the new cluster, and initialise it with `--apiserver-advertise-address` set to the control plane's
          private-network address.
      - do: Give each kubelet its own private address as `--node-ip`.
  - when: {value: {address: ':(?:8443|16443|443)$'}}
    confidence: medium
    cause: >-
      %{host} got no answer at %{address}. That is not the API server's own port, so most likely it is a virtual IP or load
      balancer that is not up, or does not forward to the control plane.
    fix:
      - do: 'Check that a node holds that address and that its balancer (keepalived with HAProxy, or kube-vip) runs, until this answers on %{host}:'
        run: curl -k https://%{address}/version
      - do: If it answers only on the control plane, open the port in the firewall.
references:
  - https://github.com/grycap/ansible-role-kubernetes/issues/184
  - https://github.com/kubernetes/kubernetes/issues/90345
examples:
  - reported: https://github.com/grycap/ansible-role-kubernetes/issues/184
    log: |
      error execution phase preflight: couldn't validate the identity of the API Server: Get "https://kubeserver:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s": dial tcp 192.0.2.6:6443: connect: connection refused
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "rc": 1, "stderr": "could not find a JWS signature in the cluster-info ConfigMap for token ID \"abcdef\"", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "rc": 1, "stderr": "token id \"abcdef\" is invalid for this cluster or it has expired.", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "rc": 1, "stderr": "error execution phase preflight: couldn't validate the identity of the API Server: Get \"https://192.0.2.10:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s\": x509: certificate has expired or is not yet valid", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "rc": 1, "stderr": "error execution phase preflight: couldn't validate the identity of the API Server: Get \"https://10.0.2.15:6443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s\": dial tcp 10.0.2.15:6443: connect: connection refused", "msg": "non-zero return code"}
  - reported: https://github.com/raspbernetes/k8s-cluster-installation/pull/101
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "kubeadm join --config /etc/kubernetes/kubeadm-join.yaml", "rc": 1, "stderr": "error execution phase preflight: couldn't validate the identity of the API Server: Get \"https://192.0.2.240:8443/api/v1/namespaces/kube-public/configmaps/cluster-info?timeout=10s\": net/http: request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)"}
near_misses:
  - like: kubeadm-control-plane-not-up
