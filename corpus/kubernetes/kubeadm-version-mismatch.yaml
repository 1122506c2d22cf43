schema: 1
id: kubeadm-version-mismatch
title: kubeadm's version does not fit its configuration or the other packages
confidence: high
modules: [command, shell]
match:
  pattern:
    - 'your configuration file uses an old API spec'
    - 'this version of kubeadm only supports deploying clusters with'
    - '\[ERROR KubeletVersion\]'
    - 'no kind [\\"'']*\w+[\\"'']* is registered for version [\\"'']*kubeadm\.k8s\.io'
    - 'Specified version to upgrade to .{0,40} is (?:too high|higher than|at least one minor)'
cause: >-
  The installed kubeadm or kubelet is not the version that the configuration was written for. An
  unpinned install takes the newest packages, while the role still names an older
  `kubernetesVersion` or kubeadm API version.
fix:
  - do: >-
      Install kubeadm, kubelet and kubectl at the minor version that the configuration names, and
      hold them there:
    run: kubeadm version -o short; kubelet --version
  - do: 'Or update the role, or convert the file with a kubeadm that still reads it:'
    run: kubeadm config migrate --old-config old.yaml --new-config new.yaml
  - do: Upgrade a cluster one minor version at a time.
causes:
  - when: {pattern: 'couldn.{1,3}t get kubelet version: (?P<reason>[^\n"\\]{1,80})'}
    confidence: medium
    title: kubeadm cannot run the kubelet
    cause: >-
      kubeadm ran `kubelet --version` on %{host}, and that failed (%{reason}). The kubelet is not installed, or its
      binary crashes on this machine, as a build for another processor does.
    fix:
      - do: 'Run it by hand, then install a release of the kubelet that works here, at kubeadm''s minor version:'
        run: kubelet --version
  - when: {pattern: 'Specified version to upgrade to'}
    cause: >-
      kubeadm refuses this upgrade. It moves a cluster only one minor version at a time, and never to a version newer
      than kubeadm itself.
    fix:
      - do: Upgrade to each minor version in turn, installing that version of kubeadm first.
references:
  - https://github.com/kairen/kubeadm-ansible/issues/6
examples:
  - recorded: ansible-core 2.14.18, kubeadm 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubeadm", "config", "validate", "--config", "kubeadm.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "error: your configuration file uses an old API spec: \"kubeadm.k8s.io/v1beta2\" (kind: \"ClusterConfiguration\"). Please use kubeadm v1.22 instead and run 'kubeadm config migrate --old-config old-config-file --new-config new-config-file', which will write the new, similar spec using a newer API version.\nTo see the stack trace of this error execute with --v=5 or higher", "stdout": ""}
  - source: Kubernetes 1.30.14, cmd/kubeadm/app/util/config/common.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm init", "msg": "non-zero return code", "rc": 1, "stderr": "this version of kubeadm only supports deploying clusters with the control plane version >= 1.29.0. Current version: v1.26.5"}
  - source: Kubernetes 1.30.14, cmd/kubeadm/app/preflight/checks.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm init", "msg": "non-zero return code", "rc": 1, "stderr": "[ERROR KubeletVersion]: the kubelet version is higher than the control plane version. This is not a supported version skew and may lead to a malfunctional cluster. Kubelet version: \"1.31.2\" Control plane version: \"1.30.14\""}
  - source: Kubernetes 1.30.14, cmd/kubeadm/app/phases/upgrade/policy.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm upgrade apply v1.30.14", "msg": "non-zero return code", "rc": 1, "stderr": "Specified version to upgrade to \"v1.30.14\" is too high; kubeadm can upgrade only 1 minor version at a time"}
  - source: apimachinery in oc at 6b8e30c5b3, pkg/runtime/error.go, through kubeadm
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm init --config kubeadm.yml", "msg": "non-zero return code", "rc": 1, "stderr": "no kind \"ClusterConfiguration\" is registered for version \"kubeadm.k8s.io/v1beta4\" in scheme \"cmd/kubeadm/app/apis/kubeadm/scheme/scheme.go:31\""}
  - reported: https://github.com/chris-short/rak8s/issues/33
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "[preflight] Some fatal errors occurred:\n\t[ERROR KubeletVersion]: couldn't get kubelet version: exit status 2", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-api-version-removed
