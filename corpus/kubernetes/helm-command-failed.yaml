schema: 1
id: helm-command-failed
title: A helm command failed
level: family
confidence: medium
modules: [helm, helm_repository, helm_plugin]
match:
  pattern:
    - 'Failure when executing Helm command'
    - 'Failure when executing Helm command\. Exited \d+\. stdout: stderr: Error: unknown (?:shorthand )?flag: '
    - 'Error: (?:INSTALLATION|UPGRADE) FAILED'
    - 'Error: failed (?:pre|post)-(?:install|upgrade)'
    - 'Error: (?:uninstall: Release not loaded|plugin source does not support verification|no repository definition for|failed parsing --set)'
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  said: {pattern: 'Error: (?:\w+ FAILED: )?(.{1,200})'}
  known: {pattern: '(failed parsing --set|Chart\.yaml file is missing|invalid release name|removed kubernetes api|must either provide a name|Release not loaded|does not support verification|no repository definition for|conflict occurred while applying)'}
  meaning:
    of: known
    table:
      'failed parsing --set': '`--set` splits its argument at commas and dots, and a value here holds one.'
      'Chart.yaml file is missing': 'The chart reference is a local folder that is no chart. A folder named like `repo/chart` in the working folder also hides the real one.'
      'invalid release name': 'A release name may hold only lower-case letters, digits, `-` and `.`, 53 at most.'
      'removed kubernetes api': 'The installed release was recorded with API versions that this cluster has dropped, so Helm cannot compare with it.'
      'must either provide a name': 'Helm 3 wants the release name as the first argument, and got none.'
      'Release not loaded': 'That namespace has no release of this name: it is gone already, or is in another.'
      'does not support verification': 'Helm 4 verifies plugins by default, and this source has no signature.'
      'no repository definition for': 'The chart''s dependencies come from repositories that this user has not added.'
      'conflict occurred while applying': 'Helm 4 applies on the server, and another tool or a manual edit owns a field that the chart sets.'
  remedy:
    of: known
    table:
      'failed parsing --set': 'Pass it in a values file or under `values`, or escape the comma with a backslash.'
      'Chart.yaml file is missing': 'Point it at the folder that holds Chart.yaml, or rename the folder in the way.'
      'invalid release name': 'Rename the release, and check that its variable is not empty.'
      'removed kubernetes api': 'Rewrite the record with the `helm mapkubeapis` plugin, then upgrade.'
      'must either provide a name': 'Write `helm install NAME CHART`, and check that the variable is not empty.'
      'Release not loaded': 'Use kubernetes.core.helm with `state: absent` and the right `release_namespace`, or add `--ignore-not-found`.'
      'does not support verification': 'If you trust it, add `--verify=false`, or install a signed release archive.'
      'no repository definition for': 'Add them with helm_repository first, or run `helm dependency update`.'
      'conflict occurred while applying': 'Leave that field out of the values, or take it over with `--force-conflicts`.'
cause: 'Helm failed%{?said:: %{said}}.%{!said: Most often the chart''s version does not suit this cluster.}'
fix:
  - do: 'Run the result''s `command` on %{host} with `--debug`, and look at the release:'
    run: helm version; helm history RELEASE -n NAMESPACE; kubectl get jobs,pods -n NAMESPACE
  - do: If it names nothing that you set, pin `chart_version` to a release that supports the cluster.
causes:
  - when: {pattern: 'failed (?:pre|post)-(?:install|upgrade)'}
    confidence: medium
    cause: 'Helm failed%{?said:: %{said}}. A hook Job of the chart failed, and its pod''s log says why.'
    fix:
      - do: 'Read that Job''s log and mend what it names, then delete the Job and run again:'
        run: kubectl get jobs -n NAMESPACE; kubectl logs -n NAMESPACE job/JOB
  - when: {pattern: 'missing in charts/ directory'}
    cause: The chart lists dependencies that have not been fetched into its `charts` folder.
    fix:
      - do: 'Have the task fetch them, or run `helm dependency build` first:'
        yaml: |
          dependency_update: true
  - when: {pattern: 'unknown (?:shorthand )?flag: (?P<flag>\S+)'}
    confidence: medium
    cause: The Helm on %{host} has no `%{flag}`, so the task was written for another Helm version.
    fix:
      - do: Compare `helm version` with what the role or kubernetes.core needs, and upgrade the older one.
  - when: {pattern: 'gave HTTP response to HTTPS client'}
    cause: The chart's registry speaks plain HTTP, and Helm uses HTTPS.
    fix:
      - do: 'On a trusted network, pass `--plain-http` (`plain_http: true` in a current kubernetes.core).'
  - when: {value: {meaning: '.'}}
    confidence: medium
    cause: 'Helm failed%{?said:: %{said}}. %{meaning}'
    fix:
      - do: '%{remedy}'
  - when: {pattern: 'FAILED: open (?P<file>\S+): no such file'}
    unless: {value: {file: 'helm/repositor|\.kube/|kubeconfig'}}
    confidence: medium
    cause: Helm runs on %{host} and reads its values files there, where `%{file}` does not exist.
    fix:
      - do: >-
          Copy or template the file to that host first, or pass its content: `values: "{{ lookup('file', 'values.yml')
          | from_yaml }}"`.
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/helm.py
  - https://github.com/helm/helm/blob/v3.16.0/pkg/action/action.go
examples:
  - source: Helm 3.17.0, pkg/action/install.go
    log: |
      Error: INSTALLATION FAILED: failed post-install: job migrate failed: BackoffLimitExceeded
  - reported: https://github.com/ansible-collections/kubernetes.core/commit/775959c3f9cc90a989b0d6d48005d15e1e4dd6a0
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Helm command. Exited 1.\nstdout: \nstderr: Error: Get \"https://registry.example.com/v2/charts/foo/tags/list\": http: server gave HTTP response to HTTPS client"}
  - source: kubernetes.core 6.3.0, plugins/module_utils/helm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Helm command. Exited 1.\nstdout: \nstderr: Error: unknown flag: --name"}
  - source: Helm 3.16.0, pkg/action/install.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web", "rc": 1, "stderr": "Error: failed pre-install: job failed: BackoffLimitExceeded", "msg": "non-zero return code"}
  - source: Helm 3.16.0, pkg/action/install.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web", "rc": 1, "stderr": "Error: INSTALLATION FAILED: found in Chart.yaml, but missing in charts/ directory: redis", "msg": "non-zero return code"}
  - source: helm at e9b85e4de1, pkg/action/uninstall.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm uninstall web", "msg": "non-zero return code", "rc": 1, "stderr": "Error: uninstall: Release not loaded: web: release: not found"}
  - source: helm at e9b85e4de1, pkg/cli/values/options.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install web ./web -f values.yml", "msg": "non-zero return code", "rc": 1, "stderr": "Error: INSTALLATION FAILED: open values.yml: no such file or directory"}
near_misses:
  - source: kubernetes.core 6.3.0, plugins/module_utils/helm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Helm command. Exited 1.\nstdout: \nstderr: Error: write /tmp/web.tgz: no space left on device"}
