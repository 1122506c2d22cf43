schema: 1
id: panos-commit-failed
title: PAN-OS could not commit the candidate configuration
level: family
confidence: medium
match:
  pattern:
    - 'Failed commit(?:-all)?: '
    - 'Validation Error: \| '
values:
  reason: {pattern: 'Validation Error: \| ([^|\n]*[^|\n ])'}
cause: >-
  The candidate configuration on the firewall or Panorama does not validate%{?reason:: %{reason}}%{!reason:, or another commit is
  running}. A commit takes in every pending change, so the fault may come from
  an earlier task or another administrator.
fix:
  - do: 'Read the job''s messages on the device:'
    code: 'show jobs all'
  - do: >-
      Correct or revert the object that they name, and commit again. After a boot, wait for the
      autocommit with `panos_check`.
references:
  - https://github.com/PaloAltoNetworks/pan-os-ansible/issues/148
  - https://github.com/PaloAltoNetworks/pan-os-ansible/issues/475
examples:
  - reported: https://github.com/PaloAltoNetworks/pan-os-ansible/issues/148
    log: |
      "msg": "Failed commit-all: Commit failed"
  - reported: https://github.com/PaloAltoNetworks/pan-os-ansible/issues/475
    log: |
      fatal: [fw1]: FAILED! => {"changed": false, "msg": "Validation Error: |  deviceconfig -> high-availability -> group unexpected here |  deviceconfig -> high-availability -> group is invalid"}
near_misses:
  - like: kubernetes-manifest-invalid
