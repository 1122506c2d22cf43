schema: 1
id: openstack-login-rejected
title: Keystone rejected the OpenStack login
confidence: medium
match:
  pattern:
    - 'The request you have made requires authentication'
    - 'Expecting to find domain in (?:project|user)'
values:
  no_domain: {pattern: '(Expecting to find domain)'}
cause: >-
  Keystone did not accept the login. %{?no_domain:The user's or project's domain is missing, and Identity v3
  needs both.}%{!no_domain:It gives one answer for a wrong password, user, domain or project, and for a user
  with no role there.}
fix:
  - do: >-
      Compare each with the RC file or clouds.yaml that the dashboard offers; an application credential may
      have expired.
    unless: {value: {no_domain: .}}
  - do: 'Give the domains with the login, under `auth`:'
    yaml: |
      user_domain_name: Default
      project_domain_name: Default
  - do: 'Unset leftover OS_* variables that mix with it, and test the same settings:'
    run: openstack token issue
references:
  - https://github.com/ansible/ansible/issues/31879
examples:
  - reported: https://github.com/ansible/ansible/issues/31879
    log: |
      keystoneauth1.exceptions.http.Unauthorized: The request you have made requires authentication. (HTTP 401)
  - source: keystone 22.0.2, keystone/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Expecting to find domain in project. The server could not comply with the request since it is either malformed or otherwise incorrect."}
near_misses:
  - like: openstack-no-credentials
