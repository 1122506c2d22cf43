schema: 1
id: awk-program-invalid
title: awk could not parse its program
confidence: medium
modules: [ansible.builtin.shell, ansible.builtin.command]
match:
  pattern: '\b[gm]?awk: (?:cmd\. )?line[: ]\d+: .{0,100}(?P<reason>syntax error|missing \}|unterminated string|unexpected newline)'
cause: >-
  awk could not parse its program (%{reason}). Most often it lost its single quotes on the way, so it was split at a space or the
  shell replaced `$1` and its like.
fix:
  - do: 'Put the program in single quotes, in a YAML block that needs no escapes, and pass values with `-v`:'
    yaml: |
      ansible.builtin.shell: |
        COMMAND | awk -v name={{ value | quote }} '$1 == name {print $2}'
references:
  - https://www.gnu.org/software/gawk/manual/html_node/Quoting.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "echo a | awk \"{print $1}\" | awk {print $2}", "msg": "non-zero return code", "rc": 2, "stderr": "awk: line 2: missing } near end of file", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "df | awk \"{print $5 $}\"", "msg": "non-zero return code", "rc": 2, "stderr": "awk: line 1: syntax error at or near }", "stdout": ""}
near_misses:
  - recorded: mawk 1.3.4
    log: |
      awk: line 2: function f never defined
