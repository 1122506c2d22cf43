schema: 1
id: module-object-exists
title: A task tries to create something that already exists
level: wrapper
confidence: low
match:
  speaker: module
  pattern:
    - '\balready (?:exists?|been taken|a member|registered)\b'
    - '\balready (?:present|defined|configured|installed|initiali[sz]ed|created|joined|taken|contains|part of)\b'
  # One short sentence, so that these words are its point.
  jq: '.msg | strings | length < 200 and (test("\n.*\\w") | not)'
values:
  line: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | gsub("[\r\n]"; "") | sub("[.\\s]+$"; "")'}
cause: >-
  The task tries to create what is already there: "%{line}". An earlier run or somebody else made it, and the module or role
  does not recognise it as the thing to keep.
fix:
  - do: Give the name and scope exactly as the existing one has them, case included, or skip the task once it exists.
  - do: If they already agree, upgrade the collection or role. If it is left from a broken run, remove it.
causes:
  - when: {pattern: 'storage account named (?P<name>\S+) is already taken'}
    confidence: medium
    cause: >-
      The storage account name `%{name}` is taken. Such names are unique across all of Azure, not only your
      subscription.
    fix:
      - do: Choose another name, of 3 to 24 lower-case letters and digits.
references:
  - https://github.com/nkinder/ansible-keycloak/issues/20
examples:
  - reported: https://github.com/nkinder/ansible-keycloak/issues/20
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Keycloak deployment already exists at /opt/keycloak/keycloak-8.0.1 (force=yes to overwrite)"}
  - reported: https://github.com/ansible/ansible/commit/93e4d4a719eba375e302bb1516114dab2019bb1d
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Exception calling \"Add\" with \"1\" argument(s): \"The specified account name is already a member of the group.\r\n\""}
  - source: community.proxmox 1.5.0, plugins/modules/proxmox_cluster.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error while joining cluster: Node is already part of a cluster!"}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [command] ***
      changed: [localhost]

      TASK [command] ***
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "clone", "-q", "a.git", "site.yml"], "delta": "0:00:00.071565", "end": "2026-12-31 07:06:54.345976", "msg": "non-zero return code", "rc": 128, "start": "2026-12-31 07:06:54.274411", "stderr": "fatal: destination path 'site.yml' already exists and is not an empty directory.", "stderr_lines": ["fatal: destination path 'site.yml' already exists and is not an empty directory."], "stdout": "", "stdout_lines": []}
