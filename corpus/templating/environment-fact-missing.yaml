schema: 1
id: environment-fact-missing
title: An environment variable is not among the host's facts
confidence: high
match:
  pattern: '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<name>(?-i:SUDO_(?:USER|UID|GID)|SSH_(?:CLIENT|CONNECTION|AUTH_SOCK)|XDG_\w+|LOGNAME|USERPROFILE|VIRTUAL_ENV|(?P<common>HOME|USER|PATH|PWD|SHELL|LANG|TEMP|[A-Z]+_(?:HOME|PATH|PROXY))))'''
values:
  sudo: {pattern: '^(sudo)_', in: name}
cause: >-
  `ansible_env` has no `%{name}`: it holds the environment of the non-interactive session that
  gathered facts. %{?sudo:Only sudo sets `%{name}`, and facts were gathered without it, as when you
  connect as root.}%{!sudo:With `become`, sudo drops most of the login user's variables.}
fix:
  - do: 'Connect as an ordinary user and let Ansible use sudo:'
    if: sudo
    run: ansible-playbook PLAYBOOK -u USER --become
  - do: 'Give the expression a fallback:'
    code: |
      {{ ansible_facts['env']['%{name}'] | default('VALUE') }}
    language: jinja
  - do: "For the login user's own environment, gather facts with `become: false`."
causes:
  - when: {value: {name: '^XDG_\w+_(?:HOME|DIRS)$|^VIRTUAL_ENV$'}}
    unless: {pattern: 'ansible_env|ansible_facts'}
    confidence: medium
    cause: >-
      A dictionary of environment variables has no `%{name}`. It is either `ansible_env`, whose session reads no login profile and seldom has
      it, or one of your own.
    fix:
      - do: Add `%{name}` to the dictionary if it is your own. Otherwise give the expression a `| default(...)`.
  - when: {value: {common: .}}
    confidence: medium
    cause: >-
      `%{name}` is most likely read from `ansible_env`, and the session that gathered facts did not have it. That session reads no
      login profile, and under cloud-init, systemd or sudo it has few variables.
    fix:
      - do: Give the expression a `| default(...)`, or set `%{name}` under the play's `environment`. `ansible_facts.user_dir` and `user_id` need no variable.
probes:
  - {ask: omitted-key, with: {key: '%{name}'}}
  - {ask: stray-entry, with: {key: '%{name}'}}
  - ask: missing-key
    with: {key: "%{name}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/module_utils/facts/system/env.py
  - https://github.com/NVIDIA/deepops/issues/312
examples:
  - reported: https://github.com/NVIDIA/deepops/issues/312
    log: |
      fatal: [login01]: FAILED! =>
        msg: '''dict object'' has no attribute ''SUDO_USER'''
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'SUDO_USER'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'XDG_CACHE_HOME'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'ansible_env.XDG_CACHE_HOME == 'x'' failed. The error was: error while evaluating conditional (ansible_env.XDG_CACHE_HOME == 'x'): 'dict object' has no attribute 'XDG_CACHE_HOME'. 'dict object' has no attribute 'XDG_CACHE_HOME'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'JAVA_HOME'. 'dict object' has no attribute 'JAVA_HOME'"}
near_misses:
  - like: dict-missing-key
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'virtual_env'"}
