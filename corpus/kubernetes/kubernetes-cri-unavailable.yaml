schema: 1
id: kubernetes-cri-unavailable
title: The container runtime is not serving Kubernetes' CRI
confidence: medium
modules: [command, shell]
match:
  pattern:
    - '\[ERROR CRI\]'
    - 'unknown service runtime\.v1(?:alpha2)?\.(?:Runtime|Image)Service'
    - 'CRI v1 (?:runtime|image) API is not implemented'
    - 'failed to create new CRI (?:runtime|image) service'
    - 'found multiple CRI (?:endpoints|sockets)'
    - 'connect endpoint \S+ make sure you are running as root and the endpoint has been started'
    - 'validate service connection: validate CRI v1 \w+ API'
cause: >-
  kubeadm or crictl got no CRI answer from the runtime on %{host}. Most often containerd is stopped or has
  its `cri` plugin disabled. The task must also be root and use the right socket; Docker alone has not
  worked since 1.24.
fix:
  - do: >-
      Remove `cri` from `disabled_plugins` in `/etc/containerd/config.toml`, and set `SystemdCgroup
      = true`. This prints a full file to start from:
    run: containerd config default
  - do: 'Restart containerd before kubeadm runs (`meta: flush_handlers`), and check it:'
    run: sudo systemctl restart containerd && sudo crictl info
  - do: >-
      Upgrade an older containerd. With several runtimes, pass `--cri-socket
      unix:///run/containerd/containerd.sock`.
causes:
  - when: {pattern: 'CRI v1 \w+ API is not implemented|unknown service runtime\.v1'}
    confidence: medium
    cause: >-
      containerd on %{host} runs, but does not serve the CRI that Kubernetes needs. Most often its `cri`
      plugin is disabled, as Docker's containerd.io package ships it; Kubernetes 1.26 and later also needs
      containerd 1.6 or newer.
    fix:
      - do: >-
          Remove `cri` from `disabled_plugins` in `/etc/containerd/config.toml`, and set `SystemdCgroup
          = true`. This prints a full file to start from:
        run: containerd config default
      - do: 'Restart containerd before kubeadm runs (`meta: flush_handlers`), and check it:'
        run: sudo systemctl restart containerd && sudo crictl info
      - do: >-
          Upgrade an older containerd. With several runtimes, pass `--cri-socket
          unix:///run/containerd/containerd.sock`.
  - when: {pattern: 'multiple CRI (?:endpoints|sockets)'}
    cause: '%{host} has the sockets of several container runtimes, and kubeadm will not choose between them.'
    fix:
      - do: 'Name one with `--cri-socket` (`criSocket` in a configuration file), or remove the other runtime:'
        code: '--cri-socket unix:///run/containerd/containerd.sock'
  - when: {pattern: '\.sock: connect: permission denied'}
    cause: The container runtime's socket on %{host} is open only to root.
    fix:
      - do: 'Run the task as root:'
        yaml: |
          become: true
  - when: {pattern: 'dockershim\.sock'}
    confidence: medium
    cause: The command looks for dockershim, the kubelet's link to Docker, which Kubernetes 1.24 removed. On older versions that socket exists only while the kubelet runs.
    fix:
      - do: >-
          Use containerd, and name its socket in /etc/crictl.yaml and with `--cri-socket`. To keep Docker, install
          cri-dockerd and name that one's socket.
      - do: Before 1.24, start Docker and the kubelet, and read `journalctl -u kubelet`.
  - when: {pattern: '\.sock: connect: (?:no such file|connection refused)'}
    confidence: medium
    cause: >-
      Nothing listens on the container runtime's socket on %{host}. The runtime is not installed, has stopped, or
      is another one than the socket names.
    fix:
      - do: 'Install and start the runtime before this task; if it stops again, read its log:'
        run: sudo journalctl -u containerd -u crio -n 40 --no-pager
      - do: For CRI-O or cri-dockerd, pass its own socket as `--cri-socket`.
references:
  - https://github.com/containerd/containerd/issues/4581
  - https://github.com/fujitatomoya/ros_k8s/issues/8
examples:
  - reported: https://github.com/fujitatomoya/ros_k8s/issues/8
    log: |
      error execution phase preflight: [preflight] Some fatal errors occurred:
      	[ERROR CRI]: container runtime is not running: output: time="2023-02-01T13:51:00-08:00" level=fatal msg="validate service connection: CRI v1 runtime API is not implemented for endpoint \"unix:///var/run/containerd/containerd.sock\": rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService"
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "failed to create new CRI runtime service: dial unix /run/containerd/containerd.sock: connect: no such file or directory", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "found multiple CRI endpoints on the host.", "msg": "non-zero return code"}
  - source: cri-tools 1.21.0, cmd/crictl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "crictl ps", "rc": 1, "stderr": "connect endpoint 'unix:///var/run/dockershim.sock', make sure you are running as root and the endpoint has been started: context deadline exceeded", "msg": "non-zero return code"}
  - source: cri-tools 1.28.0, vendor/k8s.io/kubernetes/pkg/kubelet/cri/remote/remote_runtime.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "crictl ps", "rc": 1, "stderr": "validate service connection: validate CRI v1 runtime API for endpoint \"unix:///run/containerd/containerd.sock\": dial unix /run/containerd/containerd.sock: connect: permission denied", "msg": "non-zero return code"}
near_misses:
  - like: docker-service-failed
