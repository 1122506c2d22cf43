schema: 1
id: module-cannot-parse-output
title: A module crashed on text in a form that it does not know
confidence: medium
match:
  pattern: '''NoneType'' object has no attribute ''(?:groups?|groupdict)'''
also:
  - text: [MODULE FAILURE, Module failed, AnsiballZ, ansible_module_, ansible-tmp-]
cause: >-
  The module searched some text for a pattern, found none, and crashed, which is a bug in the module.
  Usually a program or device answered in another language or in a newer version's format; less often
  a parameter has a form that the module did not foresee.
fix:
  - do: Upgrade Ansible or the module's collection.
  - do: 'If %{host} is not set to English, give the task a plain locale:'
    yaml: |
      environment:
        LC_ALL: C
        LANGUAGE: C
  - do: Run with `-vvv`, and compare the pattern near the traceback's last line with the text that it reads.
references:
  - https://github.com/ansible-collections/community.general/pull/11774
examples:
  - reported: https://github.com/criecm/ansible-iocage/issues/7
    log: |
      Traceback (most recent call last):
        File "ansible_module_iocage.py", line 494, in main
          release = re.match('(\d+\.\d+\-RELEASE).*',out.strip()).group(1)
      AttributeError: 'NoneType' object has no attribute 'group'
  - recorded: ansible-core 2.14.18
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: AttributeError: 'NoneType' object has no attribute 'group'
      fatal: [web1]: FAILED! => {"changed": false, "module_stderr": "Traceback (most recent call last):\n  File \"/root/.ansible/tmp/ansible-tmp-1798704537.0412443-16712-67932985139782/AnsiballZ_tool_version.py\", line 107, in <module>\n  File \"/tmp/ansible_tool_version_payload_gq2mk05h/ansible_tool_version_payload.zip/ansible/modules/tool_version.py\", line 5, in <module>\nAttributeError: 'NoneType' object has no attribute 'group'", "module_stdout": "", "msg": "MODULE FAILURE\nSee stdout/stderr for the exact error", "rc": 1}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Module failed: 'NoneType' object has no attribute 'group'"}
near_misses:
  - reported: https://github.com/Linuxfabrik/monitoring-plugins/issues/105
    log: |
      File "/usr/lib64/nagios/plugins/lib/disk.py", line 107, in grep_file
          match = re.search(pattern, data).group(1)
      AttributeError: 'NoneType' object has no attribute 'group'
