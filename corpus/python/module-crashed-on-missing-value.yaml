schema: 1
id: module-crashed-on-missing-value
title: A module crashed on a value that was missing
level: family
match:
  pattern:
    - '(?:AttributeError|TypeError|Module failed): (?:argument of type )?''NoneType'' (?:object (?:has no attribute|is not)|is not iterable)'
    - 'KeyError: u?\\?''?(?P<key>[\w.-]+)'
    - 'Module failed: ''(?P<key>[\w.-]+)''$'
    - '(?:IndexError|Module failed): (?:list|tuple|string) index out of range'
    - '(?:TypeError|Module failed): .{0,100}\bnot [''"]?NoneType\b'
    - '(?:TypeError|Module failed): cannot unpack non-iterable NoneType'
    - '(?:TypeError|Module failed): .{0,80}(?:''NoneType'' and ''\w+''|''\w+'' and ''NoneType''|NoneType found|type ''NoneType'' has no len)'
also:
  - pattern:
      - MODULE FAILURE|Module failed|AnsiballZ|ansible_module_|_payload|exception occurred during task execution|Unexpected failure during
      - '\A(?:IndexError|KeyError): .*\s*\z' # a result of which only the exception was kept
unless:
  # This KeyError is the system's account database speaking.
  - pattern: 'KeyError: \W{0,3}get(?:pw|gr)(?:uid|nam|gid)'
  # Alone, the line may come from any Python program.
  - {pattern: '\A(?:IndexError|KeyError): .*\s*\z', value: {host: '^$'}}
values:
  line: {pattern: '^ ?(\S.{0,140})\n(?:[ ~^]+\n)?(?:IndexError|KeyError|AttributeError|TypeError): '}
  code: {pattern: '^(.*[\[(].*)$', in: line}
cause: >-
  The module expected %{?key:the key `%{key}`}%{!key:a value}, got none, and crashed%{?code: at `%{code}`}. That is a bug in this
  version of the module: it assumes a field that this version of the service, an existing object or the task's options do not have.
fix:
  - do: >-
      Upgrade the module's collection and its Python library to versions that support the service.
      If this began with an upgrade, pin the previous version.
  - do: >-
      To get round it, %{?key:set `%{key}` if the module has such an option, }repair any existing object that lacks the field, and check that every name and ID in the task exists; `-vvv` shows
      the arguments and the traceback.
causes:
  - when: {text: "'NoneType' object has no attribute 'read'"}
    confidence: medium
    title: A request failed, and the module crashed on the missing answer
    cause: >-
      The module's HTTP request failed, and it went on to read an answer that never came. The real error is hidden: a wrong
      address, a refused certificate or login, or no connection.
    fix:
      - do: Request the task's URL with curl from %{host} and mend what that shows. A newer Ansible or collection may report it itself.
  - when: {text: Unexpected failure during, pattern: '(?:host_?vars|task_vars|variables)\[.*\n(?:[ ~^]+\n)?KeyError', value: {key: .}}
    confidence: medium
    title: A plugin needs a variable that the host does not have
    cause: A plugin on the controller reads the variable `%{key}` of %{host} without a default, and it is not defined there.
    fix:
      - do: Define `%{key}` in the host's or group's variables.
      - do: If a role's defaults should supply it, use a release of the project that is made for this version of Ansible.
  - when: {text: Unexpected failure during}
    confidence: medium
    title: A plugin crashed on a value that was missing
    cause: >-
      A plugin on the controller expected %{?key:the key `%{key}`}%{!key:a value}, got none, and crashed. Most often the plugin,
      from a collection or a role, was written for another version of ansible-core; otherwise a value in the task or in its
      service's answer is missing.
    fix:
      - do: >-
          Upgrade the role or collection that holds the plugin, which the `-vvv` traceback names, or go back to the ansible-core
          that it worked with.
      - do: Check the task for options and variables that are empty.
  - when: {frame: 'ansible/modules/(?:files/)?(?:find|copy|file|stat|lineinfile|blockinfile|replace|unarchive|get_url|tempfile|slurp)\.py:', text: NoneType}
    confidence: medium
    title: An option of a file module is null
    cause: One of the task's options, such as its path, is null, and the module crashed on it. Its variable is defined with nothing after the colon.
    fix:
      - do: Give that variable a value, or skip the task when it has none; `-vvv` shows the options as they arrived.
references:
  - https://github.com/F5Networks/f5-ansible-bigip/issues/7
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/dev_guide/debugging.rst
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'x'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'NoneType' object has no attribute 'get'"}
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: KeyError: 'x'
      fatal: [localhost]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/root/.ansible/tmp/ansible-tmp-1798230312.1711836-77-267875587901966/AnsiballZ_keyerr.py\", line 107, in <module>\n    _ansiballz_main()\n  File \"/root/.ansible/tmp/ansible-tmp-1798230312.1711836-77-267875587901966/AnsiballZ_keyerr.py\", line 99, in _ansiballz_main\n    invoke_module(zipped_mod, temp_path, ANSIBALLZ_PARAMS)\n  File \"/root/.ansible/tmp/ansible-tmp-1798230312.1711836-77-267875587901966/AnsiballZ_keyerr.py\", line 47, in invoke_module\n    runpy.run_module(mod_name='ansible.modules.keyerr', init_globals=dict(_module_fqn='ansible.modules.keyerr', _modlib_path=modlib_path),\n  File \"<frozen runpy>\", line 226, in run_module\n  File \"<frozen runpy>\", line 98, in _run_module_code\n  File \"<frozen runpy>\", line 88, in _run_code\n  File \"/tmp/ansible_keyerr_payload_f0b4idzs/ansible_keyerr_payload.zip/ansible/modules/keyerr.py\", line 4, in <module>\nKeyError: 'x'\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: cannot unpack non-iterable NoneType object"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: object of type 'NoneType' has no len()"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: can only concatenate str (not \"NoneType\") to str"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: list index out of range"}
  - reported: https://github.com/containers/ansible-podman-collections/issues/799
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: IndexError: list index out of range
      fatal: [instance]: FAILED!
  - reported: https://github.com/scylladb/scylla-ansible-roles/issues/352
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: KeyError: 'display_ok_hosts'
      fatal: [192.0.2.158]: FAILED! => {"msg": "Unexpected failure during module execution: 'display_ok_hosts'", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "AttributeError: 'NoneType' object has no attribute 'read'", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - reported: https://github.com/ceph/ceph-ansible/issues/3328
    log: |
      The full traceback is:
      Traceback (most recent call last):
        File "/usr/lib/python2.7/site-packages/ansible/executor/task_executor.py", line 138, in run
          res = self._execute()
        File "/usr/lib/python2.7/site-packages/ansible/executor/task_executor.py", line 576, in _execute
          result = self._handler.run(task_vars=variables)
        File "/root/ceph-ansible/plugins/actions/validate.py", line 48, in run
          notario_store["containerized_deployment"] = host_vars["containerized_deployment"]
      KeyError: 'containerized_deployment'

      fatal: [compute-r1c3]: FAILED! => {
          "msg": "Unexpected failure during module execution.",
          "stdout": ""
      }
  - source: ansible-core 2.14.18, modules/find.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/tmp/ansible_find_payload_o1n23qsr/ansible_find_payload.zip/ansible/modules/find.py\", line 469, in main\nTypeError: 'NoneType' object is not iterable\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
near_misses:
  - like: module-crashed-on-wrong-type
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"module_stderr": "KeyError: \"getpwnam(): name not found: 'shop'\"", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11
    log: |
      KeyError: 'name'
