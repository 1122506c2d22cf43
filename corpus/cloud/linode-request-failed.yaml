schema: 1
id: linode-request-failed
title: Linode's API refused a request
confidence: medium
modules: [linode_v4]
match:
  pattern:
    - 'Unable to query the Linode API\. Saw: (?P<status>400): (?P<reason>The requested distribution is not supported by this stackscript)'
    - 'Unable to query the Linode API\. Saw: (?:(?P<status>\d{3}): )?(?P<reason>[^;\n]{1,160})'
values:
  meaning:
    of: status
    table:
      '401': 'The token is wrong, expired or lacks the scope.'
      '403': 'The user or account may not do this.'
      '429': 'Too many calls were made; retry later.'
  script: {pattern: '(stackscript)', in: reason}
cause: >-
  Linode answered "%{reason}". %{meaning|%{?script:A StackScript from an earlier run does not list the
  image.}%{!script:If that names the image, type or region, it is no longer offered.}}
fix:
  - do: 'Compare the task with what is offered now, and update or delete an old StackScript:'
    run: 'linode-cli images list; linode-cli linodes types; linode-cli regions list'
  - do: 'For 401 or 403, create a token with read and write access to Linodes.'
references:
  - https://github.com/trailofbits/algo/blob/f6931db17043545b03b602b038f746b66594b1e7/docs/troubleshooting.md
examples:
  - reported: https://github.com/trailofbits/algo/blob/f6931db17043545b03b602b038f746b66594b1e7/docs/troubleshooting.md
    log: |
      Unable to query the Linode API. Saw: 400: The requested distribution is not supported by this stackscript.;
near_misses:
  - source: community.general 12.4.0, plugins/modules/linode_v4.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to parse Linode instance creation response."}
