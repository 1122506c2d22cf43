schema: 1
id: kubectl-reached-web-server
title: kubectl had no kubeconfig and reached another web server
confidence: medium
match:
  pattern: 'couldn''t get current server API group list: <(?:html|!DOCTYPE)'
unless:
  # A proxy's error page means that the API server behind it is down.
  - pattern: 'Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time-?out'
cause: >-
  kubectl got a web page where it expected the API. Most likely the task's user has no kubeconfig, so it tried
  localhost:8080, where Jenkins or another application answers.
fix:
  - do: >-
      Give that user a kubeconfig, or set `KUBECONFIG` under the task's `environment`. With `become`, root's is read.
references:
  - https://kubernetes.io/docs/concepts/configuration/organize-cluster-access-kubeconfig/
examples:
  - source: client-go at 32ce75a7d6, discovery/cached/memory/memcache.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "msg": "non-zero return code", "rc": 1, "stderr": "E0710 07:57:18.808709 memcache.go:265] couldn't get current server API group list: <html><head><title>Sign in</title>"}
near_misses:
  - like: kubernetes-unauthorized
  - source: client-go at 32ce75a7d6, discovery/cached/memory/memcache.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "E0710 07:57:18.808709 memcache.go:265] couldn't get current server API group list: <html><body><h1>502 Bad Gateway</h1>", "msg": "non-zero return code"}
