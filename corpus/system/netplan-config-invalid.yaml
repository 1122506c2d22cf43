schema: 1
id: netplan-config-invalid
title: netplan cannot read its configuration
confidence: medium
match:
  pattern:
    - '(?P<file>\S+\.yaml)(?::\d+:\d+)?: Error in network definition: (?P<reason>.{1,160})'
    - '(?P<file>\S*/netplan/\S+\.yaml):\d+:\d+: Invalid YAML: (?P<reason>[^:\n]{1,160})'
cause: >-
  netplan rejected `%{file}`: %{reason}. Most often the template rendered a wrong indentation or an empty value;
  an unknown key that is rightly placed is newer than this netplan.
fix:
  - do: 'Correct the template or its variables, and test the result without applying it:'
    run: sudo netplan generate
  - do: netplan merges every file in `/etc/netplan`, so check the others for the same interface.
references:
  - https://github.com/canonical/netplan/blob/1.2.2/src/error.c
examples:
  - source: netplan 1.2.2, src/error.c
    log: |
      /etc/netplan/50-app.yaml:5:7: Error in network definition: unknown key 'adresses'
  - source: netplan 1.2.2, src/error.c
    log: |
      /etc/netplan/50-static.yaml:5:7: Invalid YAML: inconsistent indentation:
near_misses:
  - like: kubernetes-manifest-invalid
