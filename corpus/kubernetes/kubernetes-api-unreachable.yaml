schema: 1
id: kubernetes-api-unreachable
title: The Kubernetes API server does not answer
confidence: medium
retryable: true
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'The connection to the server (?P<address>\S+) was refused'
    - 'Unable to connect to the server: (?:dial tcp (?P<address>[\w.-]+:\d+)|dial tcp|net/http|EOF|context deadline|read tcp|Service Unavailable)'
    - 'Kubernetes cluster unreachable'
    - '(?:Get|Post) [\\"'']*https://(?P<address>[\w.-]+:\d+)/(?:apis?|version|openapi|healthz)\b[^\\"''\s]*[\\"'']*: (?:dial tcp|net/http)'
    - 'HTTPSConnectionPool\(.{0,80}Max retries exceeded with url: /(?:version|apis|api/v1/(?:namespaces|nodes))\b'
    - 'Timeout when waiting for (?P<address>\S+:6443)'
    - '(?:Get|Post|Put|Patch) [\\"]*https://(?P<address>[\w.-]+:\d+)/(?:apis?|version|openapi)\b[^\\"\s]*[\\"]*: (?:unexpected EOF|EOF|read tcp|context deadline)'
    - 'Unable to connect to the server: (?:Forbidden|Bad Gateway|Gateway Time|proxyconnect|unexpected EOF)'
    - 'Job for kube-apiserver\.service failed'
    - 'Error from server \(ServiceUnavailable\): the server is currently unable to handle the request$'
    - 'Unable to connect to the server: http: server gave HTTP response to HTTPS client'
unless:
  # These are the defaults used when there is no kubeconfig.
  - pattern: '(?:localhost|127\.0\.0\.1):8080|no configuration has been provided|host=[\\"'']*localhost[\\"'']*, port=443'
  # The server answered.
  - pattern: 'x509: |certificate verify failed|provide credentials'
  # kubeadm's phases have their own entries.
  - pattern: 'error execution phase|couldn.t validate the identity'
  # k3s writes its own kubeconfig once it runs, so this wait has its own entry.
  - command: 'k3s kubectl get nodes'
    jq: '(.attempts // 0) > 0'
  # The cluster's own service address has an entry of its own.
  - pattern: 'dial tcp (?:10\.(?:96|233|43|100|254|0)\.0\.1|172\.(?:20|30)\.0\.1):443\b'
  # The API server answered, and could not reach a kubelet.
  - pattern: ':10250/(?:containerLogs|exec)'
  # The login helper failed before anything was sent.
  - pattern: 'getting credentials: exec'
values:
  unresolved: {pattern: 'dial tcp: lookup ([\w.-]+)'}
  dns: {pattern: '(no such host|server misbehaving|Name or service not known|failure in name resolution|nodename nor servname)'}
cause: >-
  No working API server answered%{?address: at %{address}}. Most often it is still starting or keeps crashing.
  Otherwise the kubeconfig points at an old address, a load balancer that is down, or 127.0.0.1 on the wrong machine.
fix:
  - do: 'On a control-plane node, see whether it stays up:'
    run: sudo crictl ps -a | grep -E 'apiserver|etcd'; sudo journalctl -u kubelet -u k3s -n 40
  - do: >-
      If it keeps restarting, check that swap is off, that containerd has `SystemdCgroup = true`,
      and that etcd is healthy.
  - do: >-
      If it runs, correct `server:` in the kubeconfig, open the port, and add the address to
      `no_proxy`.
  - do: Right after an install or restart, repeat `kubectl get --raw /readyz` with `until` first.
