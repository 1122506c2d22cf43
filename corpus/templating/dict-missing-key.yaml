schema: 1
id: dict-missing-key
title: A dictionary does not have the key that is read from it
confidence: medium
match:
  pattern:
    - '(?:(?:dict|AnsibleMapping) object''?|of type ''dict'') has no attribute u?''(?P<key>[^'']*)'''
    - 'dict object has no element (?P<key>[\w.]*\w)'
    - 'of type ''dict'' has no attribute (?P<key>\d+)'
    - '(?:dict object has no element|of type ''dict'' has no attribute) (?P<key>\[[^\]\n]*\]|\{[^\n]*?\}+)'
    - 'dict object'' has no attribute (?P<key>[a-tv-z]\w+)'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
values:
  expression: {pattern: '(?:evaluating conditional \(|\{\{ )([^\n]*)(?:\)| \}\}): ''', default: '%{source_line|}'}
  # What stands before the key in the expression.
  holder: {jq: '$expression | select($key | test("^[\\w-]+$")) | capture("(?<path>[A-Za-z_]\\w*(?:\\.\\w+|\\[[^\\]]+\\])*)(?:\\.|\\[\\W{1,2})" + $key + "\\b").path'}
  returned_by:
    of: key
    table: {reboot_required: '`win_updates`, `win_feature` or another Windows module', restart_needed: '`win_feature`', found_update_count: '`win_updates`',
      image_id: '`ec2_ami`', instance_ids: '`ec2_instance`', tagged_instances: the removed `ec2` module, allocation_id: '`ec2_eip`', snapshot_id: '`ec2_snapshot`',
      volume_id: '`ec2_vol`', gateway_id: '`ec2_vpc_igw`', stack_outputs: '`cloudformation`', s3_keys: '`s3_object`', droplet: '`digital_ocean_droplet`',
      hcloud_server: "Hetzner's `server`", virtual_machines: '`vmware_vm_info`', hw_name: '`vmware_guest`', proxmox_vms: '`proxmox_vm_info`', list_vms: '`virt`', get_xml: '`virt`',
      query_result: a database's query module, rowcount: a database's query module, swarm_facts: '`docker_swarm`', JoinTokens: '`docker_swarm` on a manager',
      challenge_data: '`acme_certificate`', not_after: '`x509_certificate_info`', valid_at: '`x509_certificate_info`', backup_path: a network module's `backup`,
      user_input: '`pause` with a `prompt`', cookies_string: '`uri`', set_cookie: '`uri`', finished: an `async` task, results_file: an `async` task,
      ActiveState: '`systemd`', SubState: '`systemd`', LoadState: '`systemd`', UnitFileState: '`systemd`'}
cause: >-
  %{?role:The role %{role}}%{!role:An expression} reads `%{key}`, without a default, from a dictionary that has no such key. Most often that is one
  of your variables, which lacks the key or has it under another name or depth; otherwise an earlier task did not return it, or it is a group that the inventory lacks.
fix:
  - do: >-
      Print the dictionary with `debug`, and compare its keys. If it is yours, add `%{key}` in the shape that the current defaults
      show; overriding a dictionary replaces all of it. If the key is optional, add `| default(...)`, or upgrade the role.
  - do: If it is a task's result, use the name that the result has, or mend that task, which was skipped or found nothing.
  - do: If it is `groups['%{key}']`, add that group to the inventory, or write `groups.get('%{key}', [])`.
