schema: 1
id: uri-file-not-found
title: A file that the request needs is not on the machine that sends it
confidence: medium
modules: [uri]
match:
  pattern:
    - 'Status code was -1 and not \[[^\]]*\]: Connection failure: \[Errno 2\] No such file'
    - '^Unable to open source file (?P<upload>\S+)$'
cause: >-
  The request was never sent, because %{?upload:its `src`, `%{upload}`, cannot be opened}%{!upload:the file in `client_cert`, `client_key`,
  `ca_path` or `unix_socket` does not exist} on %{host}. That path is read on the machine that runs the task, not in the playbook's folder.
fix:
  - do: Remove `remote_src` if the file is on the controller; otherwise correct the path, and let the task's user read it.
    if: upload
  - do: 'Copy the file there first and give its absolute path, or run the task with `delegate_to: localhost`.'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/uri_module.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Connection failure: [Errno 2] No such file or directory", "redirected": false, "status": -1, "url": "https://localhost:8443/"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to open source file /home/none.zip"}
near_misses:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Status code was -1 and not [200]: Request failed: <urlopen error [Errno 111] Connection refused>", "redirected": false, "status": -1, "url": "http://localhost:8080/"}
