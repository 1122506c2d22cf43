schema: 1
id: zypper-repo-file-not-fetched
title: zypper_repository could not download the .repo file
modules: [zypper_repository]
match:
  pattern: 'Error downloading \.repo file from provided URL'
cause: >-
  %{host} did not get the .repo file in `repo`, and the module drops the reason. Most often the vendor has no folder for
  this release; otherwise the host needs a proxy.
fix:
  - do: 'Request the address from the host, and correct the release in it or set `https_proxy` under `environment`:'
    run: curl -IL URL
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/zypper_repository.py
examples:
  - source: community.general 12.4.0, plugins/modules/zypper_repository.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error downloading .repo file from provided URL"}
near_misses:
  - like: zypper-failed