causes:
  - when: {value: {address: '^(?:raw\.githubusercontent\.com|github\.com)$'}}
    confidence: medium
    cause: >-
      kubectl could not download the manifest from %{address}; the cluster is not at fault. Most often this network
      blocks that site, or its DNS gives a false address.
    fix:
      - do: >-
          Download the manifest where that works, copy it to %{host}, and apply the file. Or set `https_proxy` under
          the task's `environment`.
  - when: {pattern: 'server gave HTTP response to HTTPS client'}
    confidence: medium
    retryable: false
    cause: >-
      The kubeconfig's address answers in plain HTTP, so it is not the API server. The port is wrong, or a load
      balancer there is in HTTP mode.
    fix:
      - do: Correct the address and port, normally 6443, and have the load balancer pass TCP through.
  - when: {text: Job for kube-apiserver.service failed}
    confidence: medium
    retryable: false
    title: The kube-apiserver service exits as it starts
    cause: kube-apiserver runs as a systemd unit on %{host} and did not start. Only its journal says why; most often it cannot reach etcd, or refuses a flag or certificate.
    fix:
      - do: 'Read its last error, and mend that:'
        run: sudo journalctl -u kube-apiserver -n 50 --no-pager
      - do: Check that etcd is healthy, and that the unit's flags exist in this Kubernetes version.
  - when: {command: '^\W*(?:\S*/)?(?:oc|kubectl)\W+version\b(?:[^;&]*)$', pattern: 'client ?version|^(?:stdout: )?v?\d+\.\d+\.\d+\S*$'}
    confidence: medium
    cause: >-
      `version` printed the client's version, then also asked the cluster in the kubeconfig, which did not answer.
    fix:
      - do: If the task needs only the client's version, add `--client`.
      - do: If it needs the server's, wait until the cluster is up, and check `server:` in the kubeconfig.
  - when: {value: {dns: .}, command: '(?:-f|--filename)[= ]["'']?https?://'}
    confidence: medium
    cause: >-
      kubectl could not resolve %{unresolved|a name}. If that is the host of the manifest's address, the site has
      closed (as cloud.weave.works has) or %{host} has no working DNS.
    fix:
      - do: Take the manifest from its project's current release, or update the role that names it.
      - do: 'Check the name on %{host}:'
        run: getent hosts %{unresolved|NAME}
  - when: {value: {dns: .}}
    confidence: medium
    cause: >-
      The API server's name%{?unresolved:, %{unresolved},} does not resolve on %{host}. Its DNS record was never
      made, this machine asks another DNS server, or the kubeconfig is left from a cluster that is gone.
    fix:
      - do: Add the name to DNS or to /etc/hosts on that machine, or use the current cluster's kubeconfig.
  - when: {pattern: 'connect to the server: (?:Forbidden|Bad Gateway|Gateway Time|Service Unavailable)|proxyconnect|ProxyError'}
    confidence: medium
    cause: >-
      Most likely the request for the API server went to the HTTP proxy in the environment, which cannot reach it or
      refuses to.
    fix:
      - do: >-
          Add the API server's name and address, and the pod and service ranges, to `no_proxy` and `NO_PROXY`
          where the task runs.
      - do: If it is meant to go through a proxy or load balancer, check that the API server behind it is up.
  - when: {pattern: 'Unable to connect to the server: net/http: TLS handshake timeout'}
    confidence: medium
    cause: >-
      The API server took the connection but was too slow to finish the handshake. Most often its machine is short of
      memory or CPU; if it always happens, a proxy or a wrong MTU is in the way.
    fix:
      - do: Repeat the task with `until` and `retries`, and give the control plane more memory.
      - do: If it always fails, add the server's address to `no_proxy`.
  - when: {pattern: 'no route to host|i/o timeout|connection timed out|ConnectTimeoutError|network is unreachable'}
    confidence: medium
    cause: >-
      Nothing at all answers at %{address|the API server's address} from %{host}. The machine is off, a firewall
      blocks the port, or nothing has that address: a virtual IP that is not up, or an old address in the
      kubeconfig.
    fix:
      - do: >-
          Check that a node or load balancer is up at the address that this prints, and open the port there:
        run: 'kubectl config view --minify | grep server:'
      - do: >-
          For a virtual IP, read the log of kube-vip or keepalived, and check the interface name that it was
          given.
  - when: {command: '\bapply\b.*(?:flannel|calico|weave|cilium)', pattern: 'connection refused|was refused'}
    confidence: medium
    cause: >-
      The API server is not running%{?address: at %{address}} when the network plugin is applied, the first step after
      `kubeadm init`. Most likely that init failed and the play went on, or the control plane crashed just after it.
    fix:
      - do: 'Read what `kubeadm init` printed (`failed_when: false` hides its failure), and the kubelet''s log:'
        run: sudo journalctl -u kubelet -n 40 --no-pager
      - do: >-
          Use an OS that this Kubernetes supports, with swap off and `SystemdCgroup = true` in containerd, and run
          the play again on a fresh machine.
references:
  - https://github.com/kubernetes/kubectl/blob/v0.30.0/pkg/cmd/util/helpers.go
  - https://github.com/helm/helm/blob/v3.16.0/pkg/kube/client.go
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "get", "nodes"], "msg": "non-zero return code", "rc": 1, "stderr": "The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?", "stdout": ""}
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["helm", "list"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: kubernetes cluster unreachable: Get \"https://127.0.0.1:6443/version\": dial tcp 127.0.0.1:6443: connect: connection refused", "stdout": ""}
  - reported: https://github.com/githubixx/ansible-role-kubernetes-controller/issues/17
    log: |
      error: unable to recognize "/tmp/kube-apiserver-to-kubelet_cluster_role.yaml": Get https://192.0.2.11:6443/api?timeout=32s: dial tcp 192.0.2.11:6443: connect: connection refused
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/11399
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "cmd": ["/usr/local/bin/calicoctl.sh", "apply", "-f", "-"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to apply 'FelixConfiguration' resource: [Post \"https://k8s-lb:6443/apis/crd.projectcalico.org/v1/felixconfigurations\": unexpected EOF]"}
  - source: kubectl at dee3483a3, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to the server: dial tcp 192.0.2.10:6443: i/o timeout"}
  - source: kubectl at dee3483a3, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to the server: dial tcp 192.0.2.10:6443: connect: no route to host"}
  - source: kubectl at dee3483a3, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to the server: net/http: TLS handshake timeout"}
  - source: kubectl at dee3483a3, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect to the server: unexpected EOF"}
  - source: ansible-core 2.20.3, lib/ansible/modules/wait_for.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Timeout when waiting for 192.0.2.10:6443"}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service kube-apiserver: Job for kube-apiserver.service failed because the control process exited with error code.\nSee \"systemctl status kube-apiserver.service\" and \"journalctl -xeu kube-apiserver.service\" for details."}
  - reported: https://github.com/k3s-io/k3s/issues/3723
    log: |
      Error from server (ServiceUnavailable): the server is currently unable to handle the request
  - reported: https://github.com/RedHat-EMEA-SSA-Team/hetzner-ocp4/issues/352
    log: |
      fatal: [host1]: FAILED! => {"cmd": ["/tmp/ansible.7gbd6dgvocp/oc", "version", "-o", "yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "Unable to connect to the server: EOF", "stdout": "clientVersion:\n  compiler: gc\n"}
  - reported: https://github.com/redhat-performance/jetlag/issues/397
    log: |
      fatal: [host1]: FAILED! => {"cmd": "/opt/ocp-version/oc version -o json | jq -r .releaseClientVersion\n", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "Unable to connect to the server: dial tcp 192.0.2.10:6443: connect: no route to host", "stdout": "4.13.16"}
  - reported: https://github.com/geerlingguy/raspberry-pi-dramble/issues/150
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f kube-flannel-rbac.yml", "rc": 1, "stderr": "unable to recognize \"kube-flannel-rbac.yml\": Get https://192.0.2.10:6443/api?timeout=32s: dial tcp 192.0.2.10:6443: connect: connection refused", "msg": "non-zero return code"}
  - reported: https://github.com/validatedpatterns/common/commit/e3babbbaeea77385cc9f6423b4433fce15a15781
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTPSConnectionPool(host='api.example.com', port=6443): Max retries exceeded with url: /version (Caused by NewConnectionError('<urllib3.connection.HTTPSConnection object at 0x7f1e08dd4670>: Failed to establish a new connection: [Errno 110] Connection timed out'))"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f https://manifests.example.com/net.yaml", "rc": 1, "stderr": "Unable to connect to the server: dial tcp: lookup manifests.example.com: no such host", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "Unable to connect to the server: dial tcp: lookup api.example.com: no such host", "msg": "non-zero return code"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "Unable to connect to the server: proxyconnect tcp: dial tcp 192.0.2.8:3128: connect: connection refused", "msg": "non-zero return code"}
  - source: Go 1.26.8, net/http/transport.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl create namespace web", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to connect to the server: net/http: TLS handshake timeout"}
  - source: Go 1.26.8, net/http/client.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "Unable to connect to the server: http: server gave HTTP response to HTTPS client"}
  - source: kubectl at dee3483a3d, pkg/cmd/util/helpers.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f https://raw.githubusercontent.com/acme/app/main/app.yml", "rc": 1, "stderr": "The connection to the server raw.githubusercontent.com was refused - did you specify the right host or port?", "msg": "non-zero return code"}
near_misses:
  - like: kubeconfig-missing
  - like: kubernetes-certificate-rejected
  - like: kubernetes-unauthorized
  - like: kubeadm-join-discovery-failed
  - like: k3s-servers-not-joined
  - like: kubernetes-service-address-unreachable
  - source: Helm 3.16.0, pkg/kube/client.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm list", "rc": 1, "stderr": "Error: Kubernetes cluster unreachable: Get \"https://192.0.2.10:6443/version\": x509: certificate signed by unknown authority", "msg": "non-zero return code"}
