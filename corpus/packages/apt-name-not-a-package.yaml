schema: 1
id: apt-name-not-a-package
title: The task passed a variable name or a file where a package name belongs
confidence: high
modules: [apt, package]
match:
  pattern:
    - 'No package matching ''(?P<file>[^''\s]+\.deb)'' is available'
    - 'No package matching ''(?P<variable>[^'']*(?:\{\{|\$)[^'']*|[a-z]\w*_\w+)'' is available'
cause: >-
  %{?file:`%{file}` is a file, but `name` takes only packages from a repository.}%{!file:apt was
  asked for the literal text `%{variable}`, which no Debian package can be called. It is a variable
  that was not expanded, or a Red Hat package name: Debian's names have no underscores.}
fix:
  - do: 'Pass a path on the host, or a URL, as `deb` instead:'
    if: file
    yaml: |
      deb: %{file}
  - do: >-
      Put the variable in braces, in `name` or in the loop; Ansible 2.2 stopped expanding bare names
      in `with_items`:
    if: variable
    yaml: |
      name: "{{ VARIABLE }}"
  - do: If it is meant as a package, find its Debian name with `apt-cache search`.
    if: variable
causes:
  - when: {value: {variable: '^mod_(?P<apache>\w+)$'}}
    title: The package has Red Hat's name
    cause: '`%{variable}` is Red Hat''s name for an Apache module, and %{host} uses apt.'
    fix:
      - do: On Debian and Ubuntu leave out a standard module such as `ssl`, which `apache2` has, and enable it with `a2enmod`. For any other, use the `libapache2-mod-` package.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
  - https://github.com/NBZ4live/ansible-php-fpm/issues/26
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching '/srv/repo/app_1.0_all.deb' is available"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "No package matching 'app_packages' is available"}
  - reported: https://github.com/Omnomhub/omnomhub/issues/48
    log: |
      No package matching '$item' is available
  - source: ansible-core 2.14.18, modules/apt.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No package matching 'mod_ssl' is available"}
near_misses:
  - like: apt-package-not-found
