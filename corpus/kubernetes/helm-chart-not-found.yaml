schema: 1
id: helm-chart-not-found
title: Helm cannot find the chart, version or repository
confidence: medium
modules: [helm, helm_repository]
match:
  pattern:
    - 'Error: (?:\w+ FAILED: )?repo (?P<name>\S+) not found'
    - 'chart [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']* (?:matching \S* ?|version \S+ )?not found in \S+ (?:index|repository)'
    - 'no cached repo(?:sitory for \S+)? found'
    - 'Error: (?:\w+ FAILED: )?failed to download \\*"(?P<name>[^"\\]+)'
    - 'looks like [\\"'']*(?P<name>[^\\"''\s]+)[\\"'']* is not a valid chart repository'
    - 'Error: (?:\w+ FAILED: )?path \\*"(?P<name>[^"\\]+)\\*" not found'
    - 'non-absolute URLs should be in form of repo_name/path_to_chart, got: (?P<name>\S+)'
    - 'no repositories found\. You must add one'
unless:
  # The network is at fault, not the address.
  - pattern: 'bad record MAC'
cause: >-
  Helm could not find %{?name:`%{name}`}%{!name:the chart} in its repositories. They and their cached indexes are
  kept for each user and host, so one added elsewhere or without the same `become` does not count.
fix:
  - do: 'Add the repository with helm_repository as the same user, and refresh it in the helm task:'
    yaml: |
      update_repo_cache: true
  - do: 'List the chart''s versions, which differ from the application''s; some repositories have moved to `oci://`:'
    run: helm search repo --versions CHART
  - do: A chart in a folder must be on %{host}, not on the controller, and needs its full path.
causes:
  - when: {pattern: 'kubernetes-charts(?:-incubator)?\.storage\.googleapis\.com'}
    cause: Helm's old `stable` and `incubator` repositories at storage.googleapis.com closed in November 2020.
    fix:
      - do: >-
          Use `https://charts.helm.sh/stable` or `https://charts.helm.sh/incubator`, which are frozen, or the
          chart's own repository. Helm 2's `helm init` takes it as `--stable-repo-url`.
  - when: {pattern: 'not found in \S+ (?:index|repository)'}
    confidence: medium
    cause: >-
      The repository is known, but its cached index has no `%{name}` at that version. The index is stale, or the
      chart's name or version is wrong.
    fix:
      - do: 'Refresh it in the helm task:'
        yaml: |
          update_repo_cache: true
      - do: >-
          If that does not help, list the chart's versions, which differ from the application's; some
          repositories have moved to `oci://`:
        run: helm search repo --versions CHART
  - when: {pattern: 'cannot be reached: .*(?:dial tcp|x509|net/http|proxyconnect|context deadline|read tcp)'}
    confidence: medium
    cause: Helm on %{host} could not connect to `%{name}`, or does not trust its certificate.
    fix:
      - do: 'Correct the host''s DNS, proxy or CA certificates, until this works there:'
        run: curl -I %{name}
      - do: If the site is gone, look up the project's current repository.
  - when: {pattern: 'cannot be reached: .* 403 Forbidden'}
    confidence: medium
    cause: >-
      The chart repository `%{name}` answered 403. It blocks this country or address, or a proxy on the way does; a
      private one wants a login, and a closed bucket answers the same.
    fix:
      - do: >-
          Use a mirror, or a proxy in `https_proxy`; or download the chart elsewhere and install it from the file.
      - do: For a private repository, set `repo_username` and `repo_password`.
  - when: {pattern: 'cannot be reached: .* (?P<status>401|429|50[0234]) '}
    confidence: medium
    cause: The chart repository `%{name}` answered %{status}.
    fix:
      - do: Give helm_repository a valid `repo_username` and `repo_password`.
        when: {value: {status: '401'}}
      - do: Run again later, or repeat the task with `until` and `retries`.
        unless: {value: {status: '401'}}
  - when: {pattern: 'is not a valid chart repository'}
    confidence: medium
    cause: >-
      `%{name}` serves no chart index. Most often the repository has moved, often to `oci://`, or the address is a
      project's web page.
    fix:
      - do: >-
          Use the address in the project's current install guide, or update the role. An `oci://` chart goes
          straight into `chart_ref`, with no repository.
  - when: {pattern: 'path \\*"[^"\\]+\\*" not found'}
    confidence: medium
    cause: There is no chart at `%{name}` on %{host}, where Helm runs.
    fix:
      - do: Copy the chart to that host first, and give its absolute path.
