schema: 1
id: kubernetes-webhook-unavailable
title: An admission webhook did not answer
confidence: medium
retryable: true
modules: [k8s, helm, command]
match:
  pattern: 'failed calling (?:admission )?webhook [\\"'']*(?P<webhook>[\w.-]+)'
cause: >-
  The API server must ask the webhook `%{webhook}` before it accepts this object, and could not
  reach it. Its pod is not ready yet, as is usual just after installing cert-manager, MetalLB or an
  ingress controller. Otherwise the pod network is broken, or the webhook outlived its application.
fix:
  - do: >-
      Wait for the webhook's Deployment (`wait: true` on its install), and repeat this task with
      `until` and `retries`.
  - do: 'If it keeps failing, check the pod, and that the control plane can reach pods on other nodes:'
    run: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations; kubectl get pods -A -o wide
  - do: If the application was removed, delete its leftover webhook configuration.
causes:
  - when: {pattern: 'service \\*"(?P<service>[\w.-]+)\\*" not found'}
    confidence: medium
    cause: >-
      The webhook `%{webhook}` is registered, but its Service `%{service}` does not exist. Most often its
      application was removed and left the registration behind; otherwise it is still being installed.
    fix:
      - do: 'Finish installing that application first or, if it is gone, delete its leftover configuration:'
        run: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
  - when: {pattern: 'x509: '}
    confidence: medium
    cause: >-
      The API server does not trust the certificate of the webhook `%{webhook}`. Just after an install its CA has
      not been injected yet; after a reinstall the registration still holds the old one.
    fix:
      - do: Repeat the task with `until` and `retries`.
      - do: If it persists, delete that webhook configuration and install its application again.
  - when: {pattern: 'context deadline exceeded|i/o timeout|no route to host|Client\.Timeout exceeded'}
    confidence: medium
    cause: >-
      The API server's call to the webhook `%{webhook}` got no answer at all. Unless its pod has only just been
      created, most likely the control plane cannot reach pods on other nodes.
    fix:
      - do: >-
          Open the pod network between the nodes (UDP 8472 for Flannel, 4789 or IP-in-IP for Calico) and the webhook's
          port, and check that the network plugin uses the right interface.
      - do: If the API server has a proxy, add `.svc` and the service range to `no_proxy`.
      - do: Just after an install, repeat the task with `until` and `retries`.
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
  - https://github.com/apecloud/kubeblocks/pull/1929
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "create", "secret", "generic", "db"], "msg": "non-zero return code", "rc": 1, "stderr": "error: failed to create secret Internal error occurred: failed calling webhook \"validate.policy.example.com\": failed to call webhook: Post \"https://policy-webhook.default.svc:443/?timeout=10s\": service \"policy-webhook\" not found", "stdout": ""}
  - source: Go's crypto/x509, in the API server's message
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl apply -f issuer.yaml", "rc": 1, "stderr": "Error from server (InternalError): Internal error occurred: failed calling webhook \"webhook.cert-manager.io\": x509: certificate signed by unknown authority", "msg": "non-zero return code"}
  - reported: https://github.com/timothystewart6/k3s-ansible/issues/307
    log: |
      fatal: [host1]: FAILED! => {"cmd": "k3s kubectl apply -f /tmp/k3s/metallb-crs.yaml", "msg": "non-zero return code", "rc": 1, "stderr": "Error from server (InternalError): Internal error occurred: failed calling webhook \"ipaddresspoolvalidationwebhook.metallb.io\": failed to call webhook: Post \"https://webhook-service.metallb-system.svc:443/validate-metallb-io-v1beta1-ipaddresspool?timeout=10s\": context deadline exceeded"}
near_misses:
  - like: kubernetes-api-unreachable
