schema: 1
id: erlang-version-mismatch
title: The program was built for another Erlang
confidence: medium
match:
  pattern:
    - 'please re-compile this module with an Erlang/OTP (?P<otp>\d+) compiler'
    - 'This BEAM file was compiled for a later version of the run-?time system'
cause: >-
  The Erlang on %{host}%{?otp: (OTP %{otp})} is not one that this program was built for. Each RabbitMQ release
  supports only a few, and the two packages came from different sources or one is pinned.
fix:
  - do: >-
      Install an Erlang that the program's release supports, from the same vendor's repository, and pin both.
references:
  - https://www.rabbitmq.com/docs/which-erlang
examples:
  - source: Erlang/OTP 25.2.3, beam.smp
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl status", "rc": 1, "stderr": "please re-compile this module with an Erlang/OTP 25 compiler", "msg": "non-zero return code"}
  - source: Erlang/OTP 25.2.3, beam.smp
    log: |
      fatal: [host1]: FAILED! => {"cmd": "rabbitmqctl status", "rc": 1, "stderr": "This BEAM file was compiled for a later version of the runtime system than the current (Erlang/OTP 25).", "msg": "non-zero return code"}
near_misses:
  - like: rabbitmq-node-unreachable
