schema: 1
id: arm-deployment-failed
title: Azure refused or could not finish an ARM deployment
level: family
confidence: medium
modules: [azure_rm_deployment]
match:
  pattern:
    - 'Deployment failed with status code'
    - 'Deployment failed\. Deployment id'
    - 'Deployment template (?:validation|parse) failed'
    - 'azure_rm_deployment\.py", line \d+, in deploy_template'
unless:
  # The entries for one rejected parameter say more.
  - pattern: 'for the template parameter '''
values:
  reason: {pattern: '(?:and message|Deployment failed): (.{1,200})'}
  html: {pattern: '(parsing value: <)'}
  quoted: {jq: '[.invocation.module_args.parameters | to_entries[] | select(.value.value | strings | test("^(-?[0-9]+|[Tt]rue|[Ff]alse)$")) | .key] | join(", ")'}
cause: >-
  Azure did not accept or complete the deployment%{!reason:, and this log does not show its
  reason}.%{?html: The template or parameters link returned a web page instead of JSON.}%{?quoted:
  One thing to check: %{quoted} went out as strings, which Azure refuses if the template declares an
  int or bool.}
fix:
  - do: >-
      Point `template_link` and `parameters_link` at the raw files, not at the pages that display
      them.
    if: html
  - do: 'If so, pass such values as JSON (`-e ''{"my_var": 3}''`) and use them with no filter.'
    if: quoted
  - do: >-
      Read `msg` and `failed_deployment_operations` in the whole result. For a deployment that
      started, Azure keeps each resource's error:
    run: az deployment operation group list -g RESOURCE_GROUP -n DEPLOYMENT --query '[].properties.statusMessage'
  - do: 'For one that never started, get the inner error by validating the same files:'
    run: az deployment group validate -g RESOURCE_GROUP --template-file template.json --parameters @parameters.json
references:
  - https://github.com/ansible-collections/azure/blob/v3.14.0/plugins/modules/azure_rm_deployment.py
  - https://github.com/ansible/ansible/issues/35539
  - https://github.com/ansible/ansible/issues/35536
examples:
  - reported: https://github.com/ansible/ansible/issues/35539
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failed_deployment_operations": [], "msg": "Deployment failed with status code: 400 and message: Deployment template parse failed: 'Unexpected character encountered while parsing value: <. Path '', line 7, position 1.'."}
  - reported: https://github.com/ansible/ansible/issues/35536
    log: |
      The full traceback is:
        File "/tmp/ansible_MucHMw/ansible_module_azure_rm_deployment.py", line 509, in deploy_template
          deploy_parameter)
        File "/usr/local/lib/python2.7/dist-packages/msrestazure/azure_operation.py", line 350, in __init__
          raise CloudError(self._response)

      fatal: [127.0.0.1 -> 127.0.0.1]: FAILED! => {
          "changed": false,
          "invocation": {
              "module_args": {
                  "parameters": {
                      "FieldVMCount": {
                          "value": "3"
                      }
                  },
                  "parameters_link": null,
  - source: azure.azcollection 3.14.0, plugins/modules/azure_rm_deployment.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Deployment failed. Deployment id: /subscriptions/0000/resourceGroups/web/providers/Microsoft.Resources/deployments/web"}
near_misses:
  - like: arm-parameter-rejected
