schema: 1
id: kubeconfig-missing
title: The task found no usable kubeconfig
confidence: high
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'connection to the server (?:localhost|127\.0\.0\.1):8080 was refused'
    - '[\\"'']*http://localhost:8080/(?:api|version|openapi)[^\\"''\s]*[\\"'']*: dial tcp'
    - 'Invalid kube-config file'
    - 'no configuration has been provided, try setting KUBERNETES_MASTER'
    - 'Missing or incomplete configuration info'
    - 'Service host/port is not set'
    - 'context was not found for specified context'
    - '(?:error|unreachable): context \\*"[^\\"\s]+\\*" does not exist'
    - 'HTTPS?ConnectionPool\(host=[\\"'']*localhost[\\"'']*, port=(?:80|443)\): Max retries exceeded with url: /(?:version|apis?)\b'
    - 'error: stat \S*(?:admin\.conf|kubeconfig|\.kube/config|k3s\.yaml): no such file'
    - 'failed to load admin kubeconfig: open'
    - 'no context exists with the name: '
unless:
  # k3s writes its own kubeconfig once it runs, so this wait has its own entry.
  - command: 'k3s kubectl get nodes'
    jq: '(.attempts // 0) > 0'
cause: >-
  The user that ran the task on %{host} has no kubeconfig, or none with the wanted context; kubectl
  and helm then try localhost:8080. With `become` they read root's `~/.kube/config`, and a
  `KUBECONFIG` exported in a shell profile does not reach Ansible's tasks.
fix:
  - do: >-
      Name the file, as a path on that host (`/etc/rancher/k3s/k3s.yaml` for k3s); the modules take
      it as `kubeconfig`:
    yaml: |
      environment:
        KUBECONFIG: /etc/kubernetes/admin.conf
      become: true
  - do: >-
      Or copy it to that user's `~/.kube/config`. Worker nodes have none, so delegate the task to a
      control-plane node.
  - do: If the file does not exist yet, the cluster's creation failed or was skipped earlier.
causes:
  - when: {pattern: 'Failed to get client due to HTTPConnectionPool\(host=\S+ port=80\)'}
    confidence: medium
    title: The k8s module lost its kubeconfig
    cause: >-
      The module fell back to localhost port 80, so it is using no kubeconfig. Most likely it is the old one from Ansible 2.9 or
      community.kubernetes, which drops the loaded settings with version 12 or later of the Python `kubernetes` library.
    fix:
      - do: 'Use `kubernetes.core.k8s` from a current collection, or keep the old module and pin its libraries:'
        run: python3 -m pip install 'kubernetes<12' 'openshift<0.12'
      - do: If the module is current, give the task `kubeconfig` with the file's path.
  - when: {pattern: '(?:specified context: |exists with the name: \\*")(?P<context>[\w./:@-]+)|context \\*"(?P<context>[^\\"\s]+)\\*" does not exist'}
    confidence: medium
    cause: >-
      The kubeconfig that the task read on %{host} has no context `%{context}`. The name differs, or the task
      reads another file than your shell does, as with `become`.
    fix:
      - do: 'Use a name that this lists, and give the task that file as `kubeconfig` or `KUBECONFIG`:'
        run: kubectl config get-contexts
  - when: {pattern: 'error: stat (?P<home>/root|/home/[^/\s]+)/\.kube/config: no such file'}
    confidence: medium
    cause: >-
      The task reads the kubeconfig in `%{home}` on %{host}, and there is none. Most likely it was set up for another user;
      `become` changes whose home `~` and `$HOME` mean.
    fix:
      - do: Run the task as the user who has one, or copy the cluster's (`/etc/kubernetes/admin.conf`) to `%{home}/.kube/config` first.
      - do: If there is none at all, the cluster's creation failed, was skipped or ran on another host.
  - when: {pattern: 'error: stat (?P<file>\S+): no such file'}
    confidence: medium
    cause: >-
      The kubeconfig `%{file}` does not exist on %{host}. Most likely the step that creates the cluster or copies
      the file failed, was skipped or ran on another host; otherwise the path is wrong.
    fix:
      - do: Make sure that `kubeadm init`, or the installer's server step, has passed before this task.
      - do: On a worker, run the task on a control-plane node with `delegate_to`.
  - when: {task: '\bcheck.*(?:cluster|initiali[sz]ed|already)', command: kubectl}
    confidence: medium
    cause: >-
      kubectl found no kubeconfig on %{host}, and tried localhost:8080. Either the cluster has not been initialised
      there yet, or the task's user lacks the file.
    fix:
      - do: >-
          If the check comes before the cluster is created, let it fail with `failed_when: false`, and test its
          `rc`.
      - do: 'Once the cluster exists, name its file:'
        yaml: |
          environment:
            KUBECONFIG: /etc/kubernetes/admin.conf
          become: true
  - when: {text: No configuration found, machine: controller}
    confidence: medium
    cause: >-
      The task ran on the controller, where there is no kubeconfig in `~/.kube/config` or `KUBECONFIG`. The cluster has
      not been installed yet, or its kubeconfig was never put there.
    fix:
      - do: >-
          Install the cluster if there is none. Then copy its kubeconfig (`/etc/kubernetes/admin.conf`, or
          `/etc/rancher/k3s/k3s.yaml` for k3s) to `~/.kube/config`, or name the copy in the task's `kubeconfig`.
      - do: If `kubectl` works by hand, remove `become`, which reads root's file. In AWX, attach a Kubernetes credential.
