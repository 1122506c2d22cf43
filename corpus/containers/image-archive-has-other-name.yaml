schema: 1
id: image-archive-has-other-name
title: The loaded archive holds an image of another name
modules: [docker_image]
match:
  pattern: 'The archive did not contain image ''(?P<image>[^'']+)''\. Instead, found (?P<found>.*?)\.?$'
cause: >-
  The archive was loaded, but the image in it is not called `%{image}`%{?found:; it holds %{found}}. Loading keeps the
  name and tag that the image was saved under.
fix:
  - do: Give `name` and `tag` as they were saved, or use `community.docker.docker_image_load`, which needs no name.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/modules/docker_image.py
examples:
  - source: community.docker 5.0.6, plugins/modules/docker_image.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The archive did not contain image 'app:latest'. Instead, found 'app:1.2'."}
near_misses:
  - like: image-archive-missing