causes:
  - when: {value: {key: '^$'}}
    cause: >-
      An expression looks up an empty key in a dictionary, because the variable that holds the key is
      empty.
    fix:
      - do: Set the variable that stands in the brackets, for this host.
  - when: {value: {key: '^\{\{ ?(?P<inner>[\w.]+) ?\}\}$'}}
    title: A key is written with braces inside an expression
    cause: Inside an expression braces are plain text, so Jinja looks for a key that is called `%{key}`.
    fix:
      - do: Write `[%{inner}]`, without quotes or braces.
  - when: {value: {key: '^inventory_hostname(?:_short)?$'}}
    unless: {text: hostvars}
    confidence: medium
    title: A variable's name is taken as the key itself
    cause: After a dot or in quotes, `%{key}` is the key itself and not the variable's value.
    fix:
      - do: Write `my_dict[%{key}]`, without dot or quotes.
  - when: {value: {key: '^[\[{]'}}
    cause: The key in the brackets is `%{key}`, a whole list or dictionary where one name belongs.
    fix:
      - do: Give the brackets one name, such as `item.key` in a loop over a dictionary, or the list's `| first`.
  - when: {value: {key: '^(?P<outer>\w+)\[(?P<position>\d+)\]$'}}
    confidence: medium
    cause: The index stands inside the quotes, so Jinja looks for a key that is called `%{key}`.
    fix:
      - do: Write `['%{outer}'][%{position}]`.
  - when: {value: {key: '^(?P<outer>stat|json|stdout|item|value)[ .](?P<inner>[a-z_]+)$'}}
    confidence: medium
    cause: Two keys stand in one pair of quotes, so Jinja looks for a single key that is called `%{key}`.
    fix:
      - do: Write `['%{outer}']['%{inner}']`. After `stat`, test `.stat.exists` first, since a missing path has no other field.
  - when: {pattern: '\.(?P<hyphenated>(?P<before_hyphen>\w+)(?:-[a-z]\w*)+)[^\n]*: ''dict object', jq: '$before_hyphen == $key'}
    title: A key's hyphen is read as a minus sign
    cause: Jinja reads the hyphen in `.%{hyphenated}` as a minus sign, so it looks for the key `%{key}`.
    fix:
      - do: Write `['%{hyphenated}']` in place of `.%{hyphenated}`.
  - when: {jq: '$key != "" and ($expression | test("[.]" + ($key | gsub("\\W"; ".")) + "-[a-z]"))'}
    title: A key's hyphen is read as a minus sign
    cause: Jinja reads the hyphen after `.%{key}` as a minus sign, so it looks for the key `%{key}` alone.
    fix:
      - do: Put the whole key in brackets and quotes, as in `['%{key}-name']`.
  - when: {warning: 'world writable directory \((?P<folder>[^)]+)\)'}
    unless: [{value: {holder: '^(?:[^g]|g[^r])'}}, {jq: '$host != "" and $host != "localhost"'}]
    confidence: medium
    title: ansible.cfg was ignored, and its inventory with it
    cause: Anyone may write to `%{folder}`, so Ansible ignored the ansible.cfg there. Most likely that names the inventory, and so there is no group `%{key}`.
    fix:
      - do: 'Name the file yourself, or take away that permission with `chmod o-w`:'
        run: export ANSIBLE_CONFIG=%{folder}/ansible.cfg
  - when: {warning: 'No inventory was parsed', value: {holder: '^groups$'}}
    title: No inventory was read, so there are no groups
    cause: The expression reads the group `%{key}`, and this run has no inventory at all.
    fix:
      - do: 'Give the inventory with `-i`, and correct its path or contents until this lists the group:'
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {holder: '(?:^|\W)ansible_facts\W*$', key: '^(?P<kind>package|service)s$'}}
    title: A fact is read before the module that supplies it has run
    cause: Ordinary fact gathering leaves out `ansible_facts.%{key}`, and `%{kind}_facts` has not run on this host.
    fix:
      - do: Add the task `ansible.builtin.%{kind}_facts` before this one, with the tag `always`.
  - when: {value: {holder: '^hostvars\W.*ansible_facts\W*$'}}
    confidence: medium
    title: Another host's facts were not gathered
    cause: '`%{key}` is read from another host''s facts, and most likely this run did not gather them. That host is outside the play or the `--limit`, or was unreachable.'
    fix:
      - do: 'Gather its facts first, in a play of its own or with `setup`, `delegate_to` and `delegate_facts: true`.'
  - when: {value: {holder: '^ansible_facts$'}, earlier: '^Gathering Facts$'}
    confidence: medium
    title: The host reports no fact of that name
    cause: Facts were gathered, and none is called `%{key}`. The name is wrong, or this platform or `gather_subset` leaves it out.
    fix:
      - do: 'Take the name from what the host reports, without the `ansible_` prefix:'
        run: ansible %{host} -m ansible.builtin.setup
  - when:
      - value: {holder: '^ansible_facts$'}
      - value: {holder: '^$', key: '^(?:mem(?:free|ory)_mb|swap(?:total|free)_mb|uptime_seconds|user_(?:uid|gid|shell|gecos)|product_(?:serial|uuid)|system_vendor|form_factor|lsb|default_ipv6|all_ipv6_addresses|processor_nproc|userspace_bits)$'}
    confidence: medium
    title: A fact is used but facts were not gathered
    cause: '`%{key}` is read from `ansible_facts`, and most likely facts were not gathered for this host. The play has `gather_facts: false`, or `--tags` skipped the gathering.'
    fix:
      - do: 'Set `gather_facts: true` on the play, or run `ansible.builtin.setup` before this task.'
      - do: 'If they are gathered, take the name from what the host reports:'
        run: ansible %{host} -m ansible.builtin.setup
  - when: {value: {holder: 'default_ipv(?P<family>[46])\W*$'}}
    confidence: medium
    title: The host has no default route
    cause: '`%{holder}` has no `%{key}`. That fact is empty when the host has no default IPv%{family} route.'
    fix:
      - do: Give the host a default route, or name the interface or address in the inventory and use that.
  - when:
      - value: {holder: 'lvm\W+(?:vgs|lvs|pvs)\W*$'}
      - value: {holder: '^$', key: '^vg_?(?:\d+|data|files|root|app|sys\w*)$|^(?:data|root|app)_?vg$'}
    confidence: medium
    title: The LVM facts lack a volume
    cause: The host's LVM facts have no `%{key}`. Most likely it was created after facts were gathered; otherwise this host has none of that name.
    fix:
      - do: Run `ansible.builtin.setup` again, with `become`, after the task that creates it. If it may be absent, test `is defined` first.
  - when: {value: {holder: '^ansible_(?:facts\W+)?(?:devices|mounts)\b'}}
    confidence: medium
    title: The host has no disk of that name
    cause: '`%{holder}` has no `%{key}`. This host''s disks or partitions have other names, or this one appeared after facts were gathered.'
    fix:
      - do: Use a name that `lsblk` shows on the host, or test `is defined` first. If the play creates it, run `ansible.builtin.setup` again after that.
  - when: {value: {holder: 'getent_\w+\W*$'}}
    confidence: medium
    title: getent did not return that entry
    cause: '`%{holder}` has no `%{key}`. It did not exist when `getent` ran, or a later `getent` with another `key` replaced the whole fact.'
    fix:
      - do: Run `getent` for `%{key}` just before this task, after whatever creates it.
  - when: {value: {item: '^\{u?''key'': .*''value'': '}, jq: '$key != "key" and $key != "value"'}
    confidence: medium
    title: A loop over a dictionary gives key and value
    cause: The task loops over a dictionary, so each `item` has only `key` and `value`. `%{key}` is read from `item` itself, or this entry's value lacks it.
    fix:
      - do: Write `item.value.%{key}` (`item.key` for the entry's name). If it is written so, add `%{key}` to this entry, or give it a `| default(...)`.
  - when: {value: {item: '''ansible_loop_var'': '}, jq: '$item | test("skipped") | not'}
    confidence: medium
    title: A loop over results reads a field of the original entry
    cause: The task loops over an earlier task's `results`, so `item` is a result, and that has no `%{key}`. The earlier loop's entry is one level down, in `item.item`.
    fix:
      - do: Write `item.item.%{key}` for a field of that entry. For something that the module returned, print `item` and use the path that it shows.
  - when:
      ignored: '^(?P<failed_task>.+?) => (?P<failed_with>.{0,200}[^.\s])'
      value: {holder: '^$|result|out|status|info|check|resp|reg|stat', item: '^$'}
      jq: '$role == "" or ($failed_task | startswith($role + " : "))'
    # Those leave a whole result, or none that is read.
    unless:
      - text: 'AnsibleUndefinedVariable:' # a template mostly reads settings
      - value: {failed_with: '^(?:non-zero return code|The command exited with a non-zero|One or more items failed|Assertion failed|Failed as requested)|conditional|is undefined|has no attribute'}
    confidence: medium
    title: An ignored failure left a result without the usual fields
    cause: >-
      "%{failed_task}" failed earlier on this host, and that was ignored: %{failed_with}. Most likely that is why %{?holder:`%{holder}`}%{!holder:its result} has no `%{key}`.
    fix:
      - do: Mend that earlier failure; without its `ignore_errors`, the run stops there.
      - do: If it is expected, run this task only when the result `is succeeded`.
  - when: {value: {key: '^exists$'}}
    confidence: medium
    title: A stat result is read without its stat level
    cause: '`exists` is most likely read straight from a registered result. `stat` and `win_stat` put it one level down, under `stat`.'
    fix:
      - do: Write `result.stat.exists`. If the module is another, or its task was skipped, print the result to see what it has.
  - when: {value: {key: '^(?:success|succeeded|skipped)$'}, jq: '.msg // "" | tostring | test("[.](status|json)") | not'}
    confidence: medium
    title: A result's outcome is read as a field
    cause: '`%{key}` is most likely read from a registered result. That has no field for success, and has `skipped` only when its task was skipped.'
    fix:
      - do: Use the test, `result is %{key}`. If the dictionary is a service's answer, print it to see what it has.
  - when: {value: {key: '^(?:std_(?:out|err)\w*|std(?:out|err)_?line|std(?:out|err)lines|stdo[tu]|sdtout|stout|stdput|return_?code|exit_?code)$'}}
    confidence: medium
    title: A result's field is misspelt
    cause: A command's result has no field called `%{key}`. Its fields are `stdout`, `stdout_lines`, `stderr`, `stderr_lines` and `rc`.
    fix:
      - do: Write the one that you mean in place of `%{key}`.
  - when: {value: {key: '^md5$'}}
    confidence: medium
    title: stat no longer returns md5
    cause: '`md5` is most likely read from a `stat` result, which no longer has it.'
    fix:
      - do: 'Read `stat.checksum`, with `checksum_algorithm: md5` on that task if it must be MD5. The file must exist.'
  - when: {value: {key: '^(?:key|value)$', holder: '^(?:item)?$'}}
    unless: {value: {holder: '^$', item: '^$'}}
    confidence: medium
    title: The loop does not give key and value
    cause: '`item.%{key}` exists when a task loops over a dictionary''s pairs, and this entry has no such key.'
    fix:
      - do: 'For a dictionary, write `loop: "{{ my_dict | dict2items }}"`. For a list, use the entry''s own keys, or add `%{key}` to it.'
  - when: {value: {key: '^1$'}}
    confidence: medium
    title: A dictionary is indexed like a pair
    cause: An expression takes element 1 of a dictionary. `item.0` and `item.1` exist only in a loop over pairs, as `subelements`, `zip` and `product` give.
    fix:
      - do: Read the dictionary by its keys, or make the loop give pairs. If the key is the text `1`, write `['1']`.
  - when: {value: {key: '^(?:append|extend|add|push|insert)$'}}
    unless: {value: {holder: '^item'}}
    confidence: medium
    cause: '`.%{key}()` adds to a list, and the variable is a dictionary.'
    fix:
      - do: Start it as `[]` in place of `{}`, or add keys with `| combine({...})`.
  - when: {value: {key: '^(?:exist|is_(?:dir|file|link|reg)|isfile|islink|isdirectory|permissions?|owner|group|user)$', holder: '\.stat$'}}
    title: stat has no field of that name
    cause: '`stat` returns no field called `%{key}`.'
    fix:
      - do: Use `exists`, `isdir`, `isreg`, `islnk`, `mode`, `pw_name` for the owner or `gr_name` for the group.
  - when: {value: {key: '^length$'}}
    confidence: medium
    cause: Jinja has no `.length` property, so it looks for a key of that name.
    fix:
      - do: Write `| length` to count. If you mean a key, add it to the dictionary.
  - when: {value: {key: '^0$'}}
    confidence: medium
    title: A dictionary is indexed like a list
    cause: An expression takes element 0 of a value that is a dictionary, not a list.
    fix:
      - do: >-
          Drop the `[0]` or `.0` and use a key, or write the variable as a list, with `- ` before each entry. In a registered result, index the field
          that holds the list, such as `.results[0]`.
  - when:
      - {pattern: '(?:select|reject)attr\(\W{1,2}(?P<field>\w+)\W{1,2}, ?\W{1,2}(?:equalto|eq|==|match|search|in|contains)\W', jq: '$field == $key'}
      - {value: {source_line: '(?:(?:select|reject)attr\(|groupby\(|attribute ?= ?)\W{1,2}(?P<field>\w+)'}, jq: '$field == $key'}
    confidence: medium
    title: A filter tests a key that some entries lack
    cause: The filter reads `%{key}` in every entry of the list, and at least one entry has no such key.
    fix:
      - do: Put `selectattr('%{key}', 'defined') |` before it, or add the key to every entry.
  - when: {value: {key: '^ansible_facts$'}}
    unless: {text: hostvars}
    confidence: medium
    title: A module no longer returns its data as facts
    cause: >-
      A registered result has no `ansible_facts`. Most likely its module now returns the data under a key of its own, as the `_info`
      modules that replaced `_facts` do, and `docker_container` with `container`.
    fix:
      - do: Read the key that the module's documentation lists under "Return values" (`debug` shows it too), or upgrade the role that reads the old one.
      - do: If the result says `skipped`, make that task run, or skip this one too.
  - when: {value: {key: '^(?-i:File|Position)$'}}
    confidence: medium
    title: The primary database has no binary log
    cause: >-
      `%{key}` is most likely read from the status of a MySQL or MariaDB primary, which is empty while binary logging is off on that server.
    fix:
      - do: Set `log_bin` and `server_id` on the primary, and restart it before the replica's tasks run; a handler that is still waiting needs `flush_handlers`.
      - do: If its binary log is on, the task that asks for the status was skipped. Check the setting that names the primary.
  - when: {value: {key: '^(?:(?:Slave|Replica)_(?:IO|SQL)_\w+|Seconds_Behind_\w+|(?:Master|Source)_(?:Host|Log_File)|Last_(?:IO|SQL)_Err\w+)$'}}
    confidence: medium
    title: The database server is not a replica yet
    cause: >-
      `%{key}` is read from the replica status of a MySQL or MariaDB server, which is empty until replication is configured there.
      MySQL 8.0.22 and later also say `Replica` and `Source` for `Slave` and `Master`.
    fix:
      - do: Test `Is_Replica` (formerly `Is_Slave`) in that result first, and configure replication where it is false. For a third-party role, upgrade it.
      - do: If it is a replica, print the result and use the name that it has.
  - when: {value: {key: '^(?:split|splitlines|strip|startswith|endswith|lower|upper|find|replace)$'}}
    confidence: medium
    cause: '`.%{key}()` works on text, and the value is a dictionary. Most likely it is a whole registered result.'
    fix:
      - do: Take the field first, as in `result.stdout.%{key}(...)`. If it is your own variable, set it to a string.
  - when:
      - {pattern: '\bansible_(?:facts\W{1,3}ansible_)?local(?:\.|\[\W{1,2})(?P<custom>\w+)', jq: '$custom == $key'}
      - {value: {holder: 'ansible_local\W*$'}}
    confidence: medium
    title: A custom fact is not on the host
    cause: >-
      `ansible_local` has no `%{key}`, because /etc/ansible/facts.d/%{key}.fact was not on the host when facts were gathered.
      The role that installs it has not run there, or ran after the gathering.
    fix:
      - do: 'Run that role first, without `--check`, and then gather again:'
        yaml: |
          - ansible.builtin.setup:
              filter: ansible_local
  - when:
      - value: {key: '^(?:isdir|isreg|islnk|lnk_source|lnk_target|pw_name|gr_name|mtime|ctime|mimetype|checksum|inode|nlink|isblk|issock|isuid|isgid|[rwx](?:usr|grp|oth))$'}
      - value: {holder: '\Wstat\W*$'}
      - pattern: '\.stat\.(?P<field>\w+)'
        jq: '$field == $key'
    title: The path that stat looked at does not exist
    confidence: medium
    cause: '`%{key}` is most likely read from a `stat` result, which has it only if the path exists on the host.'
    fix:
      - do: Test `result.stat.exists` first. If the path should be there, mend the earlier task that creates it, or correct it.
      - do: The `lnk_` fields exist only for a symbolic link, and `checksum` only for a readable file.
        when: {value: {key: '^lnk_|^checksum$'}}
      - &own {do: 'If the dictionary is one of your own, add the key to it.'}
  - when: {value: {key: '^(?-i:Health)$'}}
    confidence: medium
    title: A container has no health check
    cause: A container's `State` has `Health` only if its image or definition has a health check, and most likely this one has none.
    fix:
      - do: Give the container a `healthcheck`, or test `State.Running` instead.
  - when: {value: {key: '^(?:root_token|unseal_keys_(?:b64|hex)|keys_base64|recovery_keys_b64)$'}}
    confidence: medium
    title: Vault gives its keys only when it is initialised
    cause: HashiCorp Vault returns `%{key}` once, when it is initialised. Most likely it was initialised already, so that task was skipped or got an error.
    fix:
      - do: Read the keys from where the first run stored them, and run this task only when the initialisation ran.
  - when: {value: {returned_by: .}}
    unless: {value: {holder: '^item$'}}
    confidence: medium
    title: An earlier task did not return this field
    cause: >-
      `%{key}` is most likely read from the registered result of %{returned_by}. That task was skipped, failed or had nothing to
      report, or it looped, which puts the field under `.results`.
    fix:
      - do: Print that result with `debug`. After a loop, read `%{key}` from each entry of `.results`; otherwise make that task run, or test `is defined` first.
      - do: If the dictionary is one of your own, add the key to it.
  - when: {value: {key: '^(?:tag_name|assets|browser_download_url|tarball_url|zipball_url)$'}}
    confidence: medium
    title: GitHub's answer is not a release
    cause: >-
      `%{key}` is a field of a release in GitHub's API, and the answer has none. Most likely it holds a `message` instead: the hourly
      limit for requests without a token is used up, or there is no such release.
    fix:
      - do: Print the answer. For the limit, send a token in the `Authorization` header or pin the version; otherwise correct the repository or tag.
  - when: {value: {key: '^(?:(?:Ten|Forty|Hundred)?Gig(?:abit)?E(?:thernet)?|(?:Fast)?Ethernet|Loopback|Port-?channel|[gx]e-)\d[\d/.]*$'}}
    confidence: medium
    title: The device's data has no such interface
    cause: The facts or table that the expression reads have no interface `%{key}`. This device lacks it or spells it differently.
    fix:
      - do: Print that dictionary's keys, and use the name exactly as it stands there, or add the interface to the table.
  - when: {value: {key: '^(?:prod(?:uction)?|staging|qa|uat|preprod)$'}}
    confidence: medium
    title: Nothing is defined for this environment
    cause: The expression looks up the environment `%{key}`, and the dictionary or the inventory's groups have no entry of that name.
    fix:
      - do: Add an entry for `%{key}` beside the other environments', or give the environment's name exactly as it is spelt there.
  - when: {value: {key: '^(?:annotations|nodePort|clusterIP|ownerReferences|taints)$'}}
    unless: {value: {holder: '^\w+$'}}
    confidence: medium
    title: A Kubernetes object leaves out an empty field
    cause: Kubernetes leaves `%{key}` out of an object until it has a value, and most likely this object has none yet.
    fix:
      - do: Read it with `| default(...)`, or wait for it with an `until` that first tests `is defined`.
      - do: If the dictionary is one of your own, add the key to it.
  - when: {value: {key: '^found$'}}
    title: The file that lineinfile searched does not exist
    confidence: medium
    cause: >-
      `found` is most likely read from the result of `lineinfile` with `state: absent`. That leaves it out when the file does not exist on
      the host, as does a skipped task.
    fix:
      - do: Correct that task's `path` for this distribution. If the file may be absent, write `result.found | default(0)`.
  - when:
      - value: {key: '^(?:(?:ready|available|updated)Replicas|containerStatuses|loadBalancer|currentCSV|installedCSV|installPlanRef|numberReady)$'}
      - pattern: '\.status(?:\.\w+)*\.(?P<field>conditions|phase|ingress|succeeded)\b'
        jq: '$field == $key'
    title: A Kubernetes object has not reported this status yet
    confidence: medium
    cause: >-
      The Kubernetes object has no `%{key}` in its status yet; the field appears only once there is something to report. The
      expression reads it unguarded, and so fails at once instead of waiting.
    fix:
      - do: In `until`, test first that the field `is defined`, so that the task retries. For a third-party role, upgrade it, or run it again.
      - do: If the field never appears, `kubectl describe` the object to see why it does not start.
  - when:
      - {pattern: '(?:\.json|\| ?from_json ?\))(?:\.\w+|\[\d\])*(?:\.|\[\W{1,2})(?P<field>\w+)', jq: '$field == $key'}
      - {value: {holder: '\Wjson\b'}}
    title: A JSON answer lacks the field
    confidence: medium
    cause: >-
      The JSON that an earlier request or command returned has no `%{key}`. Most likely it holds an error or a "not ready"
      instead; otherwise this version of the service changed its format.
    fix:
      - do: Print the whole answer with `debug`, and mend what it says. In `until`, test first that the field `is defined`.
      - do: If the format changed, upgrade the role or pin the service to the version that it supports.
  - when: {value: {key: '^(?:(?:s|v|xv)d[a-z]\d*|nvme\d+n\d+(?:p\d+)?|mmcblk\d\w*)$'}}
    title: The host has no disk of that name
    confidence: medium
    cause: Most likely the host's facts list no device `%{key}`. Its disks have other names (`sd`, `vd`, `xvd` or `nvme`), or this one appeared after facts were gathered.
    fix:
      - do: Set the device variable to a name that `lsblk` shows on the host. If the play creates the device, run `ansible.builtin.setup` again after that.
  - when: {value: {key: '^(?-i:HOME|USER|PATH|PWD|SHELL|LANG|TEMP|[A-Z]+_(?:HOME|PATH|PROXY))$'}}
    title: An environment variable is not among the host's facts
    confidence: medium
    cause: >-
      `%{key}` is most likely read from `ansible_env`, and the session that gathered facts did not have it. That session reads no
      login profile, and under cloud-init, systemd or sudo it has few variables.
    fix:
      - do: Give the expression a `| default(...)`, or set `%{key}` under the play's `environment`. `ansible_facts.user_dir` and `user_id` need no variable.
  - when: {value: {key: '^(?:(?:v|el|rhel)?(?:[6-9]|[1-4]\d)|202\d|n/a|NA|i[36]86)$'}}
    title: A role's table of platforms has no entry for this host
    confidence: medium
    cause: '`%{key}` looks like the host''s release or a version, and the table that %{role|the playbook} looks it up in has no entry for it.'
    fix:
      - do: Upgrade the role to one that supports it, or override the table with an entry for `%{key}` added.
      - do: If the table has it, compare the types; a fact is text, so the key needs quotes.
  - when: {value: {key: '^packages$'}}
    unless: {pattern: '\w\.packages\b'}
    confidence: medium
    cause: >-
      An expression reads `packages`, most likely from `ansible_facts`. Ordinary fact gathering leaves
      that out, and `package_facts` has not run on this host.
    fix:
      - do: 'Gather them before this task or role:'
        yaml: |
          - ansible.builtin.package_facts:
            tags: always
      - *own
  - when:
      - {pattern: '\bgroups(?:\.|\[\W{0,3})(?P<group>[\w-]+)', jq: '$group == $key'}
      - {value: {holder: '^groups$'}}
    confidence: medium
    cause: >-
      The expression reads the group `%{key}` from `groups`, and the inventory of this run has no such
      group.
    fix:
      - do: Add the group to the inventory, even if empty, or correct its name or the `-i` option.
      - do: If the task needs one of its hosts and you have none, skip it unless `'%{key}' in groups`.
  # A key that the expression does not spell out came from the variable in the brackets.
  - when:
      - {pattern: '\bgroups\[ ?(?P<selector>[a-z_]\w*) ?\]', jq: '.msg | strings | split($key) | length == 2'}
      - {value: {source_line: '\bgroups\[ ?(?P<selector>[a-z_]\w*) ?\]', holder: '^$'}}
    unless: {value: {key: '^ansible_'}} # a fact whose name is built from a variable
    confidence: medium
    cause: >-
      The expression reads the group that `%{selector}` names, `%{key}`, and the inventory of this run has no such
      group.
    fix:
      - do: Put the hosts in a group called `%{key}`, or set `%{selector}` to the group that they are in.
  - when: {value: {key: '^(?:system|architecture|machine|kernel|fqdn|nodename|user_id|user_dir|selinux|python_version|virtualization_role|all_ipv4_addresses|processor_count|processor_cores)$'}}
    unless: [{earlier: '^Gathering Facts$'}, {pattern: '\bitem\.'}]
    confidence: medium
    cause: An expression reads `%{key}`, most likely from `ansible_facts`, and facts were not gathered for this host.
    fix:
      - do: 'Set `gather_facts: true` on the play, or run `ansible.builtin.setup` before this task or role.'
      - do: If it is read through `hostvars`, gather that host's facts too, and keep it within any `--limit`.
      - *own
  - when: {value: {item: 'skipped\W+true'}}
    title: A loop reads the result of an item that was skipped
    cause: The loop goes over an earlier task's results, and that task skipped this item, so its result has no `%{key}`.
    fix:
      - do: 'Leave those items out with `when: item is not skipped`.'
  - when: {text: Error while resolving value for, value: {item: '^\{'}, jq: '$item | contains($key) or contains("changed") | not'}
    title: An entry of the list lacks a key
    confidence: medium
    cause: The task reads `%{key}`, most likely from each entry of its loop, and the entry that failed has no such key.
    fix:
      - do: Add `%{key}` to that entry of the list, as the role's README shows it. If it is optional, read it with `| default(omit)`, or upgrade the role.
  - when:
      - value: {key: '^(?:masters?|workers?|nodes|bastions?|controlplane|control[-_]plane|managers|loadbalancers?|logstash|elasticsearch|kibana|zookeeper|kafka_broker|baremetal|compute|computes|hypervisors|routers|switches|leafs|spines|replicas|primaries|frontends|gateways)$'}
      - value: {key: '^[a-z]+(?:[-_][a-z]+)*[-_](?:nodes|masters?|workers?|cluster|instances)$|^(?:ceph|kube|k8s)-[a-z-]+$'}
    unless: {pattern: '\bitem\.'}
    title: A play reads an inventory group that does not exist
    confidence: medium
    cause: '`%{key}` is named like an inventory group, so the play most likely reads `groups[''%{key}'']`, and this inventory has no such group.'
    fix:
      - do: >-
          If you have such hosts, put them in a group called exactly `%{key}`, or set the role's variable for that group's name or
          hosts. If you have none, skip the task with `when: "'%{key}' in groups"`, or upgrade the role; an empty group helps only
          where no host is taken from it.
      - do: If `%{key}` is a key of one of your variables instead, add it there; overriding a dictionary replaces its defaults too.
  - when: {value: {key: '^\d+(?:\.\d+){3}$'}}
    confidence: medium
    cause: A dictionary keyed by host has no entry for `%{key}`. Most likely the inventory lists the host by address, and the dictionary knows it by name.
    fix:
      - do: Use the same name in both, with the address in `ansible_host`, or add the entry.
  - when: {value: {key: '^(?:[a-z\d]+-)*(?:node|master|worker|host|server|mon)-?\d+$'}}
    confidence: medium
    title: A dictionary keyed by host lacks one host
    cause: >-
      `%{key}` looks like a host, and a dictionary keyed by host has no entry for it. Most likely the play builds that from each host's facts or
      results, and `%{key}` was left out of this run or failed earlier.
    fix:
      - do: Run with that host included, or gather its facts first, and mend any earlier failure there.
      - do: If you write the dictionary yourself, add an entry under exactly the host's inventory name.
  - when: {value: {key: '^(?:path|dest)$'}}
    unless: [{pattern: '\bitem\.'}, {text: 'AnsibleUndefinedVariable:'}] # a list's entry, or a template's setting
    title: The task that makes a file was skipped
    confidence: medium
    cause: >-
      `%{key}` is most likely read from the result of an earlier task that downloads a file or makes a temporary one. That task was
      skipped, most often by `--check`, so its result has no `%{key}`.
    fix:
      - do: 'Run without `--check`, or give that task `check_mode: false`, or skip this one too with `when: result is not skipped`.'
      - do: Otherwise see whether its own condition or `--tags` skipped it. After a loop the values are under `.results`.
      - *own
  - when: {value: {key: '^(?:output|result|out|response|stats)$'}}
    unless: {value: {holder: '^item$'}}
    confidence: medium
    title: A result has no field of that name
    cause: >-
      `%{key}` is most likely read from a registered result, whose module calls it something else or was skipped. A command returns
      `stdout`, `uri` returns `json`, `stat` returns `stat`, and a loop `results`.
    fix:
      - do: Print %{?holder:`%{holder}`}%{!holder:the result} with `debug`, and use the field that it has.
  - when:
      - value: {key: '^(?:changed|failed|msg|instances|invocation|status_code|backup_file|ssh_public_key|match_groups|(?:public|private)_ip(?:_address)?|SecretString|(?-i:IPAddress))$'}
      - pattern: '(?:conditional \(|\{\{|(?:when|until): )(?:[^\n]*?[\W_])?(?:result|output|response)(?:_\w+)?(?:\.\w|\[)'
    title: An earlier task did not return this field
    confidence: medium
    cause: >-
      `%{key}` is most likely read from an earlier task's result, which does not have it this time. The task returned before there was such a
      value or found nothing, or it was skipped.
    fix:
      - do: >-
          Print that result with `debug`, and make the task run and wait for the value. If the field may be absent, test `is defined` first, or add
          `| default(...)`.
      - do: If the result has it under another name, or under `.results` after a loop, use that, or upgrade the role.
      - *own
  # A key that the condition does not spell out came from the variable in the brackets.
  - when:
      pattern: 'conditional \((?P<condition>[^\n]*?\b(?P<table>\w+)\[ ?(?P<selector>[a-z_][\w.]*) ?\][^\n]*?)\): ''dict object'
      jq: '($condition | contains($key) | not) and $table != "hostvars"'
    title: A variable names an entry that a dictionary does not have
    confidence: medium
    cause: Most likely `%{selector}` is `%{key}` here, and `%{table}` has no entry of that name.
    fix:
      - do: Set `%{selector}` to one of the keys of `%{table}`, and check that no task overrides it. If `%{key}` is right, add an entry for it.
  - when: {pattern: '(?:\.|\[\W{1,2})(?P<flag>\w+)\W{0,3} ?\| ?bool\b', jq: '$flag == $key'}
    title: A condition tests an optional switch without a default
    confidence: medium
    cause: The expression tests the switch `%{key}` without a default, and this dictionary leaves it out.
    fix:
      - do: Put `| default(false)` before `| bool`, or upgrade the role. If the dictionary is one of your own, you can add the key instead.
  - when:
      pattern: 'conditional \((?:[^\n]*?[ (])??(?P<holder>[a-z_]\w*)\.(?P<field>\w+)[^\n]*\): ''dict object'
      jq: '$field == $key and ($holder | test("^(item|ansible_.*|vars)$") | not)'
    title: A condition reads a field that is not there
    confidence: medium
    cause: >-
      The condition reads `%{holder}.%{key}`, and `%{holder}` has no such key. Most likely it is a registered result whose task was skipped, or
      whose module calls the field something else; otherwise it is a setting of yours that leaves the key out.
    fix:
      - do: Print `%{holder}` with `debug`, and use the name that it has. If it says `skipped`, or the key is optional, test `%{holder}.%{key} is defined` first.
      - *own
  - when:
      - pattern: '\bitem\.(?P<field>\w+)[^\n]*: ''dict object'
        jq: '$field == $key'
      - value: {key: '^name$'}
    title: An entry of the list lacks a key
    confidence: medium
    cause: >-
      The task reads `%{key}`, most likely from each entry of a list, and one entry has none. It was left out, or a stray `-` before
      another key split one entry in two.
    fix:
      - do: Give every entry of that list a `%{key}`, with one dash for each entry. If it is optional, read it with `| default(...)`, or upgrade the role.
  - when: {value: {holder: '^item(?:\.\d)?$'}}
    confidence: medium
    title: An entry of the list lacks a key
    cause: The task reads `%{holder}.%{key}` from each entry of its loop, and this entry has no such key.
    fix:
      - do: Add `%{key}` to that entry, or correct its spelling. If it is optional, read it with `| default(...)`, or `| default(omit)` for a module's option.
  - when: {value: {expression: '(?P<table>[a-z_][\w.]*)\[ ?(?P<selector>[a-z_][\w.]*(?:\[[^\]]+\])?) ?\]', holder: '^$'}, jq: '$table != "hostvars" and ($key | startswith("ansible_") | not)'}
    confidence: medium
    title: A variable names an entry that a dictionary does not have
    cause: Most likely `%{selector}` is `%{key}` here, and `%{table}` has no entry of that name.
    fix:
      - do: Add an entry for `%{key}` to `%{table}`, or set `%{selector}` to one of its keys.
  - when: {value: {holder: .}}
    confidence: medium
    cause: >-
      `%{holder}` has no key `%{key}` on this host. The definition that wins leaves it out or spells it differently; one dictionary
      replaces another whole. If `%{holder}` is a registered result, its task was skipped or returns other fields.
    fix:
      - do: Print `%{holder}` with `debug`, and add `%{key}` where it is set, or use the key that it has. If the key is optional, add `| default(...)`.
  - when: {value: {key: '^(?-i:[a-z]+(?:Id|ID|Ids|Token|Arn|Url|Uri|Count))$|^access_token$'}}
    confidence: medium
    title: A service's answer lacks the field
    cause: >-
      `%{key}` is named like a field of an API's answer. Most likely the earlier request found nothing or got an error, and so
      its answer has no such field.
    fix:
      - do: Print that answer with `debug`, and mend the request or the path to the field. If finding nothing is normal, test `is defined` first.
      - do: If the dictionary is one of your own, add the key to it.
  - when: {text: 'AnsibleUndefinedVariable: ''dict object'''}
    confidence: medium
    cause: >-
      A template reads `%{key}`, without a default, from a dictionary that has no such key. Most often one of your variables, or an entry of a
      list, lacks it; otherwise it is a fact or a group that this run does not have.
    fix:
      - do: >-
          Add `%{key}` where the dictionary is set, in the shape that the current defaults or README show; overriding a dictionary replaces
          all of it. If it is optional, guard it with `is defined` or `| default(...)`, or upgrade the role.
      - do: If the template reads `groups['%{key}']`, add that group to the inventory; if it reads a fact, gather that first.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
  - https://github.com/openshift/openshift-ansible/issues/1814
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 1. dict object has no element 1\n\nThe error appears to be in '/home/ci/project/site.yml': line 78, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: d[1]\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 1"}
  - reported: https://github.com/openshift/openshift-ansible/issues/1814
    log: |
      fatal: [localhost] => One or more undefined variables: 'dict object' has no attribute 'sudo'
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'architecture'"}
  - source: ansible-core 2.14.18, lib/ansible/playbook/conditional.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "error while evaluating conditional (item.system): 'dict object' has no attribute 'system'"}
  - source: ansible-core 2.14.18, lib/ansible/playbook/conditional.py
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [Create the account] ***
      fatal: [web1]: FAILED! => {"msg": "error while evaluating conditional (account.system): 'dict object' has no attribute 'system'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'result.path == \"x\"' failed. The error was: error while evaluating conditional (result.path == \"x\"): 'dict object' has no attribute 'path'. 'dict object' has no attribute 'path'"}
  - reported: https://github.com/mrlesmithjr/ansible-mariadb-galera-cluster/issues/66
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: {% for host in groups[ galera_cluster_nodes_group ] %}{{ host }}{% endfor %}: 'dict object' has no attribute 'galera-cluster-nodes'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element ['a']. dict object has no element ['a']"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'split'. 'dict object' has no attribute 'split'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ ansible_local.network.interface }}: 'dict object' has no attribute 'network'. 'dict object' has no attribute 'network'. {{ ansible_local.network.interface }}: 'dict object' has no attribute 'network'. 'dict object' has no attribute 'network'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'conf.stat.isdir' failed. The error was: error while evaluating conditional (conf.stat.isdir): 'dict object' has no attribute 'isdir'. 'dict object' has no attribute 'isdir'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'readyReplicas'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'answer.json.token == 'x'' failed. The error was: error while evaluating conditional (answer.json.token == 'x'): 'dict object' has no attribute 'token'. 'dict object' has no attribute 'token'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'JAVA_HOME'. 'dict object' has no attribute 'JAVA_HOME'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'name': 'alice'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute '192.0.2.10'. 'dict object' has no attribute '192.0.2.10'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute '10'. 'dict object' has no attribute '10'"}
  - reported: https://github.com/ansible/ansible/issues/80829
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'xvdb'"}
  - reported: https://github.com/NETWAYS/ansible-collection-elasticstack/issues/102
    log: |
      TASK [beats : Configure Filebeat] ***
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'logstash'"}
  - reported: https://github.com/ceph/cephmetrics/issues/256
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ceph-grafana'"}
  - reported: https://github.com/tiny-pilot/ansible-role-tinypilot/issues/164
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'checksum'"}
  - reported: https://github.com/ComplianceAsCode/content/issues/11817
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result_pam_faillock_is_enabled.found == 0' failed. The error was: error while evaluating conditional (result_pam_faillock_is_enabled.found == 0): 'dict object' has no attribute 'found'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/40c80c78e8189803aea3a70549a987570d760224
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ceph_release_num[ceph_release] == ceph_release_num.luminous' failed. The error was: error while evaluating conditional (ceph_release_num[ceph_release] == ceph_release_num.luminous): 'dict object' has no attribute u'dummy'"}
  - reported: https://github.com/ceph/ceph-ansible/commit/2dd510633422a8ec3ff26c8972070c46f07c01b0
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'ceph_osd_data_json[item.2]['encrypted'] | bool' failed. The error was: error while evaluating conditional (ceph_osd_data_json[item.2]['encrypted'] | bool): 'dict object' has no attribute 'encrypted'"}
  - reported: https://github.com/redhat-openstack/infrared/commit/38804a4f200ce5ef1cf2758df6b36b6472e9285e
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ipv6[0]'"}
  - reported: https://github.com/ansible-collections/amazon.aws/commit/91883c19819361c9423def0ec567a9d91ec6fc02
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'result.pending_modified_values.processor_features.coreCount == \"4\" or result.processor_features.coreCount == \"4\"' failed. The error was: error while evaluating conditional (result.pending_modified_values.processor_features.coreCount == \"4\" or result.processor_features.coreCount == \"4\"): 'dict object' has no attribute 'processor_features'"}
  - reported: https://github.com/bertvv/ansible-role-bind/issues/112
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'dict object' has no attribute 'match_list'"}
  - reported: https://github.com/confluentinc/cp-ansible/issues/1807
    log: |
      TASK [kafka_broker : Create SCRAM Users] ***
      fatal: [kafka1.example.net]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'zookeeper'. 'dict object' has no attribute 'zookeeper'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd['stat.exists']' failed. The error was: error while evaluating conditional (d['stat.exists']): 'dict object' has no attribute 'stat.exists'. 'dict object' has no attribute 'stat.exists'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'item.enabled' failed. The error was: error while evaluating conditional (item.enabled): 'dict object' has no attribute 'enabled'. 'dict object' has no attribute 'enabled'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'el9'"}
  - reported: https://github.com/Kubeinit/kubeinit/issues/169
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'ansible_facts'"}
  - reported: https://github.com/geerlingguy/ansible-role-mysql/issues/404
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'File'"}
  - reported: https://github.com/wallabag/docker/pull/210
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check 'not pgping.available' failed. The error was: error while evaluating conditional (not pgping.available): 'dict object' has no attribute 'available'"}
  - reported: https://github.com/geerlingguy/ansible-role-postgresql/issues/183
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'name'"}
  - reported: https://github.com/opencmit/pangee-cluster/issues/73
    log: |
      fatal: [web1]: FAILED! => {"msg": "AnsibleUndefinedVariable: {% for item in etcd_hosts -%}\n  https://{{ hostvars[item]['etcd_access_address'] | default(hostvars[item]['ip'] | default(fallback_ips[item])) }}:2379{% if not loop.last %},{% endif %}\n{%- endfor %}: 'dict object' has no attribute 'node1'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute ''. 'dict object' has no attribute ''"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'pod.status.phase == 'Running'' failed. The error was: error while evaluating conditional (pod.status.phase == 'Running'): 'dict object' has no attribute 'phase'. 'dict object' has no attribute 'phase'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'packages'. 'dict object' has no attribute 'packages'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'profile.packages | length > 0' failed. The error was: error while evaluating conditional (profile.packages | length > 0): 'dict object' has no attribute 'packages'. 'dict object' has no attribute 'packages'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'inventory_hostname == groups['swarm_manager'][0]' failed. The error was: error while evaluating conditional (inventory_hostname == groups['swarm_manager'][0]): 'dict object' has no attribute 'swarm_manager'. 'dict object' has no attribute 'swarm_manager'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'skipped': True, 'changed': False}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'path'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ {}['ansible_local_ip'] if groups[g] is defined }}: 'dict object' has no attribute 'ansible_local_ip'. 'dict object' has no attribute 'ansible_local_ip'. {{ {}['ansible_local_ip'] if groups[g] is defined }}: 'dict object' has no attribute 'ansible_local_ip'. 'dict object' has no attribute 'ansible_local_ip'"}
  - reported: https://github.com/adenot/blog-ansible-provision-ec2/issues/4
    log: |
      fatal: [web1]: FAILED! => {"msg": "'dict object' has no attribute 'instances'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd.my-key == 1' failed. The error was: error while evaluating conditional (d.my-key == 1): 'dict object' has no attribute 'my'. 'dict object' has no attribute 'my'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'key': 'a', 'value': 1}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'name'"}
  - recorded: ansible-core 2.20.3
    log: |
      failed: [localhost] (item={'changed': True, 'stdout': 'hi', 'stderr': '', 'rc': 0, 'failed': False, 'item': 1, 'ansible_loop_var': 'item'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'name'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'st.exists' failed. The error was: error while evaluating conditional (st.exists): 'dict object' has no attribute 'exists'. 'dict object' has no attribute 'exists'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.success' failed. The error was: error while evaluating conditional (r.success): 'dict object' has no attribute 'success'. 'dict object' has no attribute 'success'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'std_out'. 'dict object' has no attribute 'std_out'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'md5'. 'dict object' has no attribute 'md5'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'd.length > 0' failed. The error was: error while evaluating conditional (d.length > 0): 'dict object' has no attribute 'length'. 'dict object' has no attribute 'length'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 0. dict object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ users | selectattr('admin','equalto',true) | list }}: 'dict object' has no attribute 'admin'. 'dict object' has no attribute 'admin'. {{ users | selectattr('admin','equalto',true) | list }}: 'dict object' has no attribute 'admin'. 'dict object' has no attribute 'admin'"}
  - reported: https://github.com/fauust/ansible-role-mariadb/issues/38
    log: |
      fatal: [sql-replica]: FAILED! =>
        msg: |-
          The conditional check 'replica2.Slave_IO_Running == "No"' failed. The error was: error while evaluating conditional (replica2.Slave_IO_Running == "No"): 'dict object' has no attribute 'Slave_IO_Running'. 'dict object' has no attribute 'Slave_IO_Running'
  - reported: https://github.com/adoptium/infrastructure/issues/1469
    log: |
      TASK [Windows_Updates : Download and Install Windows Updates] ******************
      fatal: [192.0.2.24]: FAILED! => {"changed": false, "filtered_updates": {}, "msg": "Failed to search for updates: Exception calling \"Search\" with \"1\" argument(s): \"Exception from HRESULT: 0x80072EE5\"", "updates": {}}
      ...ignoring

      TASK [Windows_Updates : Reboot machine if necessary] ***************************
      fatal: [192.0.2.24]: FAILED! => {"msg": "The conditional check 'update_result.reboot_required' failed. The error was: error while evaluating conditional (update_result.reboot_required): 'dict object' has no attribute 'reboot_required'\n\nThe error appears to be in '/disk2/git/openjdk-infrastructure/ansible/playbooks/AdoptOpenJDK_Windows_Playbook/roles/Windows_Updates/tasks/main.yml': line 11, column 3, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n- name: Reboot machine if necessary\n  ^ here\n"}
  - reported: https://github.com/OpenConext/OpenConext-engineblock/issues/971
    log: |
      TASK [authz-admin: Copy config for default clients and resource servers] ****...
      fatal: [192.0.2.184]: FAILED! => {"changed": false, "msg": "AnsibleUndefinedVariable: 'dict object' has no attribute oidc_checkToken_secret'"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: Ansible is being run in a world writable directory (/home/ci/project), ignoring it as an ansible.cfg source. For more information see https://docs.ansible.com/ansible/devel/reference_appendices/config.html#cfg-in-world-writable-dir
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ groups['lab'] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'"}
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - debug:
      5         msg: "{{ groups['lab'] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'lab'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'max'
      Origin: /home/ci/project/site.yml:14:14

      12
      13     - debug:
      14         msg: "{{ app.max-port }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'max'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'
      Origin: /home/ci/project/site.yml:19:14

      17
      18     - debug:
      19         msg: "{{ ansible_facts.hostname }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'services'
      Origin: /home/ci/project/site.yml:24:14

      22
      23     - debug:
      24         msg: "{{ ansible_facts.services }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'services'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'
      Origin: /home/ci/project/site.yml:29:14

      27
      28     - debug:
      29         msg: "{{ hostvars['web1'].ansible_facts.hostname }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'hostname'"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'memfree_mb'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'interface'
      Origin: /home/ci/project/site.yml:39:14

      37
      38     - debug:
      39         msg: "{{ ansible_default_ipv4.interface }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'interface'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'data'
      Origin: /home/ci/project/site.yml:45:14

      43
      44     - debug:
      45         msg: "{{ ansible_lvm.vgs.data.size_g }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'data'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'md0'
      Origin: /home/ci/project/site.yml:51:14

      49
      50     - debug:
      51         msg: "{{ ansible_devices['md0'] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'md0'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'deploy'
      Origin: /home/ci/project/site.yml:57:14

      55
      56     - debug:
      57         msg: "{{ getent_passwd['deploy'][4] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'deploy'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'vgdata'. 'dict object' has no attribute 'vgdata'\n\nThe error appears to be in '/home/ci/project/site.yml': line 13, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      TASK [Gathering Facts] ***
      ok: [web1]

      TASK [debug] ***
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:64:7

      62     - name: Gathering Facts
      63       setup: {gather_subset: ["!all", "!min"]}
      64     - debug:
               ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'
      Origin: /home/ci/project/site.yml:65:14

      63       setup: {gather_subset: ["!all", "!min"]}
      64     - debug:
      65         msg: "{{ ansible_facts.ip_address }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'ip_address'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'key'
      Origin: /home/ci/project/site.yml:70:14

      68
      69     - debug:
      70         msg: "{{ item.key }}"
                      ^ column 14

      failed: [web1] (item={'name': 'ann'}) => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'key'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: dict object has no element 1. dict object has no element 1\n\nThe error appears to be in '/home/ci/project/site.yml': line 19, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'append'. 'dict object' has no attribute 'append'\n\nThe error appears to be in '/home/ci/project/site.yml': line 24, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'is_dir'
      Origin: /home/ci/project/site.yml:76:14

      74
      75     - debug:
      76         msg: "{{ conf.stat.is_dir }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'is_dir'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'size'
      Origin: /home/ci/project/site.yml:81:14

      79
      80     - debug:
      81         msg: "{{ conf.stat.size }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'size'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'token'
      Origin: /home/ci/project/site.yml:86:14

      84
      85     - debug:
      86         msg: "{{ reply.json.token }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'token'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'backup'
      Origin: /home/ci/project/site.yml:92:13

      90
      91     - debug:
      92       when: inventory_hostname in groups['backup']
                     ^ column 13

      fatal: [web1]: FAILED! => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'backup'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'
      Origin: /home/ci/project/site.yml:97:14

      95
      96     - debug:
      97         msg: "{{ groups[word] }}"
                      ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'site'
      Origin: /home/ci/project/site.yml:102:14

      100
      101     - debug:
      102         msg: "{{ ansible_local.site.role }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'site'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'
      Origin: /home/ci/project/site.yml:108:14

      106
      107     - debug:
      108         msg: "{{ users | map(attribute='shell') | list }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'shell'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'Health'. 'dict object' has no attribute 'Health'\n\nThe error appears to be in '/home/ci/project/site.yml': line 29, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'root_token'. 'dict object' has no attribute 'root_token'\n\nThe error appears to be in '/home/ci/project/site.yml': line 34, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'image_id'. 'dict object' has no attribute 'image_id'\n\nThe error appears to be in '/home/ci/project/site.yml': line 39, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'output'. 'dict object' has no attribute 'output'\n\nThe error appears to be in '/home/ci/project/site.yml': line 44, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'admin'
      Origin: /home/ci/project/site.yml:113:13

      111
      112     - debug:
      113       when: item.admin
                      ^ column 13

      failed: [web1] (item={'name': 'ann'}) => {"msg": "Task failed: Error while evaluating conditional: object of type 'dict' has no attribute 'admin'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'
      Origin: /home/ci/project/site.yml:119:14

      117
      118     - debug:
      119         msg: "{{ app[word] }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'abc'"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'workers_max'
      Origin: /home/ci/project/site.yml:124:14

      122
      123     - debug:
      124         msg: "{{ app.workers_max }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'workers_max'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'deviceId'. 'dict object' has no attribute 'deviceId'\n\nThe error appears to be in '/home/ci/project/site.yml': line 49, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'inventory_hostname'. 'dict object' has no attribute 'inventory_hostname'\n\nThe error appears to be in '/home/ci/project/site.yml': line 13, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute '{{ word }}'"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'tag_name'. 'dict object' has no attribute 'tag_name'\n\nThe error appears to be in '/home/ci/project/site.yml': line 18, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'GigabitEthernet0/1'. 'dict object' has no attribute 'GigabitEthernet0/1'\n\nThe error appears to be in '/home/ci/project/site.yml': line 23, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'staging'. 'dict object' has no attribute 'staging'\n\nThe error appears to be in '/home/ci/project/site.yml': line 28, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'annotations'. 'dict object' has no attribute 'annotations'\n\nThe error appears to be in '/home/ci/project/site.yml': line 33, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: string-has-no-attribute
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/nonexistent", "failed_when_result": "The conditional check 'r.reply == 1' failed. The error was: error while evaluating conditional (r.reply == 1): 'dict object' has no attribute 'reply'. 'dict object' has no attribute 'reply'", "msg": "[Errno 2] No such file or directory: b'/nonexistent'", "rc": 2, "stderr": "", "stderr_lines": [], "stdout": "", "stdout_lines": []}
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          database: {name: app}
        tasks:
          - debug:
              msg: "{{ database.port }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          database: {name: app, port: 5432}
        tasks:
          - debug:
              msg: "{{ database.port }}"
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'port'. 'dict object' has no attribute 'port'\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     database: {name: app}
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ database.port }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'dict' has no attribute 'port'"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
