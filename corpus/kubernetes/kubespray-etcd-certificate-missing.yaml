schema: 1
id: kubespray-etcd-certificate-missing
title: Kubespray did not generate this node's etcd certificate
confidence: medium
match:
  pattern:
    - '\b(?P<file>(?:node|member|admin)-[\w.-]+\.pem)\b.{0,40}(?:Cannot stat|stat impossible|No such file|not found|does not exist)'
    - 'Source /etc/ssl/etcd/ssl/(?P<file>\S+) not found'
    - 'Error while linking[\s\S]{0,300}/etc/calico/certs/'
also:
  - jq: 'tostring | test("etcd|calico")'
cause: >-
  %{file|The node's etcd certificate} was never made or copied. Kubespray generates these on the
  first `etcd` host, for the hosts of that run; `--limit`, stale facts, a renamed host or a
  half-finished run leaves some out, and some releases skip workers by mistake.
fix:
  - do: 'See what exists, on the first etcd host:'
    run: sudo ls /etc/ssl/etcd/ssl
  - do: >-
      Refresh the facts with `playbooks/facts.yml` (`facts.yml` before Kubespray 2.22), then run
      `cluster.yml` without `--limit`, keeping the order of the `etcd` group.
  - do: If it is still missing, move to the newest patch release of this Kubespray version.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/12117
  - https://github.com/kubernetes-sigs/kubespray/issues/11682
  - https://github.com/kubernetes-sigs/kubespray/issues/3464
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/11682
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "cmd": "set -o pipefail && tar cfz - -C /etc/ssl/etcd/ssl ca.pem node-worker1.pem node-worker1-key.pem | base64 --wrap=0", "msg": "non-zero return code", "rc": 2, "stderr": "tar: node-worker1.pem : stat impossible: Aucun fichier ou dossier de ce type"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/3464
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Error while linking: [Errno 2] No such file or directory", "path": "/etc/calico/certs/cert.crt", "state": "absent"}
  - source: ansible-core 2.20.3, lib/ansible/modules/copy.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Source /etc/ssl/etcd/ssl/ca.pem not found"}
near_misses:
  - like: etcd-unhealthy
  - like: dest-directory-missing
