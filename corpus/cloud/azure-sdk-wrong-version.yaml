schema: 1
id: azure-sdk-wrong-version
title: The installed Azure packages are not the versions that the collection needs
confidence: medium
match:
  pattern:
    - '__init__\(\) got an unexpected keyword argument ''credentials?'''
    - '__init__\(\) missing 1 required positional argument: ''credentials?'''
    - '''(?:MSIAuthentication|ServicePrincipalCredentials|AdalAuthentication|CredentialAdaptor|\w+Credential)'' object has no attribute ''(?:get_token|signed_session)'''
    - 'NotImplementedError: APIVersion [\w-]+ is not available'
also:
  - pattern: 'azure|resource group|get_token|signed_session|APIVersion \d{4}-'
cause: >-
  The collection and the azure-* Python packages are from different generations of Azure's SDK,
  which differ in API versions and in how they pass credentials. One was upgraded without the other, or installing azure-cli
  replaced some. The login itself was not refused.
fix:
  - do: >-
      Upgrade the collection, then install its own list (requirements-azure.txt in older releases)
      in a fresh virtual environment:
    run: 'python3 -m pip install -r ~/.ansible/collections/ansible_collections/azure/azcollection/requirements.txt'
  - do: >-
      Call modules as `azure.azcollection.NAME`, and check with `ansible-galaxy collection list`
      which folder holds it and that no older copy comes first.
references:
  - https://github.com/ansible-collections/azure/issues/787
  - https://github.com/ansible-collections/azure/issues/503
  - https://github.com/ansible-collections/azure/issues/1230
  - https://github.com/ansible-collections/azure/issues/919
examples:
  - reported: https://github.com/ansible-collections/azure/issues/1230
    log: |
      Error retrieving resource group myrg - __init__() got an unexpected keyword argument 'credential'
  - reported: https://github.com/ansible-collections/azure/issues/919
    log: |
      AttributeError: 'MSIAuthentication' object has no attribute 'get_token'
  - source: Debian python3-azure 20230112, azure/mgmt/resource/resources/_resource_management_client.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error retrieving resource group web - __init__() missing 1 required positional argument: 'credential'"}
  - reported: https://github.com/ansible-collections/azure/issues/121
    log: |
      NotImplementedError: APIVersion 2019-06-01 is not available
near_misses:
  - like: azure-sdk-missing
  - like: linchpin-click-too-new
