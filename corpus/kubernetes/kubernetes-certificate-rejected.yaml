schema: 1
id: kubernetes-certificate-rejected
title: The kubeconfig does not trust the API server's certificate
confidence: medium
modules: [k8s, helm, command]
match:
  pattern:
    - '(?:Unable to connect to the server|Kubernetes cluster unreachable|failed to download openapi): .{0,200}x509: (?P<problem>[^;\n]{1,120})'
    - 'Max retries exceeded with url: /(?:version|apis)\b.{0,120}(?P<problem>certificate verify failed)'
    - 'candidate authority certificate [\\"'']*kubernetes'
values:
  expired: {pattern: '(has expired)'}
  unnamed: {pattern: '(is valid for|IP SANs)'}
cause: >-
  The API server's certificate failed the check%{?problem: (%{problem})}. %{?expired:It has expired, or the
  clock is wrong; kubeadm's certificates last one year.}%{?unnamed:The address is not among the
  certificate's names.}%{!expired:%{!unnamed:Most often the kubeconfig is left from before the cluster was
  rebuilt.}}
fix:
  - do: >-
      Copy the cluster's current kubeconfig (`/etc/kubernetes/admin.conf`) over the one that the
      task uses, after saving any other clusters' entries in it, or pass its CA as `ca_cert`.
    unless: {pattern: 'has expired|is valid for|IP SANs'}
  - do: >-
      For a missing name, add it to `apiServer.certSANs` (`--tls-san` on k3s) and issue the
      certificate again.
    if: unnamed
  - do: 'For expiry, check the clock, then renew and restart the control plane:'
    if: expired
    run: sudo kubeadm certs renew all
references:
  - https://github.com/kubernetes/kubectl/blob/v0.30.0/pkg/cmd/util/helpers.go
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "--kubeconfig", "/tmp/noca", "get", "nodes"], "msg": "non-zero return code", "rc": 1, "stderr": "Unable to connect to the server: tls: failed to verify certificate: x509: certificate signed by unknown authority", "stdout": ""}
  - source: k8s.io/cli-runtime 0.34.0, pkg/resource/query_param_verifier.go
    log: |
      error: error validating "app.yml": error validating data: failed to download openapi: Get "https://192.0.2.10:6443/openapi/v2?timeout=32s": tls: failed to verify certificate: x509: certificate signed by unknown authority; if you choose to ignore these errors, turn validation off with --validate=false
  - source: urllib3's MaxRetryError, through kubernetes.core 6.3.0
    log: |
      fatal: [host1]: FAILED! => {"msg": "HTTPSConnectionPool(host='192.0.2.10', port=6443): Max retries exceeded with url: /version (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed')))"}
  - source: kubeadm 1.34.3, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm token list", "rc": 1, "stderr": "x509: certificate signed by unknown authority (possibly because of \"crypto/rsa: verification error\" while trying to verify candidate authority certificate \"kubernetes\")", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-unauthorized
