schema: 1
id: network-api-login-failed
title: A device's API refused the login
confidence: medium
match:
  pattern:
    - '(?:Invalid access token|wrong credentials)\. Please check'
    - 'URLError: code: 403 reason: Invalid Credential'
    - 'Error while connecting: invalid user name or password'
    - 'Please provide access token or username/password to login'
cause: >-
  The device answered, but its API did not accept the user, password or token. An account that works
  over SSH or in the browser may still lack API access or be limited to certain source addresses.
fix:
  - do: >-
      Check the login that the task really uses: API modules often take their own `provider`,
      `username` or `access_token`, not `ansible_user`. Quote a password with special characters.
  - do: >-
      Give the account API rights (PAN-OS: XML API in its role; RouterOS: the `api` policy; FortiOS:
      a REST API administrator), and allow the controller's address.
causes:
  - when: {pattern: Please provide access token}
    title: No login was given for the API
    cause: The FortiOS connection has neither a token nor a user and password for this device.
    fix:
      - do: Pass `access_token` to the task, or set `ansible_user` and `ansible_password` for the device.
references:
  - https://github.com/fortinet-ansible-dev/ansible-galaxy-fortios-collection
  - https://github.com/cdot65/pan-os-upgrade/issues/139
examples:
  - source: fortinet.fortios 2.4.2, plugins/httpapi/fortios.py
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Invalid access token. Please check"}
  - reported: https://github.com/cdot65/pan-os-upgrade/issues/139
    log: |
      URLError: code: 403 reason: Invalid Credential
  - source: community.routeros 3.16.0, plugins/module_utils/api.py, with the answer in go-routeros at edd18cda18, client_test.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error while connecting: invalid user name or password (6)"}
  - source: fortinet.fortios 2.4.2, plugins/httpapi/fortios.py
    log: |
      fatal: [fw1]: FAILED! => {"changed": false, "msg": "Please provide access token or username/password to login"}
near_misses:
  - like: network-login-failed
