schema: 1
id: wget-exit-code
title: wget failed, and its exit code says why
level: wrapper
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'non-zero return code'
    - '^rc: [1-9]'
  # In a pipeline or list the exit code may be another program's.
  command: '\A\s*(?:sudo )?(?:\S*/)?wget (?:[^|;&\n]|&[^&\s]|\\\n)*\s*\z'
  jq: '.rc | IN(3, 4, 5, 6, 8)'
values:
  meaning:
    of: rc
    table:
      '3': it could not write the file, because the folder is missing, not writable or full
      '4': the network failed, through DNS, a firewall, a missing proxy or a server that is down
      '5': the server's certificate could not be verified
      '6': the user or password was refused
      '8': the server answered with an HTTP error, most often 404 for a file that was moved or removed
cause: >-
  wget exited with %{rc} on %{host}: %{meaning}.
fix:
  - do: >-
      Run the command there without `-q`, which hides the error, and check the URL and the version
      in it.
  - do: >-
      Prefer `ansible.builtin.get_url`, which reports the status and the reason.
references:
  - https://www.gnu.org/software/wget/manual/html_node/Exit-Status.html
  - https://github.com/personium/ansible/issues/110
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["wget", "-q", "http://127.0.0.1:8080/app.tar.gz"], "delta": "0:00:00.019596", "end": "2026-12-25 21:11:19.809504", "msg": "non-zero return code", "rc": 8, "start": "2026-12-25 21:11:19.789908", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
near_misses:
  - like: command-failed-silently
  - like: homebrew-download-failed
