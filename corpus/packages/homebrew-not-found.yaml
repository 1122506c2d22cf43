schema: 1
id: homebrew-not-found
title: Ansible cannot find brew
confidence: medium
modules: [homebrew, homebrew_cask]
match:
  pattern:
    - 'Failed to find required executable "?brew\b'
    - 'Unable to locate homebrew executable'
    - 'brew: (?:command )?not found'
    - 'command not found: brew\b'
    - 'No such file or directory: b?''(?:\S*/)?brew'''
values:
  searched: {pattern: 'in paths: (\S+)'}
cause: Ansible cannot find `brew` on %{host}.
fix:
  - do: 'See whether it is there:'
    run: ls /opt/homebrew/bin/brew /usr/local/bin/brew
causes:
  - when: [{value: {searched: '/usr/games|/snap/bin'}}, {os_family: [debian, redhat, suse, alpine, arch]}]
    confidence: medium
    title: A Homebrew task ran on Linux
    cause: The task uses Homebrew, and %{host} is a Linux system that has no `brew` on its PATH. Most likely the task is meant for macOS.
    fix:
      - do: 'Limit it with `when: ansible_facts.os_family == ''Darwin''`, and use the system''s package manager here.'
      - do: 'To use Homebrew on Linux, install it and set `path: /home/linuxbrew/.linuxbrew/bin`.'
  - likely: [{value: {searched: .}}, {earlier: brew}]
    unless: {value: {searched: /opt/homebrew/bin}}
    cause: >-
      Homebrew is in /opt/homebrew/bin, which is not on the task's PATH. Apple Silicon keeps it there,
      and tasks do not read the login profile.
    fix:
      - do: >-
          Give a Homebrew module `path: /opt/homebrew/bin`, or upgrade community.general. In a command,
          call brew by its full path.
  - cause: Homebrew is not installed.
    fix:
      - do: Install it first, as the user who will run it.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/homebrew.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"brew\" in paths: /usr/local/bin:/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
  - source: community.general 12.4.0, plugins/modules/homebrew.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to locate homebrew executable."}
  - source: bash 5.2.15
    log: |
      TASK [Install Homebrew] ***
      changed: [web1]

      TASK [Update] ***
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "brew update", "msg": "non-zero return code", "rc": 1, "stderr": "/bin/bash: line 1: brew: command not found"}
  - source: zsh 5.9
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "brew update", "msg": "non-zero return code", "rc": 1, "stderr": "zsh:1: command not found: brew"}
  - source: ansible-core 2.14.18, module_utils/basic.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "[Errno 2] No such file or directory: b'brew'", "rc": 2}
  - source: ansible-core 2.14.18, module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"brew\" in paths: /usr/local/bin:/opt/homebrew/bin:/usr/bin"}
  - source: ansible-core 2.14.18, module_utils/common/process.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"brew\" in paths: /usr/local/bin:/usr/bin:/usr/games:/snap/bin"}
  - source: ansible-core 2.14.18, module_utils/common/process.py
    log: |
      fatal: [ubuntu-22]: FAILED! => {"changed": false, "msg": "Failed to find required executable \"brew\" in paths: /usr/bin"}
near_misses:
  - like: homebrew-run-as-root
  - like: apt-module-on-other-system
