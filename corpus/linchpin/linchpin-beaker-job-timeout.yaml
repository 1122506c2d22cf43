schema: 1
id: linchpin-beaker-job-timeout
title: Beaker did not provide the systems before linchpin stopped waiting
confidence: medium
retryable: true
match:
  pattern: '(?P<count>\d+) system\(s\) never completed in (?P<attempts>\d+) polling attempts'
cause: >-
  After %{attempts} polls, %{count} Beaker system(s) were still not ready, so linchpin cancelled the
  jobs. Either no free system fits the `hostrequires`, or the installation is slow or stuck.
fix:
  - do: Open the cancelled jobs in Beaker. If they stayed Queued, loosen `hostrequires`.
  - do: 'If they were installing, wait longer, in the first resource definition:'
    yaml: |
      max_attempts: 120
      attempt_wait_time: 60
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/provision/roles/beaker/library/bkr_info.py
examples:
  - source: linchpin 2.0.4.1, linchpin/provision/roles/beaker/library/bkr_info.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "('1 system(s) never completed in 60 polling attempts, jobs have been cancelled: 1234', []): For more details please check jobs on beaker"}
near_misses:
  - like: linchpin-libvirt-no-address
