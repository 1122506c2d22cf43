schema: 1
id: ansible-crashed
title: Ansible itself crashed
level: wrapper
match:
  pattern: 'Unexpected Exception(?:, this is probably a bug|:)'
values:
  reason: {pattern: 'Unexpected Exception(?:, this is probably a bug)?: (.{1,160}?)\.?$'}
cause: >-
  Ansible itself crashed on the controller%{?reason: with `%{reason}`}, and this line does not show on what. Most often it is a bug in this
  release of ansible-core or of a plugin, set off by something that it should have reported: an odd entry in a playbook or requirements
  file, or a folder that it may not use.
fix:
  - do: >-
      Run again with `-vvv`: the traceback's last files name the plugin, or what Ansible was reading or writing. Mend that, or upgrade ansible-core.
  - do: "Try a clean, current install, since two mixed ones crash too; if it fails there as well, report it with the traceback:"
    run: python3 -m venv /tmp/ansible && /tmp/ansible/bin/pip install ansible
causes:
  - when: {pattern: 'invalid literal for int\(\) with base 10: (?P<given>.{2,60})'}
    confidence: medium
    title: A keyword or setting is not a number
    cause: >-
      Ansible needed a whole number and got %{given}. Most often that is a keyword such as `serial`, or a setting, whose
      variable is empty or holds text.
    fix:
      - do: >-
          Give it a number. An `env` lookup of an unset variable is an empty string, which only `default(VALUE, true)` replaces.
  - when: {text: Virtual collections do not have a}
    confidence: medium
    title: ansible-galaxy crashed while it reported a conflict
    cause: >-
      ansible-galaxy could not satisfy the dependencies of a collection from git or a folder, and crashed as it wrote that message. Most
      likely two collections need different versions of a third.
    fix:
      - do: Make the versions in requirements.yml and in each collection's galaxy.yml agree. Installing them one at a time shows which clash.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/cli/__init__.py
  - https://github.com/ansible/ansible/issues/17594
examples:
  - reported: https://github.com/ansible/ansible/issues/85367
    log: |
      ERROR! Unexpected Exception, this is probably a bug: '_raw_params'
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/987f3be41d6ba6290e43284031973620be68947d
    log: |
      ERROR! Unexpected Exception, this is probably a bug: invalid literal for int() with base 10: ''
  - reported: https://github.com/ansible/ansible/issues/79109
    log: |
      ERROR! Unexpected Exception, this is probably a bug: Virtual collections do not have a namespace
near_misses:
  - like: plugin-crashed-on-controller
