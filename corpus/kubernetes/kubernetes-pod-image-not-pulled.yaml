schema: 1
id: kubernetes-pod-image-not-pulled
title: A pod cannot pull its image
confidence: medium
match:
  pattern:
    - '\bImagePullBackOff\b'
    - '\bErrImagePull\b'
unless:
  # These name the failure better than the state of the pods that they list.
  - pattern: 'error execution phase|find csr for nodes|Control plane pods didn'
values:
  image: {pattern: 'Back-off pulling image [\\"]*([^\\"\s]+)'}
  said: {pattern: '(manifest unknown|pull access denied|toomanyrequests|no such host|i/o timeout)'}
  meaning: {of: said, table: {manifest unknown: The registry has no such tag., pull access denied: The name is wrong or the registry wants an `imagePullSecrets` entry., toomanyrequests: The registry limits this address's rate., no such host: The node cannot resolve the registry., i/o timeout: The node has no route or proxy to the registry.}}
cause: >-
  A pod is stuck because its node cannot pull %{image|its image}. %{meaning|The pod's events give the
  registry's answer; most often the name or tag is wrong.}
fix:
  - do: 'Read the registry''s answer:'
    run: kubectl get events -A --field-selector reason=Failed
  - do: >-
      Correct the image or version variable, add the pull secret to that namespace, or set the proxy
      for the node's container runtime.
references:
  - https://github.com/ansible/receptor/issues/521
  - https://github.com/zlab-jp/kubernetes-resource/pull/6
examples:
  - reported: https://github.com/zlab-jp/kubernetes-resource/pull/6
    log: |
      NAME                     READY     STATUS             RESTARTS   AGE
      nginx-1280782513-1j3dx   0/1       ImagePullBackOff   0          13m
  - source: kubelet 1.34.3, the messages in its binary, through kubectl
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get pods | grep Running", "rc": 1, "stderr": "", "stdout": "web-0   0/1   ErrImagePull   0   9s", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-wait-timed-out