references:
  - https://github.com/kubernetes/kubectl/blob/v0.30.0/pkg/cmd/util/helpers.go
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/client.py
  - https://github.com/garutilorenzo/ansible-role-linux-kubernetes/issues/11
examples:
  - reported: https://github.com/geerlingguy/ansible-for-kubernetes/issues/95
    log: |
      fatal: [127.0.0.1]: FAILED! => {"changed": false, "msg": "Failed to get client due to HTTPConnectionPool(host='localhost', port=80): Max retries exceeded with url: /version (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7f4f9c9daf40>: Failed to establish a new connection: [Errno 111] Connection refused'))"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not create API client: Invalid kube-config file. No configuration found."}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "--context", "prod", "get", "nodes"], "msg": "non-zero return code", "rc": 1, "stderr": "Error in configuration: context was not found for specified context: prod", "stdout": ""}
  - source: kubectl 1.30.0, pkg/cmd/util/helpers.go
    log: |
      The connection to the server localhost:8080 was refused - did you specify the right host or port?
  - source: kubernetes-client python-base at 3815cda, config/incluster_config.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Service host/port is not set."}
  - source: kubernetes cli-runtime at 69e8693, pkg/genericclioptions/client_config.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "error: Missing or incomplete configuration info.  Please point to an existing, complete config file:"}
  - source: kubernetes client-go at 32ce75a7d, tools/clientcmd/validation.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "invalid configuration: no configuration has been provided, try setting KUBERNETES_MASTER environment variable"}
  - source: Kubernetes 1.30.14, cmd/kubeadm/app/util/kubeconfig/kubeconfig.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubeadm token create", "msg": "non-zero return code", "rc": 1, "stderr": "failed to load admin kubeconfig: open /root/.kube/config: no such file or directory"}
  - reported: https://github.com/geerlingguy/raspberry-pi-dramble/issues/213
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to get client due to HTTPConnectionPool(host='localhost', port=80): Max retries exceeded with url: /version (Caused by NewConnectionError('<urllib3.connection.HTTPConnection object at 0x7f8ef8eef0>: Failed to establish a new connection: [Errno 111] Connection refused'))"}
  - recorded: ansible-core 2.14.18, kubectl 1.32.4
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "--kubeconfig", "/etc/kubernetes/admin.conf", "get", "nodes"], "delta": "0:00:00.422792", "end": "2026-12-31 00:53:27.327022", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:26.904230", "stderr": "error: stat /etc/kubernetes/admin.conf: no such file or directory", "stderr_lines": ["error: stat /etc/kubernetes/admin.conf: no such file or directory"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, kubectl 1.32.4
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "get", "nodes"], "delta": "0:00:00.709304", "end": "2026-12-31 00:58:26.513262", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:58:25.803958", "stderr": "E1231 00:58:26.411267      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"\nE1231 00:58:26.425519      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"\nE1231 00:58:26.434602      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"\nE1231 00:58:26.446942      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"\nE1231 00:58:26.455424      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"\nThe connection to the server localhost:8080 was refused - did you specify the right host or port?", "stderr_lines": ["E1231 00:58:26.411267      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "E1231 00:58:26.425519      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "E1231 00:58:26.434602      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "E1231 00:58:26.446942      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "E1231 00:58:26.455424      56 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "The connection to the server localhost:8080 was refused - did you specify the right host or port?"], "stdout": "", "stdout_lines": []}
  - source: client-go in oc at 6b8e30c5b3, tools/clientcmd/client_config.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "oc --context prod get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "error: context \"prod\" does not exist"}
  - reported: https://github.com/garutilorenzo/ansible-role-linux-kubernetes/issues/11
    log: |
      TASK [kubernetes : Check cluster status] ***
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "E0328 13:49:56.218743   20214 memcache.go:265] \"Unhandled Error\" err=\"couldn't get current server API group list: Get \\\"http://localhost:8080/api?timeout=32s\\\": dial tcp [::1]:8080: connect: connection refused\"", "msg": "non-zero return code"}
  - reported: https://github.com/snowdrop/k8s-infra/pull/142
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "kubectl --kubeconfig=$HOME/.kube/config -n kube-system get secret", "rc": 1, "stderr": "error: stat /root/.kube/config: no such file or directory"}
  - source: kubectl at dee3483a3d, pkg/cmd/config/use_context.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl config use-context prod", "rc": 1, "stderr": "error: no context exists with the name: \"prod\"", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-api-unreachable
  - like: k3s-servers-not-joined
