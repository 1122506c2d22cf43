schema: 1
id: result-field-not-returned
title: An earlier task did not return a field that is read
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>changed|failed|msg|instances|invocation|status_code|backup_file|ssh_public_key|match_groups|(?:public|private)_ip(?:_address)?|SecretString|(?-i:IPAddress))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>reboot_required|restart_needed|found_update_count|image_id|instance_ids|tagged_instances|allocation_id|snapshot_id|volume_id|gateway_id|stack_outputs|s3_keys|droplet|hcloud_server|virtual_machines|hw_name|proxmox_vms|list_vms|get_xml|query_result|rowcount|swarm_facts|JoinTokens|challenge_data|not_after|valid_at|user_input|cookies_string|set_cookie|finished|results_file|ActiveState|SubState|LoadState|UnitFileState)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_stat>isdir|isreg|islnk|lnk_source|lnk_target|pw_name|gr_name|mtime|ctime|mimetype|checksum|inode|nlink|isblk|issock|isuid|isgid|[rwx](?:usr|grp|oth)))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_file>path|dest))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_lineinfile>found))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # In a loop over a dictionary or over results, the key is read at the wrong depth.
  - value: {item: '^\{u?''key'': |''ansible_loop_var'': |skipped\W+true'}
  # The expression shows that it reads something else.
  - jq: '"\($source_line) \(.msg)" | test("\\b(item|groups|ansible_facts)(\\.|\\[\\W{1,2})" + $key + "\\b")'
  # A template mostly reads settings.
  - {text: 'AnsibleUndefinedVariable:', value: {key: '^(?:path|dest|\w+_id)$'}}
  # An entry of a list.
  - {pattern: '\bitem\.', value: {of_file: .}}
values:
  returned_by:
    of: key
    table: {reboot_required: '`win_updates`, `win_feature` or another Windows module', restart_needed: '`win_feature`', found_update_count: '`win_updates`',
      image_id: '`ec2_ami`', instance_ids: '`ec2_instance`', tagged_instances: the removed `ec2` module, allocation_id: '`ec2_eip`', snapshot_id: '`ec2_snapshot`',
      volume_id: '`ec2_vol`', gateway_id: '`ec2_vpc_igw`', stack_outputs: '`cloudformation`', s3_keys: '`s3_object`', droplet: '`digital_ocean_droplet`',
      hcloud_server: "Hetzner's `server`", virtual_machines: '`vmware_vm_info`', hw_name: '`vmware_guest`', proxmox_vms: '`proxmox_vm_info`', list_vms: '`virt`', get_xml: '`virt`',
      query_result: a database's query module, rowcount: a database's query module, swarm_facts: '`docker_swarm`', JoinTokens: '`docker_swarm` on a manager',
      challenge_data: '`acme_certificate`', not_after: '`x509_certificate_info`', valid_at: '`x509_certificate_info`',
      user_input: '`pause` with a `prompt`', cookies_string: '`uri`', set_cookie: '`uri`', finished: an `async` task, results_file: an `async` task,
      ActiveState: '`systemd`', SubState: '`systemd`', LoadState: '`systemd`', UnitFileState: '`systemd`'}
cause: >-
  `%{key}` is most likely read from an earlier task's result, which does not have it this time. The task returned before there was such a
  value or found nothing, or it was skipped.
fix:
  - do: >-
      Print that result with `debug`, and make the task run and wait for the value. If the field may be absent, test `is defined` first, or add
      `| default(...)`.
  - do: If the result has it under another name, or under `.results` after a loop, use that, or upgrade the role.
  - do: If the dictionary is one of your own, add the key to it.
