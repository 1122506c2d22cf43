schema: 1
id: password-script-failed
title: The password file was run as a script, and failed
confidence: high
match:
  pattern:
    - 'The password script (?P<file>\S+) returned an error'
    - 'when trying to run the password script (?P<file>\S+) \('
cause: '`%{file}` is executable, so Ansible ran it to get the become or connection password, and it failed.'
fix:
  - do: 'If it holds the plain password, clear the bit; on a Windows drive or shared folder, move it off first:'
    run: 'chmod 600 %{file}'
    unless: {value: {file: '\.(?:sh|py)$'}}
  - do: If it is a script, run it by hand and mend its error.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/cli/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! The password script /home/ci/project/pw returned an error (rc=3): b''
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Problem occured when trying to run the password script /home/ci/project/pw ([Errno 8] Exec format error: b'/home/ci/project/pw'). If this is not a script, remove the executable bit from the file.
near_misses:
  - like: vault-password-script-failed
