schema: 1
id: module-got-non-json-answer
title: A module expected JSON and got something else
level: family
match:
  pattern:
    - 'JSONDecodeError: (?:Expecting value|Extra data)'
    - 'Module failed: Expecting value: line 1 column 1'
    - 'ValueError: No JSON object could be decoded'
    - 'ConnectionError: Invalid JSON response: '
    - '\A(?:Expecting value: line 1 column 1 \(char 0\)|No JSON object could be decoded)\s*\z'
    - 'raise ValueError\("No JSON object could be decoded"\)'
    - 'JSONDecodeError: (?:Expecting property name enclosed in double quotes|Unterminated string)'
unless:
  # In a template this is from_json, given something that is not JSON.
  - text: [from_json, templating, filter plugin]
cause: >-
  The code parsed an answer as JSON, but it was empty or plain text. Most often the URL, port or credential is wrong,
  and an error or login page came back; otherwise a tool has changed its output.
fix:
  - do: "Make the same request or run the same tool by hand on %{host}, and read what comes back:"
    run: curl -i URL
  - do: >-
      Correct the address or credentials. If the output is simply of a newer format, upgrade the
      collection.
causes:
  - when: {pattern: 'Invalid JSON response: (?s:.{0,400})(?:not found|\b404\b)'}
    confidence: medium
    cause: The module asked for the API and got a "not found" page, so the server has its API under another URL path.
    fix:
      - do: Set the connection's path and port to the API's. For Zabbix that is `ansible_zabbix_url_path`, which defaults to `zabbix`.
  - when: {text: 'JSONDecodeError: Extra data'}
    confidence: medium
    cause: The text starts with valid JSON and then goes on. Most often a warning or terminal escape codes follow a script's output, or it holds one JSON object on each line.
    fix:
      - do: 'Parse only the JSON, as in `stdout_lines[0] | from_json`, or stop the extra output; `TERM=dumb` silences the escape codes that new systemd and sudo add.'
  - when: {text: Expecting property name enclosed in double quotes}
    confidence: medium
    cause: The text looks like JSON but has single quotes or a trailing comma. Most often a dictionary was turned into text the way Python prints it.
    fix:
      - do: Pass the value through `to_json`, or correct the file that holds it.
  - when: {text: 'JSONDecodeError: Unterminated string'}
    confidence: medium
    cause: The JSON ends in the middle of a string, so the file or answer was cut short.
    fix:
      - do: Write or fetch it again; for a cache file, delete it. Check for a full disk, and for two runs that write it at once.
  - when: {text: Unexpected failure during, jq: '.module_stderr == null'}
    confidence: medium
    cause: Code on the controller parsed text as JSON, and it was empty or plain text. Most often `from_json` in `until` or `changed_when` met the output of a command that had failed; otherwise a plugin got an error page.
    fix:
      - do: 'Test the command first, as in `until: result.rc == 0 and (result.stdout | from_json)...`.'
      - do: If the task has no such filter, correct the address and credentials that its plugin uses.
references:
  - https://github.com/ansible/galaxy/issues/1947
examples:
  - reported: https://github.com/ansible-collections/community.zabbix/issues/854
    log: |
      ansible.module_utils.connection.ConnectionError: Invalid JSON response: File not found.
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: Expecting value: line 1 column 1 (char 0)"}
  - recorded: Python 2.7.18
    log: |
      ValueError: No JSON object could be decoded
  - recorded: Python 3.11.7
    log: |
      json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  - source: Python 3.11, json/decoder.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Expecting value: line 1 column 1 (char 0)"}
  - reported: https://github.com/openfoodfoundation/ofn-install/pull/843
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"<stdin>\", line 102, in <module>\n    raise ValueError(\"No JSON object could be decoded\")"}
  - source: Python 3.11.7, json/decoder.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\njson.decoder.JSONDecodeError: Extra data: line 2 column 1 (char 8)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, json/decoder.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\njson.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, json/decoder.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\njson.decoder.JSONDecodeError: Unterminated string starting at: line 1 column 6 (char 5)\n", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - source: Python 3.11.7, json/decoder.py
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure during module execution: Expecting value: line 1 column 1 (char 0)", "stdout": ""}
near_misses:
  - like: module-crashed-on-missing-value
