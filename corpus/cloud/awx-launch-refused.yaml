schema: 1
id: awx-launch-refused
title: AWX would not launch the job template
confidence: medium
modules: [awx.awx.job_launch, awx.awx.workflow_launch]
match:
  pattern:
    - 'Parameters specified which can not be passed into job template'
    - 'Failed to launch (?:job|workflow), see response for details'
values:
  fields: {jq: '[.errors[]? | strings | capture("The field (?<name>\\w+)").name] | join(", ")'}
  needed: {jq: '[.response.json.variables_needed_to_start[]?] | join(", ")'}
  said: {jq: '.response.json | values | tojson | .[:200]'}
cause: >-
  AWX refused the launch%{?said:: %{said}}. Most often the template lacks something that it needs to start: a survey answer, an
  inventory, a credential's password, or a project that has synced.
fix:
  - do: Give the task or the template what `response` names; survey answers go in `extra_vars`.
causes:
  - when: {text: can not be passed into job template}
    cause: The task sets %{fields|a field}, which the job template does not allow to be set at launch.
    fix:
      - do: Tick "Prompt on launch" for it on the template (the `ask_..._on_launch` options of job_template), or remove it from the task.
  - when: {value: {needed: .}}
    cause: 'The template''s survey did not get the answers that it needs: %{needed}.'
    fix:
      - do: Pass them in the task's `extra_vars`, or give the survey's questions defaults.
references:
  - https://github.com/ansible/awx/blob/24.6.1/awx_collection/plugins/modules/job_launch.py
examples:
  - source: awx.awx 24.6.1, plugins/modules/job_launch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Parameters specified which can not be passed into job template, see errors for details", "errors": ["The field limit was specified but the job template does not allow for it to be overridden"]}
  - source: awx.awx 24.6.1, plugins/modules/job_launch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Failed to launch job, see response for details", "response": {"json": {"variables_needed_to_start": ["'release' value missing"]}, "status_code": 400}}
near_misses:
  - source: awx.awx 24.6.1, plugins/modules/job_launch.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Unable to find job template by name deploy"}
