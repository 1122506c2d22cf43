schema: 1
id: container-device-missing
title: A device for the container does not exist on the host
confidence: medium
match:
  pattern: 'error gathering device information while adding custom device [\\"]*(?P<device>[^\\"\s]+)'
cause: >-
  The container is to get %{device}, and %{host} has no such device. Most often the hardware is absent, or the
  host is a virtual machine that was not given it. Otherwise it has another name, or its driver is not loaded.
fix:
  - do: 'Check on the host, and load the driver or correct the name:'
    run: ls -l %{device}
  - do: >-
      If the container can do without it, remove it from `devices`, or turn off the role's option
      that adds it.
references:
  - https://github.com/ai-dock/comfyui/issues/55
examples:
  - reported: https://github.com/ai-dock/comfyui/issues/55
    log: |
      Error response from daemon: error gathering device information while adding custom device "/dev/dri": no such file or directory
near_misses:
  - like: block-device-missing
