schema: 1
id: installer-rejects-platform
title: An install script does not support this OS or CPU
level: family
confidence: medium
modules: [command, shell, script]
match:
  pattern:
    - '\bunsupported (?:linux )?(?:distribution|distro|operating system|OS|architecture|arch|platform)\b'
  jq: '(.rc // 0) != 0'
unless:
  # The tool only warned, or npm skipped an optional package.
  - pattern: '(?:warn|notsup).{0,100}(?:unsupported|not supported)'
  # The script could not download what it needs to decide.
  - pattern: 'resolve host|Connection (?:refused|timed out)'
values:
  line: {pattern: '^(.{0,80}(?:unsupported|is not (?:\w+ )?supported).{0,80})'}
cause: >-
  The script checked the operating system or CPU of %{host} and does not support it%{?line:
  (`%{line}`)}. Derived distributions, new releases and ARM machines are often missing from such
  lists.
fix:
  - do: 'Compare the host with the product''s supported platforms:'
    run: cat /etc/os-release; uname -m
  - do: >-
      Use a newer version of the script or role, or install the distribution's own package before
      this task. Otherwise use a supported OS.
references:
  - https://github.com/geerlingguy/internet-pi/issues/656
examples:
  - reported: https://github.com/geerlingguy/internet-pi/issues/656
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["/tmp/get-docker.sh"], "delta": "0:00:00.028707", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "# Executing docker install script, commit: 8b33a64d28ec86a1121623f1d349801b48f2837b\n\nERROR: Unsupported distribution 'arch'"}
near_misses:
  - like: platform-refused-by-role
