schema: 1
id: reboot-demanded-by-playbook
title: The playbook stops because the host must be rebooted
level: family
confidence: medium
match:
  pattern: '(?:^|[.:!] |\b(?:a|but|and|system|host) )reboot is (?:required|needed|necessary)\b|\brequires a reboot\b'
also:
  # The result of a `fail` or `assert` holds nothing but its message.
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  A change on %{host}, such as a new kernel or SELinux mode, takes effect only after a reboot, and the playbook does not
  reboot it by itself.
fix:
  - do: Reboot the host when it can be spared, and run the playbook again.
  - do: To let the role do it, set its reboot variable, which the message or its defaults/main.yml names.
references:
  - https://github.com/linux-system-roles/selinux
examples:
  - source: linux-system-roles/selinux f455ce8, tasks/main.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Reboot is required to apply changes. Re-execute the role after boot."}
  - reported: https://github.com/stackhpc/stackhpc-kayobe-config/commit/baa7ea553a2b809f296f753e6d3c3a38035269a5
    log: |
      TASK [selinux : Ensure desired SELinux state] **********************************************************************************************************************[36/1977]
      Wednesday 29 November 2023  12:45:39 +0100 (0:00:00.850)       0:01:15.944 ****                                                                                              
      [WARNING]: Reboot is required to set SELinux state to 'permissive'
      changed: [monitor1]                                                                   

      TASK [selinux : Abort SELinux configuration because reboot is disabled] *****************************************************************************************************
      Wednesday 29 November 2023  12:45:41 +0100 (0:00:01.457)       0:01:17.401 **** 
      fatal: [monitor1]: FAILED! => changed=false               
        msg: |-                                                                             
          SELinux state change requires a reboot, but selinux_do_reboot is false. Please run again with selinux_do_reboot set to true to reboot.
near_misses:
  - like: reboot-timed-out
