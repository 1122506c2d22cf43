schema: 1
id: kubeadm-phase-failed
title: A kubeadm check or phase failed
level: family
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'error execution phase (?P<phase>[\w/-]+)'
    - '\[(?P<phase>preflight)\] Some fatal errors occurred'
    - '\[(?P<phase>upgrade/\w+)\] FATAL'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  check: {pattern: '\[ERROR ([\w.-]+)\]'}
  said: {pattern: '(?:\[ERROR [\w.-]+\]: |error execution phase [\w/-]+: |FATAL: )([^\[\n].{1,160})'}
  unanswered: {pattern: '(timed out|deadline exceeded|connection refused|dial tcp|EOF)', in: said}
  hint:
    of: check
    table:
      NumCPU: Give the machine at least 2 CPUs.
      Mem: Give the machine at least 2 GB of memory.
      IsPrivilegedUser: 'Run the task with `become: true`.'
      FileExisting-conntrack: Install the `conntrack` package.
      FileExisting-socat: Install the `socat` package.
      FileExisting-crictl: Install the `cri-tools` package.
      SystemVerification: Use a kernel, cgroup setup and runtime version that this Kubernetes supports.
      ControlPlaneNodesReady: Bring every control-plane node back to Ready before upgrading.
      CreateJob: Check that a schedulable node can pull the pause image and run a pod.
      Service-Docker: Start Docker before kubeadm.
cause: >-
  kubeadm stopped in its %{phase} phase%{?said:: %{said}}. Only the `[ERROR]`, FATAL and "error execution
  phase" lines matter, not the warnings. %{?unanswered:Most often
  the API server or etcd is unreachable or keeps restarting.}
fix:
  - do: Mend what that error names.
    when: {value: {said: ., unanswered: '^$'}}
  - do: 'Run the same command on %{host} with `--v=5`, and check the node''s services:'
    run: sudo journalctl -u kubelet -n 50 --no-pager; sudo crictl ps -a
  - do: >-
      After a half-finished init or join on a new node, run `kubeadm reset -f` before trying again.
      That deletes the node's etcd data, so never do it after a failed upgrade: fix the cause and repeat the upgrade.
causes:
  - when: {value: {hint: .}}
    confidence: medium
    cause: '%{host} fails kubeadm''s `%{check}` check%{?said:: %{said}}.'
    fix:
      - do: '%{hint}'
  - when: {pattern: 'stable controlPlaneEndpoint'}
    cause: The cluster was created without a `controlPlaneEndpoint`, so it can have only one control-plane node.
    fix:
      - do: >-
          Create it with `--control-plane-endpoint` set to a load balancer's or virtual address, or join this host
          as a worker.
  - when: {command: 'kubeadm\W+join\b', pattern: 'couldn.{1,3}t load the (?:certificate|private key) file (?P<file>/etc/kubernetes/pki/[\w./-]*\w)'}
    confidence: medium
    cause: A node that joins the control plane needs the cluster's CA files, and %{host} lacks `%{file}`.
    fix:
      - do: >-
          Run `kubeadm init phase upload-certs --upload-certs` on the first node, and join with the
          `--certificate-key` that it prints.
  - when: {pattern: 'unable to fetch the kubeadm-config ConfigMap.{0,120}Unauthorized'}
    confidence: medium
    cause: >-
      The API server answered, and refused the credentials. In a join the token has expired, as it does after 24
      hours; on an existing node, its kubeconfig or certificate has.
    fix:
      - do: >-
          Make a new join command with `kubeadm token create --print-join-command`; on an existing node, run `kubeadm
          certs check-expiration`.
references:
  - https://github.com/kubernetes/kubernetes/blob/0023c4112b2080131683f5e869e7ee5d32bfef5d/cmd/kubeadm/app/preflight/checks.go
examples:
  - source: kubeadm 1.34.3, strings of the binary
    log: |
      [preflight] Some fatal errors occurred:
      	[ERROR NumCPU]: the number of available CPUs 1 is less than the required 2
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join --control-plane", "rc": 1, "stderr": "error execution phase preflight: unable to add a new control plane instance to a cluster that doesn't have a stable controlPlaneEndpoint address", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm upgrade plan", "rc": 1, "stderr": "[upgrade/health] FATAL: there are NotReady control-planes in the cluster: [node1]", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443 --control-plane", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase preflight: couldn't load the certificate file /etc/kubernetes/pki/ca.crt"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443", "msg": "non-zero return code", "rc": 1, "stderr": "error execution phase preflight: unable to fetch the kubeadm-config ConfigMap: failed to get config map: Unauthorized"}
near_misses:
  - like: helm-release-stuck
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "error execution phase certs/ca: write /etc/kubernetes/pki/ca.key: no space left on device", "msg": "non-zero return code"}
