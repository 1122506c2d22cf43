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
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
values:
  said: {pattern: 'Error: (?:\w+ FAILED: )?(.{1,200})'}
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
near_misses:
  - source: kubernetes.core 6.3.0, plugins/module_utils/helm.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Failure when executing Helm command. Exited 1.\nstdout: \nstderr: Error: write /tmp/web.tgz: no space left on device"}
