schema: 1
id: loop-is-omitted
title: omit is used where a value is needed
confidence: medium
match:
  text: A template was resolved to an Omit scalar
cause: An expression gave `omit` where there is no option to leave out, most likely as the whole of a `loop`.
fix:
  - do: Write `default([])` there in place of `default(omit)`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/errors/__init__.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "A template was resolved to an Omit scalar."}
near_misses:
  - like: template-type-error
