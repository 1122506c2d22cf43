schema: 1
id: mssql-server-unreachable
title: No SQL Server instance answers at that address
confidence: medium
retryable: true
modules: [mssql_db, mssql_script]
match:
  pattern:
    - 'Could not open a connection to SQL Server'
    - 'error (?:has )?occurred while establishing a connection to SQL Server'
    - 'SQL Server ?[:\]] ?Login timeout expired'
    - 'Adaptive Server is unavailable or does not exist'
cause: >-
  The client found no SQL Server to talk to, most often because the instance is not running or failed to
  install. If it runs, it is a named instance such as SQLEXPRESS and the task asked for the default one, or
  TCP/IP is disabled or blocked.
fix:
  - do: >-
      See whether it runs: `Get-Service MSSQL*` on Windows, `systemctl status mssql-server` on
      Linux. If it is absent, run the installation again and read its log.
  - do: Name the instance or port, as in `-S .\SQLEXPRESS` or `-S host,1433`.
  - do: >-
      Enable TCP/IP for the instance, restart it, and open TCP 1433 (and UDP 1434 for named
      instances).
references:
  - https://github.com/Orange-Cyberdefense/GOAD/issues/195
  - https://github.com/microsoft/msphpsql/issues/1023
examples:
  - reported: https://github.com/Orange-Cyberdefense/GOAD/issues/195
    log: |
      Sqlcmd: Error: Microsoft ODBC Driver 17 for SQL Server : Named Pipes Provider: Could not open a connection to SQL Server [2]. .
      Sqlcmd: Error: Microsoft ODBC Driver 17 for SQL Server : Login timeout expired.
  - source: .NET reference source at ec9fa9ae, System.Data/system.data.txt
    log: |
      fatal: [host1]: FAILED! => {"msg": "A network-related or instance-specific error occurred while establishing a connection to SQL Server. The server was not found or was not accessible."}
  - source: FreeTDS 1.3.17, the messages in libsybdb
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to connect: Adaptive Server is unavailable or does not exist"}
near_misses:
  - like: mssql-login-failed
