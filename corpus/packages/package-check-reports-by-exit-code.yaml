schema: 1
id: package-check-reports-by-exit-code
title: A check for updates or a due reboot answered with its exit code
confidence: high
modules: [command, shell]
match:
  command: '\A\s*(?:sudo )?(?:\S*/)?(?:(?:yum|dnf) (?:-\S+ )*(?P<check>check-up(?:date|grade))|(?:dnf )?(?P<check>needs-restarting))[^;&|\n]*\s*\z'
  text: non-zero return code
  jq: '.rc == 100 or (.rc == 1 and (.stdout // "" | test("Reboot is required")))'
cause: >-
  Nothing went wrong on %{host}: `%{check}` exits with %{rc} to say that %{?reboot:a reboot is due}%{!reboot:updates are available}, and Ansible counts
  every exit code but 0 as a failure.
values:
  reboot: {in: check, pattern: (restarting)}
fix:
  - do: 'Accept that code, and test `check.rc == %{rc}` in later tasks:'
    yaml: |
      register: check
      failed_when: check.rc not in [0, %{rc}]
      changed_when: false
references:
  - https://dnf.readthedocs.io/en/latest/command_ref.html#check-update-command
examples:
  - source: dnf at 5ad76abc9, dnf/cli/commands/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["dnf", "check-update"], "rc": 100, "stdout": "kernel.x86_64 5.14.0-427.el9 baseos"}
  - source: dnf-plugins-core at 3677200, plugins/needs_restarting.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": ["needs-restarting", "-r"], "rc": 1, "stdout": "Reboot is required to fully utilize these updates."}
near_misses:
  - source: librepo 1.20.0, librepo/downloader.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "non-zero return code", "cmd": "dnf check-update", "rc": 1, "stderr": "Status code: 404 for https://rpm.example.com/el9/repodata/repomd.xml (IP: 192.0.2.7)"}
