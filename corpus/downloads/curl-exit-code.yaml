schema: 1
id: curl-exit-code
title: curl failed, and its exit code says why
level: wrapper
confidence: medium
modules: [command, shell]
match:
  pattern:
    - 'non-zero return code'
    - '^rc: [1-9]'
  # In a pipeline or list the exit code may be another program's.
  command: '\A\s*(?:sudo )?(?:\S*/)?curl (?:[^|;&\n]|&[^&\s]|\\\n)*\s*\z'
  jq: '.rc | IN(3, 5, 6, 7, 18, 22, 23, 26, 28, 35, 47, 52, 56, 58, 60, 77)'
values:
  meaning:
    of: rc
    table:
      '3': the URL is malformed, often through an empty variable, a space, or brackets without `-g`
      '5': the proxy's name does not resolve
      '6': the host name does not resolve
      '7': it could not connect, so the service is down, still starting or behind a firewall
      '18': the transfer ended early
      '22': the server answered with an HTTP error, such as 404 for a version that is gone, 401 or 503
      '23': it could not write the output, because the folder is missing, not writable or full
      '26': it could not read a local file to send
      '28': the request timed out
      '35': the TLS handshake failed
      '47': the redirects form a loop
      '52': the server closed the connection without answering, as one that is still starting does
      '56': receiving failed, usually because the connection was reset or a proxy refused it
      '58': the client certificate could not be used
      '60': the server's certificate is not trusted, has expired or is for another name
      '77': the CA bundle is missing or unreadable
cause: >-
  curl exited with %{rc} on %{host}: %{meaning}.
fix:
  - do: >-
      Run the command there with `-v`, and correct the address, the service or the network. In the
      task, write `-sS` instead of `-s`, which hides the error.
  - do: >-
      If the play has just started the service, retry with `until` and `retries`.
  - do: >-
      Prefer `ansible.builtin.uri` or `get_url`, which report the status and the reason.
causes:
  - when: {jq: '.rc == 7 and (.attempts // 0) > 3'}
    confidence: medium
    cause: >-
      curl could not connect%{?command_url: to `%{command_url}`} through all the retries. Most likely the service exits as it starts,
      and only its own log says why.
    fix:
      - do: Read its log (`journalctl -u`, `docker logs`), mend what stops it, and start it.
      - do: 'If it runs, match the URL to the address and port that it listens on:'
        run: sudo ss -tlnp
references:
  - https://curl.se/docs/manpage.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["curl", "-sf", "http://127.0.0.1:8080/app.tar.gz"], "delta": "0:00:00.038434", "end": "2026-12-25 21:11:18.656537", "msg": "non-zero return code", "rc": 22, "start": "2026-12-25 21:11:18.618103", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "curl -s https://localhost:8443/", "delta": "0:00:00.121308", "end": "2026-12-25 21:11:19.296272", "msg": "non-zero return code", "rc": 60, "start": "2026-12-25 21:11:19.174964", "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["curl", "-sS", "-o", "/srv/none/app", "http://127.0.0.1:8080/"], "delta": "0:00:00.034806", "end": "2026-12-25 21:11:21.468707", "msg": "non-zero return code", "rc": 23, "start": "2026-12-25 21:11:21.433901", "stderr": "curl: (23) Failure writing output to destination", "stderr_lines": ["curl: (23) Failure writing output to destination"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 4, "changed": true, "cmd": ["curl", "-s", "http://127.0.0.1:18474/"], "msg": "non-zero return code", "rc": 7, "stderr": "", "stdout": ""}
near_misses:
  - like: command-failed-silently
  - like: git-failed
