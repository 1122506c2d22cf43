schema: 1
id: digitalocean-old-module
title: The old digital_ocean module no longer fits DigitalOcean's API
confidence: medium
match:
  pattern:
    - 'DoError: '
    - 'found unpermitted parameters: '
    - 'dopy (?:>= \S+ )?(?:is )?required for this module'
unless:
  # The old module reports a bad token or image through the same exception.
  - pattern: 'Unable to authenticate|do not have access|invalid (?:image|size|region)|not available|limit'
cause: >-
  The `digital_ocean` module uses the abandoned dopy library, which sends parameters that
  DigitalOcean's API has since dropped and does not work on current Python. If the message is about
  something else, it is DigitalOcean's own reason for refusing the request.
fix:
  - do: >-
      Replace it with a module that calls the API itself:
      `community.digitalocean.digital_ocean_droplet`, or `digitalocean.cloud.droplet`.
references:
  - https://github.com/ansible-collections/community.digitalocean/blob/1.23.0/plugins/modules/digital_ocean_droplet.py
  - https://github.com/StreisandEffect/streisand/issues/1634
examples:
  - reported: https://github.com/StreisandEffect/streisand/issues/1634
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "found unpermitted parameters: virtio"}
  - source: ansible-modules-core at 00911a75ad, cloud/digital_ocean/digital_ocean.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "dopy >= 0.3.2 required for this module"}
  - source: dopy at 8b7bcbc85, dopy/manager.py
    log: |
      dopy.manager.DoError: The resource you requested could not be found.
near_misses:
  - like: openstack-sdk-mismatch
  - source: dopy at 8b7bcbc85, dopy/manager.py
    log: |
      dopy.manager.DoError: Unable to authenticate you.
