schema: 1
id: cloud-image-or-size-retired
title: The hosting provider does not offer that image, size or region
confidence: medium
match:
  pattern:
    - 'You specified an invalid (?P<what>image|size|region) for Droplet creation'
cause: >-
  The provider does not offer the requested %{what} here. Providers withdraw old images and sizes,
  and not every region has every size.
fix:
  - do: >-
      List what is offered now, and update the task or the role's defaults:
    run: doctl compute image list-distribution; doctl compute size list; doctl compute region list
references:
  - https://github.com/inlets/inlets-operator/issues/111
  - https://github.com/ansible-collections/community.digitalocean/issues/334
examples:
  - reported: https://github.com/ansible-collections/community.digitalocean/issues/334
    log: |
      Failed to create Droplet [HTTP 422: You specified an invalid image for Droplet creation.
near_misses:
  - like: aws-resource-not-found
