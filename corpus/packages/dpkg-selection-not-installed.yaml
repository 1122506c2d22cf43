schema: 1
id: dpkg-selection-not-installed
title: A package was held or released before it was installed
confidence: medium
modules: [dpkg_selections]
match:
  pattern: 'Failed to find package ''(?P<pkg>[^'']+)'' to perform selection ''(?P<selection>\w+)'
missing: {package: pkg}
cause: >-
  The task marks `%{pkg}` as `%{selection}`, and it is not installed on %{host} yet. Older versions of `dpkg_selections` let that pass,
  and current ones fail.
fix:
  - do: 'Move the task after the install, or upgrade the role, or run `package_facts` first and add:'
    code: |
      when: "'%{pkg}' in ansible_facts.packages"
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/dpkg_selections.py
examples:
  - source: ansible-core 2.20.3, modules/dpkg_selections.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find package 'kubelet' to perform selection 'hold'."}
  - reported: https://github.com/riemers/ansible-gitlab-runner/issues/317
    log: |
      TASK [riemers.gitlab-runner : (Debian) Unhold GitLab Runner version] ****************************************************************************************************
      fatal: [203.0.113.200]: FAILED! => {"changed": false, "msg": "Failed to find package 'gitlab-runner' to perform selection 'install'."}
near_misses:
  - like: apt-package-not-found
