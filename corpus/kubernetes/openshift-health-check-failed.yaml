schema: 1
id: openshift-health-check-failed
title: openshift-ansible's checks found a host below its requirements
confidence: medium
modules: [openshift_health_check]
match:
  pattern:
    - 'One or more checks failed'
    - 'One or more required (?:container|Docker) images are not available'
    - 'below (?:minimum )?recommended (?:value|space)'
values:
  check: {pattern: 'check \\*"(\w+)\\*":'}
cause: >-
  The installer's checks%{?check:, starting with `%{check}`,} stopped it before it changed the
  cluster. Each one's details name what is short: memory, disk under /var, Docker storage, or
  packages and images for the chosen release.
fix:
  - do: Give the hosts what the details ask for.
  - do: >-
      For packages or images, make `openshift_release`, the enabled repositories and the
      openshift-ansible branch agree, and check `oreg_url`, its login and the proxy.
  - do: 'On a test cluster, skip the size checks in the inventory:'
    code: openshift_disable_check=memory_availability,disk_availability
references:
  - https://github.com/openshift/openshift-ansible/pull/4161
  - https://github.com/openshift/openshift-ansible/issues/4706
examples:
  - reported: https://github.com/openshift/openshift-ansible/issues/4706
    log: |
      Message:  One or more checks failed
      Details:  check "memory_availability":
                Available memory (7.6 GiB) is too far below recommended value (16.0 GiB)
  - source: openshift-ansible 3.11.1159, roles/openshift_health_checker/openshift_checks/docker_image_availability.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "One or more required container images are not available:\n    openshift/origin-node:v3.11"}
near_misses:
  - like: openshift-release-not-available
