schema: 1
id: gcp-credentials
title: The Google Cloud credentials are missing or unusable
confidence: medium
match:
  pattern:
    - 'Could not automatically determine credentials|Your default credentials were not found'
    - 'Service Account authentication requires setting either'
    - 'Unable to (?:read service_account_file|decode service_account_contents)'
    - 'Service Account (?:File|Email) only works with'
    - 'invalid_grant: Invalid JWT|RefreshError: \(u?''invalid_(?:grant|scope)'
    - 'You do not currently have an active account selected'
    - 'Missing GCE connection parameters'
values:
  unread: {pattern: '(Unable to (?:read|decode) service_account)'}
  refused: {pattern: '(invalid_grant|invalid_scope)'}
cause: >-
  The module could not get a Google access token. %{?unread:The key that the task names cannot be read on
  the machine that runs it.}%{!unread:%{?refused:Google refused the key: most often it was deleted, though a
  wrong clock or empty `scopes` fails here too.}%{!refused:It found no credentials of the kind that
  `auth_kind` names.}}
fix:
  - do: "Name a service account's JSON key, and run the task on localhost:"
    yaml: |
      auth_kind: serviceaccount
      service_account_file: /path/to/key.json
      scopes: [https://www.googleapis.com/auth/cloud-platform]
  - do: 'Or use `auth_kind: application` after:'
    run: gcloud auth application-default login
causes:
  - when: {text: Missing GCE connection parameters}
    cause: This old GCE module found no project id in the task, the environment or libcloud's secrets file.
    fix:
      - do: Give the task `project_id`, `service_account_email` and `credentials_file`.
  - when: {text: do not currently have an active account selected}
    cause: gcloud is not logged in as the user that runs the task. Each user has a login of their own.
    fix:
      - do: 'Log in as that user, with `gcloud auth login` or a service account''s key:'
        run: gcloud auth activate-service-account --key-file KEY_FILE
references:
  - https://github.com/ansible/ansible/issues/47499
  - https://github.com/ansible-collections/google.cloud/blob/v1.11.0/plugins/module_utils/gcp_utils.py
examples:
  - source: google.cloud 1.11.0, plugins/module_utils/gcp_utils.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Service Account authentication requires setting either service_account_file or service_account_contents"}
  - source: google.cloud 1.11.0, plugins/module_utils/gcp_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to read service_account_file at /etc/gcp/key.json: No such file or directory"}
  - source: google.cloud 1.11.0, plugins/module_utils/gcp_utils.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Service Account Email only works with Machine Account-based authentication"}
  - source: google-auth 1.5.1, google/auth/_default.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not automatically determine credentials. Please set GOOGLE_APPLICATION_CREDENTIALS or explicitly create credentials and re-run the application."}
  - source: google-auth 1.5.1, google/oauth2/_client.py
    log: |
      google.auth.exceptions.RefreshError: ('invalid_grant: None', '{"error": "invalid_grant"}')
  - source: gcloud 528.0.0, googlecloudsdk/core/credentials/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "gcloud compute instances list", "msg": "non-zero return code", "rc": 1, "stderr": "ERROR: (gcloud.compute.instances.list) You do not currently have an active account selected."}
  - source: community.google 1.0.0, plugins/module_utils/gcp.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Missing GCE connection parameters in libcloud secrets file."}
near_misses:
  - like: gcp-permission-denied
