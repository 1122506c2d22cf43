schema: 1
id: molecule-not-converged
title: Molecule's idempotence test ran before converge
confidence: high
match:
  text: Instances not converged. Please converge instances first
cause: '`molecule idempotence` compares a second run with the first, and this scenario has had no successful `converge`.'
fix:
  - do: 'Run both, with the same `-s` if you use one. In a `test_sequence`, put `converge` first:'
    run: molecule converge && molecule idempotence
references:
  - https://github.com/ansible/molecule/blob/v25.12.0/src/molecule/command/idempotence.py
examples:
  - recorded: molecule 25.12.0
    log: |
      CRITICAL Instances not converged.  Please converge instances first.
near_misses:
  - source: molecule 3.2.3, src/molecule/command/login.py
    log: |
      CRITICAL Instances not created.  Please create instances first.
