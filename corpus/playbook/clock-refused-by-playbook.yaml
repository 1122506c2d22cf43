schema: 1
id: clock-refused-by-playbook
title: The playbook finds the host's clock unsynchronised
level: family
confidence: medium
match:
  pattern:
    - '\b(?:clock|time) (?:as |is )?(?:un|not )synchroni[sz]ed'
    - '\bNTP (?:daemon|service) is not running|\bNo (?:host )?NTP (?:daemon|service) is running'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  The playbook checks that the clock of %{host} follows a time server, and it does not. No NTP daemon runs, it has only
  just started, or it cannot reach its servers on UDP port 123.
fix:
  - do: >-
      Install and start chrony with a server that the host can reach, and run again once this says that the clock is
      synchronized:
    run: 'timedatectl status; chronyc sources'
references:
  - https://opendev.org/openstack/kolla-ansible
examples:
  - source: kolla-ansible 1a681814e, ansible/roles/prechecks/tasks/timesync_checks.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "timedatectl sees the system clock as unsynchronized. Please wait for synchronization."}
  - source: kolla-ansible 1a681814e, ansible/roles/prechecks/tasks/timesync_checks.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "No host NTP daemon is running. Please install and configure a host NTP daemon."}
near_misses:
  - like: ntp-server-unreachable
