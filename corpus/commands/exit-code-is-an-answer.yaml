schema: 1
id: exit-code-is-an-answer
title: The program worked, and gave its result as an exit code
level: family
confidence: medium
match:
  text: non-zero return code
  command:
    - '\A(?:sudo )?(?:\S*/)?(?P<tool>oscap|aide|clamscan|debsums|fwupdmgr|checkupdates|e2fsck|expr)\b[^|;&\n]*\s*\z'
    - '\b(?P<tool>git diff|kubectl diff|cloud-init status|npm outdated|npm audit|brew doctor|puppetserver ca sign|rpm -V|jq -e)[^|;&\n]*\s*\z'
    - '\b(?P<tool>puppet) (?:agent|apply) [^|;&\n]*(?:-t\b|--test|--detailed-exitcodes)[^|;&\n]*\s*\z'
    - ' (?P<tool>-detailed-exitcode|-checkend)\b[^|;&\n]*\s*\z'
also:
  # Where a code is also that of an error, only one with nothing on stderr counts.
  - jq: >-
      .rc as $rc | ($tool | ascii_downcase) as $name
      | ({oscap: [2], aide: [range(1; 8)], clamscan: [1], debsums: [2], fwupdmgr: [2], checkupdates: [2], e2fsck: [1],
      puppet: [2], "cloud-init status": [2], "brew doctor": [1], "puppetserver ca sign": [24], "-detailed-exitcode": [2]}[$name]
      // if (.stderr // "") == "" then [1] else [] end) | any(. == $rc)
values:
  meaning:
    of: tool
    table:
      oscap: the scan ran, and the host fails at least one rule
      aide: files were added, removed or changed since its database was made
      clamscan: it found an infected file
      debsums: files differ from those in their packages
      fwupdmgr: there was nothing to do
      checkupdates: there are no updates
      e2fsck: it found errors and corrected them
      expr: the result is 0 or empty
      git diff: there are differences
      kubectl diff: the cluster differs from the manifests
      cloud-init status: cloud-init finished, with warnings
      npm outdated: newer versions of some packages exist
      npm audit: some packages have known vulnerabilities
      brew doctor: it has warnings
      puppetserver ca sign: no request is waiting to be signed
      rpm -V: files differ from those in their packages
      jq -e: the filter gave `false` or `null`
      puppet: the run succeeded and changed something
      -detailed-exitcode: the plan succeeded and has changes
      -checkend: the certificate expires within that time
cause: >-
  The program did its work on %{host}. With `%{tool}`, exit code %{rc} means that %{meaning|it has a result to report}. Ansible
  counts every code but 0 as a failure.
fix:
  - do: 'Accept that code, and test `result.rc` where the answer matters:'
    yaml: |
      register: result
      failed_when: result.rc not in [0, %{rc}]
  - do: If the task is there to insist on 0, deal with what its output lists.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "git diff --exit-code", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "diff --git a/notes b/notes\nindex 45b983b..6178079 100644\n--- a/notes\n+++ b/notes\n@@ -1 +1 @@\n-hi\n+b"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "expr 1 - 1", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "openssl x509 -in site.crt -checkend 604800 -noout", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Certificate will expire"}
  - source: puppet 7.23.0, lib/puppet/application/agent.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "puppet agent --test", "msg": "non-zero return code", "rc": 2, "stderr": "", "stdout": ""}
near_misses:
  - like: grep-found-nothing
