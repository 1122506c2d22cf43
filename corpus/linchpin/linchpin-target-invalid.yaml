schema: 1
id: linchpin-target-invalid
title: A linchpin target does not fit the schema, and this command does not say where
level: family
confidence: medium
match:
  pattern:
    - 'Target ''(?P<target>[^'']+)'' does not validate'
    - 'Topology ''.*'' does not validate'
    - '''resource_(?:definitions|groups)'' do not validate in topology'
cause: >-
  The topology or layout of %{?target:target `%{target}`}%{!target:a target} does not fit this
  linchpin release's schema: usually a misspelt or missing field, or a topology written for an older
  release. Nothing was provisioned.
fix:
  - do: 'List each offending field, passing the same template data if you use any:'
    run: linchpin validate
  - do: >-
      For a topology written for linchpin 1.0 (`res_defs`, `res_type`), check it with `linchpin
      validate --old-schema`.
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/validator/__init__.py
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/__init__.py
examples:
  - source: linchpin 2.0.4.1, linchpin/__init__.py
    log: |
      Target 'web' does not validate.  For more information run `linchpin validate`
  - source: linchpin 1.5.4, linchpin/__init__.py
    log: |
      Topology '{'topology_name': 'web'}' does not validate
  - source: linchpin 2.0.4.1, linchpin/validator/__init__.py
    log: |
      'resource_groups' do not validate in topology ({'topology_name': 'web'})
near_misses:
  - like: linchpin-unknown-target
