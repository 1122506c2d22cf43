schema: 1
id: acme-sh-renewal-not-due
title: acme.sh skipped a certificate that is still valid
confidence: high
match:
  pattern: 'Skip(?:ping)?[.,] Next renewal time is'
  jq: '.rc == 2'
cause: The certificate exists on %{host} and is not due for renewal. acme.sh says so with exit code 2, which Ansible counts as a failure.
fix:
  - do: 'Accept that code. `--force` would issue a certificate on every run, and soon meet the rate limit.'
    yaml: |
      register: result
      changed_when: result.rc == 0
      failed_when: result.rc not in [0, 2]
references:
  - https://github.com/acmesh-official/acme.sh
examples:
  - source: acme.sh d60c75b4, acme.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "acme.sh --issue -d www.example.com -w /srv/www", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": "Domains not changed.\nSkipping. Next renewal time is: 2026-03-01T10:00:00Z\nAdd '--force' to force renewal."}
near_misses:
  - source: acme.sh d60c75b4, acme.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "acme.sh --renew -d www.example.com; test -f /srv/site.crt", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Skipping. Next renewal time is: 2026-03-01T10:00:00Z"}
