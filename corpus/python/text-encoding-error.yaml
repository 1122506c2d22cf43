schema: 1
id: text-encoding-error
title: Python met text in an encoding that it did not expect
level: family
match:
  pattern: '''(?P<codec>ascii|utf-?8|latin-1|charmap)'' codec can''t (?:de|en)code'
values:
  ascii: {pattern: '^(ascii|latin-1)$', in: codec}
cause: >-
  %{?ascii:A character outside ASCII (an accent or curly quote in a path, variable, file or output)
  reached code that runs on Python 2 or without a UTF-8 locale.}%{!ascii:A file or output is not
  valid UTF-8: it is binary, or was saved in another encoding.}
fix:
  - do: >-
      Use Python 3 and a UTF-8 locale on the controller (`export LC_ALL=C.UTF-8`) and for the task:
    yaml: |
      environment: {LC_ALL: C.UTF-8}
    if: ascii
  - do: "Find the bytes, then retype them or convert the file with `iconv -t UTF-8`:"
    run: LC_ALL=C grep -rnP '[^\x00-\x7F]' FILE
  - do: Send binary files with `copy`, never with `template` or a `file` lookup.
causes:
  - when: {text: Refusing to deserialize an invalid UTF8 string}
    title: A module's result holds bytes that are not UTF-8
    cause: The task's output on %{host} holds bytes that are not UTF-8, and this ansible-core refuses such a result. The command prints binary data or text in another encoding.
    fix:
      - do: Send that output to a file, or through `base64` or `iconv -c -t UTF-8`.
      - do: Or set `module_strict_utf8_response = false` under `[defaults]` in ansible.cfg.
  - when: {text: Failure talking to yum}
    confidence: medium
    title: yum's real error is hidden by its translation
    cause: yum failed on %{host} with a translated message, and the module crashed on its accents. The real error is hidden; most often a repository cannot be reached.
    fix:
      - do: 'See it on the host, and mend what it names:'
        run: sudo LC_ALL=C yum makecache
references:
  - https://github.com/ansible/ansible/issues/16269
  - https://github.com/ansible/ansible/issues/57843
examples:
  - reported: https://github.com/ansible/ansible/issues/13899
    log: |
      Unexpected Exception: 'ascii' codec can't decode byte 0xc3 in position 278: ordinal not in range(128)
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'utf-8' codec can't decode byte 0xe9 in position 0: unexpected end of data"}
  - reported: https://github.com/iiab/iiab/issues/4383
    log: |
      [ERROR]: Task failed: Refusing to deserialize an invalid UTF8 string value: 'utf-8' codec can't encode character '\udcff' in position 3: surrogates not allowed
  - source: ansible-core 2.14.18, modules/yum.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failure talking to yum: 'ascii' codec can't encode characters in position 173-177: ordinal not in range(128)"}
near_misses:
  - like: python-syntax-error
