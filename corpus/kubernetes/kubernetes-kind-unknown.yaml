schema: 1
id: kubernetes-kind-unknown
title: The cluster does not know that kind of resource
confidence: medium
modules: [k8s, k8s_info, helm, command]
match:
  pattern:
    - 'no matches for kind [\\"'']*(?P<kind>\w+)[\\"'']* in version [\\"'']*(?P<version>[\w./-]+)'
    - 'Failed to find exact match for (?P<version>\S+)\.(?P<kind>\w+) by'
    - 'the server doesn.{1,3}t have a resource type [\\"'']*(?P<kind>[\w.-]+)'
unless:
  # A removed built-in API has its own entry.
  - pattern: '(?:in version [\\"'']*|exact match for )(?:extensions|apps|batch|policy|autoscaling|(?:rbac\.authorization|apiextensions|admissionregistration|apiregistration|networking|storage|scheduling|certificates)\.k8s\.io)/v\d(?:beta|alpha)\d'
values:
  group: {pattern: '^([^/]+)/', in: version}
  provider:
    of: group
    table:
      'cert-manager.io': 'cert-manager'
      'monitoring.coreos.com': 'the Prometheus operator'
      'metallb.io': 'MetalLB 0.13 or later'
      'operators.coreos.com': 'the Operator Lifecycle Manager'
      'argoproj.io': 'Argo'
      'operator.tigera.io': 'Calico''s Tigera operator'
      'crd.projectcalico.org': 'Calico'
      'projectcalico.org': 'Calico''s API server'
      'cilium.io': 'Cilium'
      'traefik.io': 'Traefik 2.10 or later'
      'traefik.containo.us': 'Traefik 2, and not by Traefik 3'
      'gateway.networking.k8s.io': 'the Gateway API manifests'
      'snapshot.storage.k8s.io': 'the external snapshotter'
      'networking.istio.io': 'Istio'
      'awx.ansible.com': 'the AWX operator'
      'kubevirt.io': 'KubeVirt'
      'ceph.rook.io': 'Rook'
      'external-secrets.io': 'the External Secrets operator'
cause: >-
  The cluster has no `%{kind}`%{?version: in `%{version}`}%{?provider:, which is provided by %{provider}}. Most
  often the operator or CustomResourceDefinition behind it is not installed yet, or was installed only a moment
  ago. Otherwise the installed release serves another API version.
fix:
  - do: 'Install %{?provider:it}%{!provider:its operator or CRDs} in an earlier task, and wait before this one:'
    run: kubectl wait --for=condition=Established crd --all --timeout=120s
  - do: 'If this lists the kind in another version, set `api_version` or `apiVersion` to match:'
    run: kubectl api-resources | grep -i %{kind}
causes:
  - when: {value: {version: '^v1$'}}
    confidence: medium
    cause: >-
      The cluster has no `%{kind}` in `v1`. Most likely it belongs to an API group that the manifest does not name;
      without `api_version`, the k8s module assumes `v1`.
    fix:
      - do: 'Set `api_version` or `apiVersion` to the one that this lists, and spell the kind as it does:'
        run: kubectl api-resources | grep -i %{kind}
  - when: {value: {group: '^(?:project|route|image|apps|build|template|user|oauth|authorization|security|quota)\.openshift\.io$'}}
    confidence: medium
    cause: >-
      `%{kind}` is built into OpenShift, whose own API server pods serve `%{group}`. Most likely those are not
      ready, as happens during an install or upgrade. If it never works, the kubeconfig leads to a cluster that is
      not OpenShift.
    fix:
      - do: 'Wait for them, and repeat the task with `until` and `retries`:'
        run: oc wait --for=condition=Available clusteroperator/openshift-apiserver --timeout=10m
      - do: >-
          On plain Kubernetes, turn off the role's OpenShift option, and use an Ingress for a Route and a
          Namespace for a Project.
  - when: {value: {version: '^$', kind: '^(?:nodes?|pods?|po|namespaces?|ns|services?|svc|secrets?|configmaps?|deployments?|deploy|daemonsets?|ds)$'}}
    confidence: medium
    cause: >-
      Every cluster has `%{kind}`, so kubectl could not read the list of APIs. Most often the kubeconfig is
      missing or its credentials are out of date; otherwise the API server is still starting.
    fix:
      - do: 'Point `KUBECONFIG` at the cluster''s current file for the task''s user. This shows the real error:'
        run: kubectl get --raw /api
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/k8s/service.py
  - https://github.com/wso2/k8s-wso2am-operator/issues/86
  - https://github.com/ocp-power-automation/ocp4-playbooks/issues/161
examples:
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find exact match for cert-manager.io/v1.ClusterIssuer by [kind, name, singularName, shortNames]"}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "apply", "-f", "crd.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "error: resource mapping not found for name: \"ca\" namespace: \"\" from \"crd.yaml\": no matches for kind \"ClusterIssuer\" in version \"cert-manager.io/v1\"\nensure CRDs are installed first", "stdout": ""}
  - recorded: ansible-core 2.14.18, Kubernetes 1.34.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["kubectl", "get", "clusterissuers"], "msg": "non-zero return code", "rc": 1, "stderr": "error: the server doesn't have a resource type \"clusterissuers\"", "stdout": ""}
  - reported: https://github.com/ocp-power-automation/ocp4-playbooks/issues/161
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to find exact match for project.openshift.io/v1.Project by [kind, name, singularName, shortNames]"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/k8s/service.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failed to find exact match for v1.Deployment by [kind, name, singularName, shortNames]"}
  - source: kubectl 1.32.4, the messages in its binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubectl get nodes", "rc": 1, "stderr": "error: the server doesn't have a resource type \"nodes\"", "msg": "non-zero return code"}
near_misses:
  - like: kubernetes-api-version-removed
