schema: 1
id: capabilities-not-set
title: File capabilities could not be read or set
modules: [capabilities]
match:
  pattern:
    - 'Unable to [gs]et capabilities of (?P<file>\S+)'
    - 'Failed to set capabilities on file [`''](?P<file>[^'']+)'''
    - 'Invalid file ''(?P<file>[^'']+)'' for capability operation'
    - 'Couldn''t find operator \(one of'
unless:
  # The entry for a missing file knows why it may be missing.
  - text: No such file
cause: >-
  Capabilities belong to a regular file, and %{?file:`%{file}`}%{!file:the path} is most likely a symbolic link, as
  `python3`, `java` and `node` usually are.
fix:
  - do: 'Give the task the file that the link leads to:'
    run: readlink -f %{file|PATH}
causes:
  - when: {pattern: 'Operation not permitted|Permission denied'}
    confidence: medium
    cause: Setting capabilities on `%{file}` takes root with CAP_SETFCAP, which this task does not have.
    fix:
      - do: 'Add `become: true`. In a container, also grant SETFCAP.'
  - when: {pattern: 'not supported'}
    confidence: medium
    cause: The filesystem of `%{file}` cannot store capabilities, as with NFS, shared folders and some container storage.
    fix:
      - do: >-
          Put the program on a local filesystem, or grant the capability with `AmbientCapabilities=` in its systemd
          unit.
  - when: {pattern: 'find operator'}
    cause: 'With `state: present`, `capability` needs an operator and flags after the name.'
    fix:
      - do: 'Add them:'
        yaml: |
          capability: cap_net_bind_service+ep
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/capabilities.py
examples:
  - source: community.general 12.4.0, plugins/modules/capabilities.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to get capabilities of /usr/bin/python3", "stderr": "", "stdout": "/usr/bin/python3 (Not a regular file)"}
  - source: libcap 2.66, setcap
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["setcap", "cap_net_raw+ep", "/usr/bin/python3"], "msg": "non-zero return code", "rc": 1, "stderr": "Invalid file '/usr/bin/python3' for capability operation", "stdout": ""}
  - source: libcap 2.66, setcap
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["setcap", "cap_net_raw+ep", "/opt/app"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to set capabilities on file '/opt/app': Operation not permitted", "stdout": ""}
  - source: libcap 2.66, setcap
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["setcap", "cap_net_raw+ep", "/opt/app"], "msg": "non-zero return code", "rc": 1, "stderr": "Failed to set capabilities on file '/opt/app': Operation not supported", "stdout": ""}
  - source: community.general 12.4.0, plugins/modules/capabilities.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Couldn't find operator (one of: ('=', '-', '+'))"}
near_misses:
  - like: permission-denied
  - source: community.general 12.4.0, plugins/modules/capabilities.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to get capabilities of /opt/app", "stderr": "/opt/app (No such file or directory)", "stdout": ""}
