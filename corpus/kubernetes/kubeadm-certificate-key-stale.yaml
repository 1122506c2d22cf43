schema: 1
id: kubeadm-certificate-key-stale
title: kubeadm could not download the control plane's certificates
confidence: medium
match:
  pattern:
    - 'error downloading certs: (?:error decoding secret data|error downloading the secret)'
    - 'Secret [\\"]*kubeadm-certs[\\"]* was not found'
unless:
  # The API server was not reached.
  - pattern: 'dial tcp'
cause: >-
  The certificate key given to `kubeadm join` does not open the `kubeadm-certs` Secret. The Secret
  is deleted two hours after upload, and each upload can use a new key. Kubespray keeps its key in
  the inventory's `credentials` folder, so another controller has a different one.
fix:
  - do: >-
      Upload the certificates again on a working control-plane node, and pass the key that it prints
      as `--certificate-key`:
    run: sudo kubeadm init phase upload-certs --upload-certs
  - do: >-
      Do that once for all joining hosts, with `run_once: true`. With Kubespray, use the original
      `credentials` folder, and do not leave the first control-plane node out of `--limit`.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/7584
  - https://github.com/kubernetes-sigs/kubespray/issues/7029
  - https://github.com/kubernetes/kubeadm/issues/1510
examples:
  - reported: https://github.com/kubernetes/kubeadm/issues/1510
    log: |
      error execution phase control-plane-prepare/download-certs: error downloading certs: error decoding secret data with provided key: cipher: message authentication
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join --control-plane", "rc": 1, "stderr": "Secret \"kubeadm-certs\" was not found in the \"kube-system\" Namespace.", "msg": "non-zero return code"}
near_misses:
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join --control-plane", "rc": 1, "stderr": "error downloading certs: error downloading the secret: dial tcp 192.0.2.10:6443: connect: connection refused", "msg": "non-zero return code"}
