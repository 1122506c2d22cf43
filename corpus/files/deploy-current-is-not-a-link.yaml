schema: 1
id: deploy-current-is-not-a-link
title: deploy_helper found a real folder where its link belongs
modules: [deploy_helper]
match:
  pattern: '(?P<link>/\S+) exists but is not a symbolic link'
cause: >-
  `%{link}` must be a link to a release, and on %{host} it is a real folder or file. An earlier task or a hand
  deployment created it.
fix:
  - do: >-
      Move it aside, and change any task that creates or writes below that path before the first release is finalized.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/deploy_helper.py
examples:
  - source: community.general 12.4.0, plugins/modules/deploy_helper.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "/srv/app/current exists but is not a symbolic link"}
near_misses:
  - like: link-would-replace-file
