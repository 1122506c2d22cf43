schema: 1
id: ontap-request-failed
title: NetApp ONTAP refused a request or could not be reached
level: family
confidence: medium
match:
  pattern:
    - 'NetApp API failed\. Reason - '
    - 'calling: [\w/{}.-]+: got '
    - 'only supports REST, and requires ONTAP'
    - 'requires ONTAP [\d.]+ or later and REST must be enabled'
unless:
  # An untrusted certificate has its own entries.
  - pattern: 'certificate.verify.failed'
values:
  old: {pattern: '(requires ONTAP)'}
  link: {pattern: '(Unexpected error|Unable to connect|URL error|Connection refused)'}
  said: {pattern: '(?:Reason - |got \{''message'': ["''])(.{3,200}?)\.?(?:["''],|$)'}
cause: >-
  %{?old:This module or option needs REST: the cluster's ONTAP is too old for it, `use_rest` is `never`, or the
  module's first REST call failed.}%{!old:%{?link:The
  module got no valid answer from the cluster. It uses plain HTTP unless `https` is set, and ONTAP has that
  off by default.}%{!link:ONTAP refused the call%{?said:: "%{said}"}.%{!said: Most often the SVM, aggregate
  or volume is misnamed.}}}
fix:
  - do: 'Connect to the cluster management address, with:'
    yaml: |
      https: true
    if: link
  - do: Correct what the answer names; create the SVM, aggregate or volume before what depends on it.
    unless: {jq: '$link + $old != ""'}
  - do: >-
      Try the other interface with `use_rest: always` or `never`: some options exist in only one, current
      ONTAP may have ZAPI off, and before 9.6 there is no REST. The account needs the `http` or `ontapi`
      application.
  - do: 'Run the matching command in the ONTAP shell, which explains the refusal.'
causes:
  - when: {pattern: not authorized for that command}
    confidence: medium
    title: The account's role forbids the call
    cause: ONTAP accepted the login, but the account's role does not allow this call, as a read-only or SVM role does not for cluster changes.
    fix:
      - do: Use an account with the `admin` role, or add that command or API path to its role, for the `http` and `ontapi` applications.
references:
  - https://github.com/ansible/ansible/issues/32776
  - https://github.com/ansible-collections/netapp.ontap/blob/23.3.0/plugins/module_utils/netapp.py
  - https://github.com/ansible-collections/netapp.ontap/issues/217
examples:
  - reported: https://github.com/ansible/ansible/issues/32776
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: netapp_lib.api.zapi.zapi.NaApiError: NetApp API failed. Reason - Unexpected error:
  - source: netapp.ontap 23.3.0, plugins/modules/na_ontap_mav_config.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "calling: security/multi-admin-verify: got {'message': 'The security multi-admin-verify request (index 1) requires approval.', 'code': '262325'}."}
  - source: netapp.ontap 23.3.0, plugins/module_utils/netapp.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "na_ontap_s3_buckets only supports REST, and requires ONTAP 9.8.0 or later."}
  - source: netapp.ontap 23.3.0, plugins/modules/na_ontap_lun.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: using san_application_template requires ONTAP 9.7 or later and REST must be enabled."}
  - source: netapp.ontap 23.3.0, plugins/modules/na_ontap_debug.py, which knows these words
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "Error in create: calling: svm/svms: got {'message': 'not authorized for that command', 'code': '6'}."}
near_misses:
  - source: netapp.ontap 23.3.0, plugins/module_utils/rest_response_helpers.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "calling: cluster: got [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: self-signed certificate."}
