schema: 1
id: plugin-crashed-on-controller
title: A plugin crashed on the controller while it ran the task
level: wrapper
match:
  pattern: Unexpected failure during (?:module|task) execution
values:
  reason: {pattern: '(?:The error was|^exception|during (?:module|task) execution): (.{1,160}?)\.?$'}
  answer: {pattern: 'HTTP response body: .*?"message": ?"(.{1,240}?)\.?",'}
cause: >-
  Despite the wording, the exception came from a plugin or from Ansible itself on the controller%{?reason::
  `%{reason}`}. Most often a collection does not fit this ansible-core or a library beside it. Otherwise a task
  value has a type that the plugin did not expect.
fix:
  - do: Run again with `-vvv`; the traceback's last file names the plugin.
  - do: >-
      Upgrade that collection, and check that it supports the versions that `ansible --version`
      shows.
  - do: Check the task for empty values, and for a list or number where a string belongs.
causes:
  - when: {text: Inappropriate ioctl for device}
    confidence: medium
    title: A prompt or pause has no terminal
    cause: The task, most likely `pause`, tried to control the terminal, and Ansible's input or output is not one, as in CI or behind a pipe. Old releases crash on that.
    fix:
      - do: Upgrade Ansible, or wait with `ansible.builtin.wait_for` and `timeout`, which needs no terminal.
  - when: {pattern: '_os\.mkdir\(file|in mk[ds]temp\b'}
    confidence: medium
    title: A temporary folder could not be made
    cause: Ansible could not create a temporary file or folder. Most likely the disk is full; otherwise its temporary folder is gone or not writable.
    fix:
      - do: 'Free space on the controller and on %{host}:'
        run: df -h /tmp ~/.ansible/tmp
  - when: {value: {answer: .}}
    confidence: medium
    title: The API refused the plugin's request
    cause: The API refused the request with "%{answer}". The plugin passed that on as a crash.
    fix:
      - do: Mend what that message names, in the service or in the object that the task sends.
  - when: {value: {reason: 'login.{0,20} failed|authentication.{0,20} failed|unauthorized|invalid credentials'}}
    confidence: medium
    title: The plugin's login was refused
    cause: >-
      The plugin could not log in to its service: `%{reason}`. The credentials are wrong or, if other tasks log in with them,
      this plugin has a bug in opening the session.
    fix:
      - do: >-
          Check the user, password or key that the connection uses. If another module of the collection works with them, run
          that one first, and upgrade the collection.
  - when: {value: {reason: '\w+ \w+ \w+'}}
    unless: {pattern: '\b(?:Type|Attribute|Key|Index|Name|Import)Error\b|has no attribute|object is not|argument|cannot import'}
    confidence: low
    cause: A plugin on the controller stopped with `%{reason}`, which it should have reported as an ordinary error.
    fix:
      - do: Deal with what that line names, in the task's values or in the service that the plugin calls.
      - do: >-
          If it names nothing of yours, upgrade the collection in the `-vvv` traceback's last file, and match it to this
          ansible-core.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/task_executor.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_executor.py
examples:
  - reported: https://github.com/ansible/ansible/issues/57843
    log: |
      fatal: [server]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
  - reported: https://github.com/CheckPointSW/CheckPointAnsibleMgmtCollection/issues/136
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: Exception: connection error occurred: Login to server failed: {'code': 'err_login_failed', 'message': 'Authentication to server failed.'}
      fatal: [cp-mgmt]: FAILED! => {"msg": "Unexpected failure during module execution: connection error occurred: Login to server failed: {'code': 'err_login_failed', 'message': 'Authentication to server failed.'}", "stdout": ""}
  - reported: https://github.com/ibm-mas/cli/issues/921
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unexpected failure during module execution: 400\nReason: Bad Request\nHTTP response body: b'{\"kind\":\"Status\",\"status\":\"Failure\",\"message\":\"build admin-build-config-18 failed: InvalidOutputReference: Output image could not be resolved.\",\"reason\":\"BadRequest\",\"code\":400}'"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: Exception: no free address is left in the pool
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution: no free address is left in the pool", "stdout": ""}
  - reported: https://github.com/ansible/project-config/pull/785
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was:     _os.mkdir(file, 0o700)
      fatal: [nb01.example.com]: FAILED! =>
        msg: Unexpected failure during module execution.
        stdout: ''
  - source: Python 3.11.7, termios
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: termios.error: (25, 'Inappropriate ioctl for device')
      fatal: [localhost]: FAILED! => {"msg": "Unexpected failure during module execution.", "stdout": ""}
near_misses:
  - like: module-failure
