schema: 1
id: poetry-2-removed-option
title: The command was written for Poetry 1
confidence: high
match:
  pattern:
    - 'The option "--(?P<option>no-dev)" does not exist'
    - 'The (?:requested )?command "?export"? does not exist'
  command: poetry
cause: Poetry 2, which %{host} has, %{?option:removed `--no-dev`}%{!option:no longer includes `poetry export`}.
fix:
  - do: Write `--only main` or `--without dev` instead, or upgrade the role.
    if: option
  - do: Add `poetry-plugin-export` to Poetry's own environment, with `poetry self add` or `pipx inject poetry`.
    unless: {value: {option: .}}
references:
  - https://python-poetry.org/blog/announcing-poetry-2.0.0/
examples:
  - source: cleo 2.0.1, cleo/io/inputs/argv_input.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install --no-dev", "msg": "non-zero return code", "rc": 1, "stderr": "The option \"--no-dev\" does not exist"}
  - source: cleo 2.0.1, cleo/exceptions/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry export", "msg": "non-zero return code", "rc": 1, "stderr": "The command \"export\" does not exist."}
near_misses:
  - source: cleo 2.0.1, cleo/io/inputs/argv_input.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "poetry install --no-devs", "msg": "non-zero return code", "rc": 1, "stderr": "The option \"--no-devs\" does not exist"}
