schema: 1
id: lookup-program-missing
title: A lookup needs a program on the controller
confidence: high
match:
  pattern: 'lookup plugin ''(?P<lookup>[\w.]+)''[^\n]{0,120}?No such file or directory: b?''(?P<program>pass|gopass|bw|bws|lpass|op|sops)'''
cause: The `%{lookup}` lookup runs `%{program}` on the controller, where it is not on Ansible's `PATH`.
fix:
  - do: Install `%{program}` where Ansible runs (in AWX, in the execution environment), not on the managed host. If it is there, add its folder to `PATH`.
references:
  - https://github.com/ansible-collections/community.general/blob/main/plugins/lookup/bitwarden.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'community.general.bitwarden' failed: [Errno 2] No such file or directory: 'bw'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'community.sops.sops'. Error was a <class 'FileNotFoundError'>, original message: [Errno 2] No such file or directory: 'sops'. [Errno 2] No such file or directory: 'sops'"}
near_misses:
  - like: lookup-file-not-found
