schema: 1
id: digitalocean-action-failed
title: DigitalOcean did not complete a Droplet action
level: family
confidence: medium
retryable: true
match:
  pattern:
    - 'Error status on droplet .*action'
    - 'Wait for Droplet .*timeout'
    - 'Droplet already has a pending event'
cause: >-
  DigitalOcean's action on the Droplet failed, was slow, or had to wait for another. That is usually temporary.
fix:
  - do: >-
      Check status.digitalocean.com, raise `wait_timeout`, and retry, with `unique_name: true` so
      that no second Droplet is made:
    yaml: |
      register: droplet
      until: droplet is succeeded
      retries: 3
      delay: 30
references:
  - https://github.com/ansible-collections/community.digitalocean/blob/1.23.0/plugins/modules/digital_ocean_droplet.py
  - https://github.com/ansible-collections/community.digitalocean/issues/150
examples:
  - reported: https://github.com/ansible-collections/community.digitalocean/issues/150
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Error status on droplet power on action, please try again or contact DigitalOcean support"}
  - source: community.digitalocean 1.23.0, plugins/modules/digital_ocean_droplet.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Wait for Droplet action timeout"}
  - source: terraform-provider-digitalocean at 401992a1e, digitalocean/volume/resource_volume_attachment.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Droplet already has a pending event."}
near_misses:
  - like: cloud-token-rejected
