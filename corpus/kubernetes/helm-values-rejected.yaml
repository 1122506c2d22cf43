schema: 1
id: helm-values-rejected
title: The chart could not be rendered with these values
confidence: medium
modules: [helm, helm_template]
match:
  pattern:
    - '/templates/\S+\s+executing [\\"'']*\S+[\\"'']* at <(?P<value>[^>]{1,80})>'
    - 'execution error at \(\S+/templates/'
    - 'YAML parse error on \S+/templates/'
    - 'values don.{1,3}t meet the specifications of the schema'
cause: >-
  The chart's templates failed on the values given%{?value:, at `%{value}`}. Most often a value that this
  chart version requires is missing, because it is nested wrongly or was renamed. `reuse_values` also hides
  the new version's defaults.
fix:
  - do: 'Compare your values with the chart''s own, and render it without installing:'
    run: helm show values CHART; helm template --debug CHART -f values.yaml
  - do: >-
      Set the missing value under `values`, and pin `chart_version` to the one that they were
      written for.
causes:
  - when: {pattern: 'can.{1,3}t give argument to non-function|can.{1,3}t evaluate field \w+ in type \*chartutil'}
    confidence: medium
    cause: >-
      The chart's own template is at fault, at `%{value}`, and no value mends it. It was written for another Helm
      version.
    fix:
      - do: Use a newer version of the chart, or the Helm version that it was made for.
  - when: {pattern: 'execution error at \([^)]+\): (?P<said>.{3,200}?)\.?$'}
    confidence: medium
    cause: 'The chart checks its values, and refused these: "%{said}".'
    fix:
      - do: >-
          Set or correct the value that it names, under `values`; `helm show values CHART` shows where it belongs.
  - when: {pattern: 'specifications of the schema'}
    confidence: medium
    cause: >-
      The values do not fit this chart version's schema; the message lists each one. Most often they were written
      for an older version, or a number or boolean arrived as a string.
    fix:
      - do: Correct or remove each listed value, or pin `chart_version` to the one that they were written for.
  - when: {pattern: 'wrong type for value; expected \S+; got|can.{1,3}t evaluate field \w+ in type (?:string|interface|\[\])|range can.{1,3}t iterate over'}
    confidence: medium
    cause: >-
      A value has another shape than the chart's template expects at `%{value}`, such as text where a list or mapping
      belongs, or a number where text does.
    fix:
      - do: 'Give it the shape that it has in the chart''s own values:'
        run: helm show values CHART
references:
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/modules/helm.py
  - https://github.com/ansible-collections/kubernetes.core/blob/6.3.0/plugins/module_utils/helm.py
examples:
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["helm", "install", "web", "./chart"], "msg": "non-zero return code", "rc": 1, "stderr": "Error: INSTALLATION FAILED: web/templates/d.yaml:9:55\n  executing \"web/templates/d.yaml\" at <.Values.image.tag>:\n    nil pointer evaluating interface {}.tag", "stdout": ""}
  - recorded: ansible-core 2.14.18, Helm 4.2.0
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "command": "/home/ci/project/bin/helm upgrade -i --reset-values web ./chart", "msg": "Failure when executing Helm command. Exited 1.\nstdout: Release \"web\" does not exist. Installing it now.\n\nstderr: Error: web/templates/d.yaml:9:55\n  executing \"web/templates/d.yaml\" at <.Values.image.tag>:\n    nil pointer evaluating interface {}.tag\n", "stderr": "Error: web/templates/d.yaml:9:55\n  executing \"web/templates/d.yaml\" at <.Values.image.tag>:\n    nil pointer evaluating interface {}.tag\n", "stdout": "Release \"web\" does not exist. Installing it now.\n"}
  - source: helm at e9b85e4de, pkg/chart/common/util/values.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "values don't meet the specifications of the schema(s) in the following chart(s):"}
  - source: helm at e9b85e4de, pkg/engine/engine.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "execution error at (app/templates/secret.yaml:8:14): password is required"}
  - source: helm at e9b85e4de, pkg/release/v1/util/manifest_sorter.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "YAML parse error on app/templates/deployment.yaml: error converting YAML to JSON: yaml: line 12: did not find expected key"}
  - source: Go 1.26.8, text/template/exec.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install app ./app", "msg": "non-zero return code", "rc": 1, "stderr": "Error: template: app/templates/web.yaml:25:9: executing \"app/templates/web.yaml\" at <(.Values.a) and .Values.b>: can't give argument to non-function .Values.a"}
  - source: Go 1.26.8, text/template/exec.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "helm install app ./app", "msg": "non-zero return code", "rc": 1, "stderr": "Error: template: app/templates/web.yaml:25:9: executing \"app/templates/web.yaml\" at <.Values.hosts>: range can't iterate over a.example.com"}
near_misses:
  - like: helm-chart-not-found
  - like: src-not-on-controller
