schema: 1
id: kubernetes-unauthorized
title: The Kubernetes API did not accept the credentials
confidence: medium
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'You must be logged in to the server'
    - 'the server has asked for the client to provide credentials'
    - '[\\"'']*message[\\"'']*: ?[\\"'']*Unauthorized[\\"'']*, ?[\\"'']*reason[\\"'']*: ?[\\"'']*Unauthorized'
    - 'kubernetes\.[\w.]*UnauthorizedError'
    - 'User [\\"'']*system:anonymous[\\"'']* cannot'
    - '(?:Unable to connect to the server|cluster unreachable: .{0,200}): getting credentials: exec'
    - '(?:Failed to get client due to|ApiException:) \(?401\)?\sReason: Unauthorized'
    - 'Exception .\(?401\)?\sReason: Unauthorized'
    - 'Login failed \(401 Unauthorized\)'
    - 'Please enter Username: (?:error: )?EOF'
values:
  helper: {pattern: '(getting credentials: exec)'}
  anonymous: {pattern: '(system:anonymous)'}
cause: >-
  The API server could not tell who the client is. %{?helper:The kubeconfig's login helper failed: it is not
  on the task's PATH or lacks its credentials.}%{!helper:%{?anonymous:No credentials were
  sent.}%{!anonymous:Most often the token or client certificate is no longer valid: it has expired, or is
  from an earlier cluster.}}
fix:
  - do: >-
      Get fresh credentials (`oc login`, `aws eks update-kubeconfig`, or a new copy of admin.conf), and pass them
      as `kubeconfig` or `api_key`; otherwise the task reads its own user's ~/.kube/config.
  - do: 'Test as the task''s user on %{host}:'
    run: kubectl config current-context; kubectl auth can-i --list
  - do: On EKS, give the task the AWS profile of an identity that has access to the cluster.
causes:
  - when: {pattern: 'Please enter Username'}
    confidence: medium
    cause: >-
      The kubeconfig's current context has no credentials, so kubectl asked for a name. Its `user` names an entry that
      is missing or empty, as after renaming or merging.
    fix:
      - do: Make `user` in the context match an entry under `users`, or fetch the kubeconfig anew.
references:
  - https://github.com/kubernetes/kubectl/blob/v0.30.0/pkg/cmd/util/helpers.go
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to retrieve requested object: b'{\"kind\":\"Status\",\"apiVersion\":\"v1\",\"metadata\":{},\"status\":\"Failure\",\"message\":\"Unauthorized\",\"reason\":\"Unauthorized\",\"code\":401}\\n'", "reason": "Unauthorized"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "--kubeconfig", "/tmp/bad", "get", "nodes"], "msg": "non-zero return code", "rc": 1, "stderr": "error: You must be logged in to the server (Unauthorized)", "stdout": ""}
  - source: kubernetes apimachinery at eed236ce, pkg/api/errors/errors.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "error: You must be logged in to the server (the server has asked for the client to provide credentials)"}
  - source: Helm 4.2.4, pkg/kube/client.go, around the error of client-go 0.34.0, plugin/pkg/client/auth/exec/exec.go
    log: |
      Error: kubernetes cluster unreachable: Get "https://192.0.2.10/version": getting credentials: exec: executable aws not found
  - source: k8s.io/apiserver at 24a394e516, pkg/endpoints/handlers/responsewriters/errors.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (Forbidden): nodes is forbidden: User \"system:anonymous\" cannot list resource \"nodes\" in API group \"\" at the cluster scope"}
  - source: oc at 6b8e30c5b3, pkg/cli/login/login.go
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "oc login", "msg": "non-zero return code", "rc": 1, "stdout": "Login failed (401 Unauthorized)"}
  - reported: https://github.com/openshift/openshift-restclient-python/issues/314
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "kubernetes.client.rest.ApiException: (401) Reason: Unauthorized"}
  - source: kubernetes (Python) at 024658493d, kubernetes/base/dynamic/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "kubernetes.dynamic.exceptions.UnauthorizedError: 401\nReason: Unauthorized"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/service.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Exception '401\nReason: Unauthorized' raised while trying to get resource using {'name': 'web', 'namespace': 'shop'}"}
  - source: client-go at 32ce75a7d6, tools/clientcmd/auth_loaders.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "Please enter Username: error: EOF"}
near_misses:
  - like: kubernetes-rbac-forbidden
  - like: elasticsearch-auth-failed
