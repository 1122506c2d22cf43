schema: 1
id: kubernetes-api-wait-failed
title: The installer waited in vain for the Kubernetes API server
confidence: medium
retryable: true
match:
  task: 'wait (?:for|until) (?:the )?(?:kube-?api ?server|apiserver|master api|(?:kubernetes|k8s|openshift) api)|wait for (?:all )?control plane pods|(?:verify|wait for) (?:the )?api (?:server|to become available)$'
also:
  - jq: '(.attempts // 0) > 0'
unless:
  # The task failed for a reason of its own.
  - pattern: 'x509: |certificate verify failed|conditional check|command not found|No such file'
  # An add-on's API server runs in ordinary pods.
  - task: 'service_catalog|broker|metrics|calico'
cause: >-
  The API server on %{host} never answered while the installer retried. Only its own log says why; most
  often it keeps crashing because it cannot reach etcd.
fix:
  - do: >-
      Read the node agent's error (`origin-node` or `atomic-openshift-node` on OpenShift 3), then the exited
      API container's, which shows a wrong setting or certificate; with no container, its image was not
      pulled:
    run: sudo journalctl -u kubelet -n 50 --no-pager; sudo crictl ps -a || sudo docker ps -a
  - do: Check that etcd is healthy and listens on the address that the API server is given.
  - do: >-
      Make the cluster's host name resolve to this node or a working load balancer, open the API's
      port, and add the address to `no_proxy`.
references:
  - https://github.com/openshift/openshift-ansible/issues/10671
  - https://github.com/kubernetes-sigs/kubespray/issues/1329
examples:
  - source: Kubespray 2.3.0, roles/kubernetes/master/handlers/main.yml
    log: |
      RUNNING HANDLER [kubernetes/master : Master | wait for the apiserver to be running] ***
      fatal: [node1]: FAILED! => {"attempts": 20, "changed": false, "content": "", "msg": "Status code was not [200]: Request failed: <urlopen error [Errno 111] Connection refused>", "status": -1, "url": "http://127.0.0.1:8080/healthz"}
near_misses:
  - like: kubernetes-api-unreachable
  - source: ansible-core 2.20.3, lib/ansible/modules/uri.py
    log: |
      TASK [Wait for the apiserver to be running] ***
      fatal: [host1]: FAILED! => {"attempts": 60, "msg": "Status code was -1 and not [200]: Request failed: certificate verify failed"}
  - source: ansible-core 2.20.3, lib/ansible/modules/uri.py
    log: |
      TASK [openshift_service_catalog : Wait for the apiserver to be running] ***
      fatal: [host1]: FAILED! => {"attempts": 60, "msg": "Status code was 503 and not [200]"}
