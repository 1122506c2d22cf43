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
near_misses:
  - like: module-crashed-on-missing-value
