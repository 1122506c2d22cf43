schema: 1
id: azure-request-failed
title: Azure refused a request
level: family
confidence: medium
match:
  pattern:
    - 'Azure Error: (?P<code>\w+)'
    - '\(\w+\) .* Code: (?P<code>\w+) Message:'
    - 'Error retrieving resource group \S+ - '
    - 'Error (?:creating|updating|creating or updating) (?:the )?(?:virtual machine|\w+ instance:)'
    - 'Operation returned an invalid status (?:code )?''(?P<code>[\w ]+)'''
    - '(?:azure\.core\.exceptions|msrestazure\.azure_exceptions)\.(?:CloudError|HttpResponseError|Resource\w+Error)'
    - 'Resource group create_or_update failed with status code'
    - '\((?P<code>PropertyChangeNotAllowed|MarketplacePurchaseEligibilityFailed)\) '
values:
  reason: {pattern: '\bMessage: (.{1,240}?)\.?$'}
  target: {pattern: '\bTarget: ([\w.]*\w)'}
  meaning: {of: code, table: {ResourceGroupNotFound: "The resource group is not in this subscription; create it first.", ResourceNotFound: "A resource that the task names is not in that resource group.", SubscriptionNotFound: "The subscription id is wrong or belongs to another tenant.", MissingSubscriptionRegistration: "The subscription must first register the namespace, with az provider register.", NoRegisteredProviderFound: "That location or API version is not offered for this resource type.", RequestDisallowedByPolicy: "An Azure Policy forbids it, often for its location, size or tags.", StorageAccountAlreadyTaken: "Storage account names are shared by all of Azure; choose another.", PlatformImageNotFound: "The image is gone or not in this location; see az vm image list.", AnotherOperationInProgress: "Another change to the resource is running; retry.", MarketplacePurchaseEligibilityFailed: "The image's terms must be accepted first, with az vm image terms accept.", LocationNotAvailableForResourceType: "That location does not offer this resource type.", LocationNotAvailableForResourceGroup: "That is not a location that this subscription can use; see az account list-locations.", InvalidResourceGroupLocation: "The resource group exists in another location.", InvalidApiVersionParameter: "The API version is not offered; upgrade the collection.", ReadOnlyDisabledSubscription: "The subscription is disabled, usually for billing.", ScopeLocked: "A lock on the resource or its group forbids the change.", PropertyChangeNotAllowed: "That property cannot change once the resource exists."}}
cause: >-
  Azure refused the request%{?code: with %{code}}. %{meaning|Usually a name, location or SKU is not
  valid, a resource is in another group or subscription, or the collection uses an outdated API
  version.}
fix:
  - do: 'Check the subscription with `az account show`, and read the full error:'
    run: az monitor activity-log list --resource-group GROUP --status Failed --offset 1h
  - do: >-
      If the message names something that you did not set, upgrade azure.azcollection and reinstall
      its requirements.txt.
causes:
  - when: {text: publicKeys.keyData is invalid}
    confidence: medium
    title: Azure does not accept the SSH public key
    cause: >-
      Azure rejected the SSH public key for the machine. The value is empty, a placeholder, a path or a private key, or is of a type
      that Azure does not take.
    fix:
      - do: 'Give `key_data` the whole text of an RSA public key of 2048 bits or more:'
        yaml: |
          key_data: "{{ lookup('file', '~/.ssh/id_rsa.pub') }}"
  - when: {value: {reason: ., meaning: '^$'}}
    confidence: medium
    cause: 'Azure refused the request%{?code: with %{code}}, and says why: "%{reason}".'
    fix:
      - do: Correct %{?target:the option that sets `%{target}`}%{!target:what that names} in the task.
      - do: If it names something that you did not set, upgrade azure.azcollection and reinstall its requirements.txt.
references:
  - https://learn.microsoft.com/en-us/azure/virtual-machines/linux/create-ssh-keys-detailed
  - https://github.com/ansible-collections/azure/blob/v3.14.0/plugins/module_utils/azure_rm_common.py
examples:
  - source: azure.azcollection 3.14.0, plugins/module_utils/azure_rm_common.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error retrieving resource group web - Resource group 'web' could not be found."}
  - reported: https://github.com/MicrosoftDocs/azure-dev-docs/issues/557
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error creating or updating virtual machine myVM - Azure Error: InvalidParameter\nMessage: The value of parameter linuxConfiguration.ssh.publicKeys.keyData is invalid.\nTarget: linuxConfiguration.ssh.publicKeys.keyData"}
  - reported: https://github.com/MicrosoftDocs/azure-docs/issues/11471
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error creating or updating virtual machine myVM - Azure Error: InvalidParameter\nMessage: Destination path for SSH public keys is currently limited to its default value /home/deploy/.ssh/authorized_keys  due to a known issue in Linux provisioning agent.\nTarget: linuxConfiguration.ssh.publicKeys.path"}
  - source: azure-core in Debian python3-azure 20230112, azure/core/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "(ResourceGroupNotFound) Resource group 'web' could not be found.\nCode: ResourceGroupNotFound\nMessage: Resource group 'web' could not be found."}
  - source: azure-core in Debian python3-azure 20230112, azure/core/exceptions.py
    log: |
      azure.core.exceptions.HttpResponseError: Operation returned an invalid status 'Bad Request'
  - source: azure.azcollection 3.14.0, plugins/modules/azure_rm_deployment.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Resource group create_or_update failed with status code: 409 and message: Operation returned an invalid status 'Conflict'"}
  - source: azure.azcollection 3.14.0, plugins/modules/azure_rm_virtualmachine.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "(PropertyChangeNotAllowed) Changing property 'windowsConfiguration.provisionVMAgent' is not allowed."}
near_misses:
  - like: azure-no-credentials
  - like: arm-deployment-failed
