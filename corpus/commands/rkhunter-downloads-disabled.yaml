schema: 1
id: rkhunter-downloads-disabled
title: Debian's rkhunter is set not to download
confidence: high
match:
  pattern: 'Invalid WEB_CMD configuration option: Relative pathname: "/bin/false"'
cause: Debian's rkhunter.conf has `WEB_CMD="/bin/false"` to switch downloads off, so `--update` and `--versioncheck` fail.
fix:
  - do: Skip that task on Debian and Ubuntu, where the package brings the data files.
  - do: To download them anyway, set `WEB_CMD=""`, `UPDATE_MIRRORS=1` and `MIRRORS_MODE=0` in /etc/rkhunter.conf.
references:
  - https://manpages.debian.org/bookworm/rkhunter/rkhunter.8.en.html
examples:
  - source: rkhunter 1.4.6, bin/rkhunter
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rkhunter --update", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Invalid WEB_CMD configuration option: Relative pathname: \"/bin/false\""}
near_misses:
  - source: rkhunter 1.4.6, bin/rkhunter
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rkhunter --check", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Invalid SCRIPTWHITELIST configuration option: Relative pathname: lwp-request"}