causes:
  - when: {value: {of_stat: .}}
    title: The path that stat looked at does not exist
    confidence: medium
    cause: '`%{key}` is most likely read from a `stat` result, which has it only if the path exists on the host.'
    fix:
      - do: Test `result.stat.exists` first. If the path should be there, mend the earlier task that creates it, or correct it.
      - do: The `lnk_` fields exist only for a symbolic link, and `checksum` only for a readable file.
        when: {value: {key: '^lnk_|^checksum$'}}
      - do: If the dictionary is one of your own, add the key to it.
  - when:
      ignored: '^(?P<failed_task>.+?) => (?P<failed_with>.{0,200}[^.\s])'
      jq: '$role == "" or ($failed_task | startswith($role + " : "))'
    # Those leave a whole result, or none that is read.
    unless: {value: {failed_with: '^(?:non-zero return code|The command exited with a non-zero|One or more items failed|Assertion failed|Failed as requested)|conditional|is undefined|has no attribute'}}
    confidence: medium
    title: An ignored failure left a result without the usual fields
    cause: >-
      "%{failed_task}" failed earlier on this host, and that was ignored: %{failed_with}. Most likely that is why its result has no `%{key}`.
    fix:
      - do: Mend that earlier failure; without its `ignore_errors`, the run stops there.
      - do: If it is expected, run this task only when the result `is succeeded`.
  - when: {value: {returned_by: .}}
    confidence: medium
    title: An earlier task did not return this field
    cause: >-
      `%{key}` is most likely read from the registered result of %{returned_by}. That task was skipped, failed or had nothing to
      report, or it looped, which puts the field under `.results`.
    fix:
      - do: Print that result with `debug`. After a loop, read `%{key}` from each entry of `.results`; otherwise make that task run, or test `is defined` first.
      - do: If the dictionary is one of your own, add the key to it.
  - when: {value: {of_file: .}}
    title: The task that makes a file was skipped
    confidence: medium
    cause: >-
      `%{key}` is most likely read from the result of an earlier task that downloads a file or makes a temporary one. That task was
      skipped, most often by `--check`, so its result has no `%{key}`.
    fix:
      - do: 'Run without `--check`, or give that task `check_mode: false`, or skip this one too with `when: result is not skipped`.'
      - do: Otherwise see whether its own condition or `--tags` skipped it. After a loop the values are under `.results`.
      - do: If the dictionary is one of your own, add the key to it.
  - when: {value: {of_lineinfile: .}}
    title: The file that lineinfile searched does not exist
    confidence: medium
    cause: >-
      `found` is most likely read from the result of `lineinfile` with `state: absent`. That leaves it out when the file does not exist on
      the host, as does a skipped task.
    fix:
      - do: Correct that task's `path` for this distribution. If the file may be absent, write `result.found | default(0)`.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'result.path == \"x\"' failed. The error was: error while evaluating conditional (result.path == \"x\"): 'dict object' has no attribute 'path'. 'dict object' has no attribute 'path'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'conf.stat.isdir' failed. The error was: error while evaluating conditional (conf.stat.isdir): 'dict object' has no attribute 'isdir'. 'dict object' has no attribute 'isdir'"}
  - reported: https://github.com/tiny-pilot/ansible-role-tinypilot/issues/164
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'checksum'"}
  - reported: https://github.com/ComplianceAsCode/content/issues/11817
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result_pam_faillock_is_enabled.found == 0' failed. The error was: error while evaluating conditional (result_pam_faillock_is_enabled.found == 0): 'dict object' has no attribute 'found'"}
  - reported: https://github.com/adenot/blog-ansible-provision-ec2/issues/4
    log: |
      fatal: [web1]: FAILED! => {"msg": "'dict object' has no attribute 'instances'"}
  - reported: https://github.com/adoptium/infrastructure/issues/1469
    log: |
      TASK [Windows_Updates : Download and Install Windows Updates] ******************
      fatal: [192.0.2.24]: FAILED! => {"changed": false, "filtered_updates": {}, "msg": "Failed to search for updates: Exception calling \"Search\" with \"1\" argument(s): \"Exception from HRESULT: 0x80072EE5\"", "updates": {}}
      ...ignoring

      TASK [Windows_Updates : Reboot machine if necessary] ***************************
      fatal: [192.0.2.24]: FAILED! => {"msg": "The conditional check 'update_result.reboot_required' failed. The error was: error while evaluating conditional (update_result.reboot_required): 'dict object' has no attribute 'reboot_required'\n\nThe error appears to be in '/disk2/git/openjdk-infrastructure/ansible/playbooks/AdoptOpenJDK_Windows_Playbook/roles/Windows_Updates/tasks/main.yml': line 11, column 3, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n- name: Reboot machine if necessary\n  ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'image_id'. 'dict object' has no attribute 'image_id'\n\nThe error appears to be in '/home/ci/project/site.yml': line 39, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
