schema: 1
id: kubeadm-image-pull-failed
title: kubeadm could not pull the control plane's images
confidence: medium
retryable: true
modules: [command, shell]
match:
  pattern:
    - '\[ERROR ImagePull\]: failed to pull image \[?[\\"'']*(?P<image>[\w./:-]*[\w])'
    - 'failed to pull image [\\"'']*(?P<image>(?:k8s\.gcr\.io|registry\.k8s\.io)/[\w./:-]*\w)'
unless:
  # These name the real cause.
  - pattern: 'unknown service runtime|toomanyrequests'
cause: The runtime on %{host} could not pull %{image}. Most often it has no route, DNS or proxy for the registry.
fix:
  - do: 'Pull it by hand to see why:'
    run: sudo crictl pull %{image}
  - do: >-
      Set `HTTPS_PROXY` in a systemd drop-in for containerd or Docker; they ignore the task's
      `environment`.
  - do: >-
      Or set `imageRepository` (`--image-repository`) to registry.k8s.io or a mirror that you can
      reach.
causes:
  - when: {pattern: ': not found|manifest unknown|code = NotFound'}
    confidence: medium
    cause: >-
      The registry has no %{image}. k8s.gcr.io is frozen, and mirrors can lag behind or keep CoreDNS under another
      path.
    fix:
      - do: >-
          Set `imageRepository` (`--image-repository`) to registry.k8s.io or a mirror that has it, and check the
          Kubernetes version.
  - when: {pattern: 'x509: '}
    confidence: medium
    cause: >-
      The runtime on %{host} reached a server for %{image}, but rejects its certificate. Most often a proxy or
      private registry uses its own CA; if it is not yet valid, the clock is wrong.
    fix:
      - do: Add that CA to the host's trust store, check the clock, and restart containerd or Docker.
  - when: {pattern: '\.sock: connect: |Cannot connect to the Docker daemon'}
    confidence: medium
    cause: >-
      kubeadm could not reach the container runtime on %{host}, so it never asked the registry for %{image}.
    fix:
      - do: >-
          Start the runtime first, run the task as root, and name the runtime's socket with `--cri-socket`.
references:
  - https://github.com/kubernetes/kubeadm/issues/2696
examples:
  - source: kubeadm 1.34.3, strings of the binary
    log: |
      [ERROR ImagePull]: failed to pull image registry.k8s.io/kube-apiserver:v1.34.3
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.10: rpc error: code = NotFound desc = registry.k8s.io/pause:3.10: not found", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.10: tls: failed to verify certificate: x509: certificate signed by unknown authority", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.10: dial unix /run/containerd/containerd.sock: connect: no such file or directory", "msg": "non-zero return code"}
near_misses:
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[ERROR ImagePull]: failed to pull image registry.k8s.io/pause:3.10: rpc error: code = Unimplemented desc = unknown service runtime.v1.ImageService", "msg": "non-zero return code"}
