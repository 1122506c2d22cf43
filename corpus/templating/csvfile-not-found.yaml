schema: 1
id: csvfile-not-found
title: The csvfile lookup cannot find its file
confidence: high
match:
  pattern:
    - 'csvfile: \[Errno 2\] No such file or directory: b?''None'''
    - 'csvfile'' failed: expected str, bytes or os\.PathLike object, not NoneType'
also:
  - text: lookup plugin
cause: The `csvfile` lookup did not find the file in its `file` option. It looks on the controller, in the role's and the playbook's files/, never on the managed host.
fix:
  - do: Correct `file`, or put the file there. Join a variable's value with `~`, as in `file=playbook_dir ~ '/data.csv'`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/lookup/csvfile.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'csvfile'. Error was a <class 'ansible.errors.AnsibleError'>, original message: csvfile: [Errno 2] No such file or directory: b'None'. csvfile: [Errno 2] No such file or directory: b'None'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'csvfile' failed: expected str, bytes or os.PathLike object, not NoneType"}
near_misses:
  - like: lookup-failed
