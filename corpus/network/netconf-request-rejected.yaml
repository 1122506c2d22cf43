schema: 1
id: netconf-request-rejected
title: The device rejected a NETCONF request or commit
level: family
confidence: medium
match:
  pattern:
    - '<(?:\w+:)?rpc-error'
    - 'ConfigLoadError\(|CommitError\('
    - 'configuration check-out failed'
    - 'RpcError\(severity: '
values:
  first_error: {pattern: '(?:^|b[''"])error: ([^\\\n]+)'}
  reason: {pattern: ['error-message[^>]*> ?([^<\n]+)', 'message: ([^<\n]+?)\)?$'], default: '%{first_error|}'}
  element: {pattern: 'bad.element(?:>|: )([\w./-]+)'}
  syntax: {pattern: '(syntax error|unknown-element|unknown-namespace)'}
cause: >-
  The device refused the request%{?reason:: %{reason}}%{?element: (at `%{element}`)}. %{?syntax:That
  statement is not valid on this model or version, or is in another format than the task
  declares.}%{!syntax:%{?reason:The check covers the whole configuration, so that may be a statement which the device already has.}%{!reason:Most
  often a statement refers to something that is not defined.}}
fix:
  - do: Change, add or delete the statement that the device names, in the same commit or an earlier one.
    if: reason
  - do: >-
      Load the same lines on the device and run `commit check`, which shows the error in its place.
  - do: >-
      Make `src_format` (or `format`) match the text: set, text or xml. For XML, check each
      element's namespace against the device's models.
causes:
  - when: {pattern: 'severity: warning.*statement not found'}
    confidence: medium
    title: A statement to delete is already gone
    cause: >-
      The configuration deletes statements that the device does not have, as on a second run. Junos only warns about that, and
      the module treats warnings as errors.
    fix:
      - do: 'Let the task pass over that warning:'
        yaml: |
          ignore_warning: statement not found
  - when: {pattern: 'Error\(severity: warning'}
    confidence: medium
    cause: 'The device only warned%{?reason: ("%{reason}")}, and the module treats warnings as errors.'
    fix:
      - do: If the warning is harmless, put its text in the task's `ignore_warning`.
references:
  - https://github.com/Juniper/py-junos-eznc/issues/843
examples:
  - reported: https://github.com/Juniper/py-junos-eznc/issues/843
    log: |
      jnpr.junos.exception.ConfigLoadError: ConfigLoadError(severity: error, bad_element: name, message: error: syntax error
      error: syntax error)
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/bd62d016e998a7738af4888ce1ca2f0857dc84fa
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "module_stderr": "b'error: Setting mtu on ae child device is not allowed\\nerror: configuration check-out failed: (statements constraint check failed)'", "module_stdout": ""}
  - source: ansible.netcommon 8.4.0, plugins/plugin_utils/netconf_base.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "<rpc-error><error-severity>error</error-severity><error-message>syntax error</error-message><error-info><bad-element>bgp</bad-element></error-info></rpc-error>"}
  - source: py-junos-eznc at 316142a5, tests/unit/test_exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "RpcError(severity: error, bad_element: bgp, message: syntax error)"}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "Unable to load config: ConfigLoadError(severity: warning, bad_element: None, message: warning: statement not found)"}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [r1]: FAILED! => {"changed": false, "msg": "Unable to load config: ConfigLoadError(severity: warning, bad_element: None, message: warning: requires a license)"}
near_misses:
  - like: network-config-locked