references:
  - https://github.com/helm/helm/blob/v3.16.0/pkg/downloader/chart_downloader.go
  - https://github.com/ansible-collections/kubernetes.core/issues/646
examples:
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["helm", "install", "web", "bitnami/nginx"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: INSTALLATION FAILED: repo bitnami not found", "stdout": ""}
  - reported: https://github.com/ansible-collections/kubernetes.core/issues/646
    log: |
      Error: chart "kube-prometheus-stack" matching 50.3.1 not found in prometheus-community index. (try 'helm repo update'): no chart version found for kube-prometheus-stack-50.3.1
  - source: helm at e9b85e4de, pkg/downloader/chart_downloader.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "non-absolute URLs should be in form of repo_name/path_to_chart, got: nginx"}
  - source: helm at e9b85e4de, pkg/cmd/repo_add.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "looks like \"https://charts.example.com\" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 404 Not Found"}
  - source: Helm 4.2.4, pkg/cmd/repo_add.go
    log: |
      Error: looks like "https://charts.example.com" is not a valid chart repository or cannot be reached: Get "https://charts.example.com/index.yaml": dial tcp 192.0.2.10:443: i/o timeout
  - source: Helm 3.16.0, pkg/downloader/chart_downloader.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web acme/web", "rc": 1, "stderr": "Error: no cached repo found. (try 'helm repo update')", "msg": "non-zero return code"}
  - source: Helm 3.8.0, pkg/action/install.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web acme/web", "rc": 1, "stderr": "Error: INSTALLATION FAILED: failed to download \"acme/web\"", "msg": "non-zero return code"}
  - source: Helm 3.16.0, pkg/action/install.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web", "rc": 1, "stderr": "Error: INSTALLATION FAILED: path \"./web\" not found", "msg": "non-zero return code"}
  - source: Helm 3.16.0, cmd/helm/repo_update.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo update", "rc": 1, "stderr": "Error: no repositories found. You must add one before updating", "msg": "non-zero return code"}
  - source: Helm 3.16.0, cmd/helm/repo_add.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add charts https://kubernetes-charts.storage.googleapis.com", "rc": 1, "stderr": "Error: looks like \"https://kubernetes-charts.storage.googleapis.com\" is not a valid chart repository or cannot be reached: failed to fetch https://kubernetes-charts.storage.googleapis.com/index.yaml : 403 Forbidden", "msg": "non-zero return code"}
  - source: Helm 3.16.0, cmd/helm/repo_add.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add charts https://charts.example.com", "rc": 1, "stderr": "Error: looks like \"https://charts.example.com\" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 401 Unauthorized", "msg": "non-zero return code"}
  - source: helm at e9b85e4de1, pkg/cmd/repo_add.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add acme https://charts.example.com", "msg": "non-zero return code", "rc": 1, "stderr": "Error: looks like \"https://charts.example.com\" is not a valid chart repository or cannot be reached: failed to fetch https://charts.example.com/index.yaml : 403 Forbidden"}
near_misses:
  - like: helm-release-stuck
  - like: centos-mirrors-retired
  - source: Go 1.26.8, crypto/tls/alert.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm repo add rook https://charts.rook.io/release", "msg": "non-zero return code", "rc": 1, "stderr": "Error: looks like \"https://charts.rook.io/release\" is not a valid chart repository or cannot be reached: local error: tls: bad record MAC"}
