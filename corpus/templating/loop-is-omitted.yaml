schema: 1
id: loop-is-omitted
title: omit is used where a value is needed
confidence: medium
match:
  text: A template was resolved to an Omit scalar
cause: An expression gave `omit` where there is no option to leave out, most likely as the whole of a `loop`.
fix:
  - do: Write `default([])` there in place of `default(omit)`, or `default(false)` in a condition.
causes:
  - when: {value: {source_line: '^(?:\w*when|until): .*\bomit\b'}}
    cause: A condition gave `omit`, which only leaves out a module's option.
    fix:
      - do: Write `default(false)` there in place of `default(omit)`, or `default(true)` if the task should then run.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/errors/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "A template was resolved to an Omit scalar."}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: A template was resolved to an Omit scalar.
      Origin: /home/ci/project/site.yml:177:13

      175     - name: c40
      176       debug:
      177       when: app.x | default(omit)
                      ^ column 13

      Callers must be prepared to handle this value. This is most likely a bug in the code requesting templating.

      fatal: [localhost]: FAILED! => {"msg": "Task failed: A template was resolved to an Omit scalar."}
near_misses:
  - like: template-type-error
