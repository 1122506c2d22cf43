schema: 1
id: k3s-servers-not-joined
title: The k3s servers did not form a cluster
confidence: medium
match:
  command: 'k3s kubectl get nodes'
also:
  - jq: '(.attempts // 0) > 0'
unless:
  # kubectl itself could not run.
  - pattern: 'permission denied|No such file|command not found'
cause: >-
  k3s is not running on %{host}, or has not joined the first server; kubectl's error is only a symptom. Only
  k3s's journal says why; most often `flannel_iface` names an interface that this host lacks.
fix:
  - do: 'Read why it stopped, on each server:'
    run: sudo journalctl -u k3s-init -u k3s -n 60 --no-pager
  - do: >-
      Set `flannel_iface` to the name that `ip -br addr` shows, keep `k3s_token` alphanumeric, drop extra
      arguments that it rejects, and give each host its own host name.
  - do: >-
      Open TCP 6443, 2379 and 2380 between servers. On a new cluster, run the project's reset
      playbook before trying again; it deletes the cluster's data.
references:
  - https://github.com/timothystewart6/k3s-ansible/issues/395
  - https://github.com/timothystewart6/k3s-ansible/issues/279
examples:
  - reported: https://github.com/timothystewart6/k3s-ansible/issues/395
    log: |
      fatal: [node1]: FAILED! => {"attempts": 20, "changed": false, "cmd": ["k3s", "kubectl", "get", "nodes", "-l", "node-role.kubernetes.io/master=true", "-o=jsonpath={.items[*].metadata.name}"], "msg": "non-zero return code", "rc": 1, "stderr": "The connection to the server localhost:8080 was refused - did you specify the right host or port?"}
  - reported: https://github.com/timothystewart6/k3s-ansible/issues/279
    log: |
      fatal: [node1]: FAILED! => {"attempts": 20, "changed": false, "cmd": ["k3s", "kubectl", "get", "nodes", "-l", "node-role.kubernetes.io/master=true", "-o=jsonpath={.items[*].metadata.name}"], "msg": "non-zero return code", "rc": 1, "stderr": "The connection to the server 127.0.0.1:6443 was refused - did you specify the right host or port?"}
near_misses:
  - like: k3s-service-failed
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"attempts": 20, "cmd": "k3s kubectl get nodes", "rc": 1, "stderr": "error: error loading config file \"/etc/rancher/k3s/k3s.yaml\": open /etc/rancher/k3s/k3s.yaml: permission denied", "msg": "non-zero return code"}
