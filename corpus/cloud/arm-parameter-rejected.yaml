schema: 1
id: arm-parameter-rejected
title: The parameters of a deployment do not fit its ARM template
level: family
confidence: medium
modules: [azure_rm_deployment]
match:
  pattern:
    - 'value (?:''[^'']*'' )?for the template parameter ''(?P<param>[^'']+)'''
values:
  missing: {pattern: '(is not provided)'}
  allowed: {pattern: '(allowed value)'}
cause: >-
  Azure checked the deployment against its template and rejected %{?param:`%{param}`}%{!param:a
  parameter}%{?missing:, which has no default and was given no value}%{?allowed:, whose value is not
  among its `allowedValues`}. Nothing was deployed.
fix:
  - do: >-
      Compare it with the template's `parameters` section: the name, `type`, `allowedValues` and any
      minimum or maximum.
  - do: 'Give every parameter that has no `defaultValue`, each wrapped in `value`:'
    yaml: |
      parameters:
        adminUsername:
          value: azureuser
  - do: 'From a parameters file, pass only the inner mapping:'
    yaml: |
      parameters: "{{ (lookup('file', 'parameters.json') | from_json).parameters }}"
references:
  - https://github.com/ansible-collections/azure/blob/v3.14.0/plugins/modules/azure_rm_deployment.py
  - https://github.com/Azure/azure-quickstart-templates/pull/1046
  - https://github.com/Azure/azure-quickstart-templates/pull/760
examples:
  - reported: https://github.com/Azure/azure-quickstart-templates/pull/1046
    log: |
      Deployment template validation failed: 'The value for the template parameter 'adminUserName' at line '128' and column '23' is not provided.'.
  - reported: https://github.com/Azure/azure-quickstart-templates/pull/760
    log: |
      Deployment template validation failed: 'The provided value for the template parameter 'osType' at line '41' and column '16' is not valid. The parameter value is not part of the allowed value(s).'.
near_misses:
  - like: arm-deployment-failed
