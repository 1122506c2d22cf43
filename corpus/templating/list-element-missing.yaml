schema: 1
id: list-element-missing
title: A list is empty or shorter than the expression expects
confidence: medium
match:
  pattern:
    - '(?:list|tuple|AnsibleSequence) object has no element (?P<index>-?\d+)'
    - 'object of type ''list'' has no attribute (?P<index>-?\d+)'
    - 'No (?:first|last|aggregated|random) item, sequence was empty'
    - '(?:\bstr|unicode|UnsafeText|TaggedStr) object has no element (?P<index>-?\d+)'
    - 'object of type ''str'' has no attribute (?P<index>-?\d+)'
    - '(?:random'' failed|IndexError): Cannot choose from an empty sequence'
values:
  subnet: {pattern: '(ceph)', in: role}
  later: {pattern: '^([1-9]\d*)$', in: index}
cause: >-
  An expression takes %{?index:element %{index}}%{!index:an element} of a list or string that is empty or
  too short. %{?later:Most often it comes from a `split` or a command's output that had fewer parts than
  expected.}%{!later:Most often an earlier search, query or filter found nothing; an inventory group with no hosts does the same.}
fix:
  - do: >-
      In ceph-ansible, check that `public_network` and `monitor_address_block` contain an address
      that this host really has.
    if: subnet
  - do: >-
      Print the list with `debug`, and correct what fills it: the name, version or filter that the earlier task looks for, or
      make that task wait with `until` for something that appears later. If it is `groups['name']`, add a host to that group.
  - do: 'If an empty list is normal, skip the task or supply a default:'
    yaml: |
      when: my_list | length > 0
causes:
  - when:
      - pattern: '\bgroups(?:\[[^\]]+\]|\.\w+) ?(?:\[-?\d\]|\.\d|\| ?(?:first|last))'
      - pattern: '(?:field|keyword) ''(?:hosts|delegate_to)'''
      - value: {source_line: '\bgroups(?:\[[^\]]+\]|\.\w+) ?(?:\[-?\d\]|\.\d|\| ?(?:first|last))'}
    unless: {pattern: '\.std(?:out|err)_lines\[\d\]'} # more often the empty one
    confidence: medium
    title: An inventory group has too few hosts
    cause: The play takes a host from an inventory group, and that group %{?later:has too few hosts}%{!later:has none} in this inventory.
    fix:
      - do: 'Put the host in the group that the expression names, as in the project''s sample inventory. To see the groups:'
        run: ansible-inventory -i INVENTORY --graph
      - do: If the group may be empty, skip the task or play unless `groups['NAME'] | length > 0`.
  - when: {value: {source_line: '(?P<found>\w+\.(?:files|resources|instances|images|subnets|vpcs|containers|query_result))(?:\[0\]|\.0| ?\| ?(?:first|last|sort))'}}
    confidence: medium
    title: An earlier search found nothing
    cause: '`%{found}` is empty, so the task that registers it found nothing, and the expression takes an entry of it.'
    fix:
      - do: Correct what that task searches for and where, or make it wait with `until`. If finding nothing is normal, test `%{found} | length > 0` first.
  - when: {value: {source_line: '(?P<output>\w+\.std(?:out|err))(?:_lines|\.split\w*\([^()]*\))(?:\[-?\d\]|\.\d| ?\| ?(?:first|last))'}}
    confidence: medium
    title: A command printed less than expected
    cause: The expression picks a line or word from `%{output}`, and there are too few. The command found nothing or failed, or prints another format.
    fix:
      - do: Print that result, `stderr` included, and mend the command or the index, which counts from 0.
  - when: {pattern: '\.resources(?:\[0\]|\.0| ?\| ?first)'}
    confidence: medium
    title: A Kubernetes query found no object
    cause: >-
      An earlier Kubernetes query returned no `resources`, and the expression takes the first. The object does not exist yet, or has
      another name, label or namespace.
    fix:
      - do: Make the query wait, with `result.resources | length > 0` first in its `until`.
      - do: If the object never appears, look for it with `kubectl get -A`, and read the log of the operator that should create it.
  - when: {pattern: 'version\w*\.(?P<stream>std(?:out|err))_lines(?:\[0\]|\.0)', value: {index: '^0$'}}
    confidence: medium
    title: A program printed its version to the other stream
    cause: >-
      The expression reads a program's version from `%{stream}`, which is empty. Most likely this release of the program prints it to the
      other stream; otherwise the command failed.
    fix:
      - do: Upgrade the role to one that knows this release, or read `(result.stdout_lines + result.stderr_lines)[0]`.
      - do: If both are empty, run the command on the host and mend it.
  - when: {pattern: '\.(?P<stream>std(?:out|err))(?:_lines|\.split\w*\([^()]*\))(?:\[-?\d\]|\.\d| ?\| ?(?:first|last))'}
    confidence: medium
    title: A command printed less than the expression expects
    cause: >-
      The expression picks a line or word from a command's `%{stream}`, and there are too few. The command found nothing or failed, or
      this version of the program prints another format or to the other stream.
    fix:
      - do: Run that command on the host, and mend it or the expression. If it belongs to a role, upgrade the role to one that knows this version of the program.
      - do: If no output is normal, test `| length > 0` first.
  - when:
      - task: '\b(?:aws|ec2|ami|azure|gcp|gce|scaleway|hetzner|digitalocean|linode|vultr|lightsail)\b'
      - pattern: '\b(?:aws|ec2|azure|gcp|gce|openstack|scaleway|hetzner|digitalocean|linode|vultr|lightsail)(?:/tasks/\w+)?\.ya?ml'
      - value: {path: '[/_-](?:aws|ec2|azure|gcp|gce)[/_.-]'}
      - pattern: '\.(?:images|instances|subnets|vpcs)(?:\[0\]| ?\| ?(?:first|last|sort))'
    unless: {value: {later: .}}
    confidence: medium
    title: A cloud query found nothing
    cause: >-
      The task takes the first element of an empty list, most likely from an earlier query to the cloud provider. Then no image, network
      or instance matches its name or filter in this region and account.
    fix:
      - do: >-
          Print that query's result, and correct its name, filter or region. Providers withdraw old images, so update a pinned one or
          the playbook; a new account may lack a default network.
  - when: {pattern: '\| ?(?:select|selectattr|ipaddr|ansible\.\w+\.ipaddr|regex_findall|json_query)\([^\n]*(?:\| ?(?:first|last)|\[0\])'}
    confidence: medium
    title: A filter matched nothing
    cause: The expression filters a list or text and takes the first match, but nothing matches on this host.
    fix:
      - do: Print the filter's input, and correct the name, version, network or pattern that it looks for.
      - do: If no match is normal, add `| default(...)` after taking the element.
  - when: {task: '\b(?:download\w*|latest)\b'}
    confidence: medium
    title: A search for a download matched nothing
    cause: >-
      The task takes an element of a list that is too short, most likely the matches from a vendor's download page or API. Then
      nothing there fits the version or platform that is asked for, or the page has changed.
    fix:
      - do: Upgrade the role, or set its version or download address to one that the vendor offers now. `debug` shows what the search returned.
  - when: {task: '\b(?:inventory|nodes?|hosts|masters?|workers?|cluster)\b', value: {later: .}}
    confidence: medium
    title: A list of hosts is too short
    cause: The task takes element %{index} of a list, counting from 0, and it is shorter. By the task's name that is a list of hosts, so the play expects more nodes than it was given.
    fix:
      - do: Add hosts to that group or allocation, or choose a layout that needs fewer.
      - do: If the list comes from a `split` or a command, print it with `debug`, and correct what fills it.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ceph/ceph-ansible/pull/3713
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: No first item, sequence was empty.. No first item, sequence was empty.\n\nThe error appears to be in '/home/ci/project/site.yml': line 46, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n    ignore_errors: true\n  - name: '[] | first'\n    ^ here\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': No first item, sequence was empty."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: ansible.parsing.yaml.objects.AnsibleUnicode object has no element 0. ansible.parsing.yaml.objects.AnsibleUnicode object has no element 0\n\nThe error appears to be in '/home/ci/project/site.yml': line 26, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  - {name: index, debug: {msg: \"{{ [1].index(2) }}\"}}\n  - {name: strindex, debug: {msg: \"{{ s[0] }}\"}, vars: {s: \"\"}}\n    ^ here\nWe could be wrong, but this one looks like it might be an issue with\nmissing quotes. Always quote template expression brackets when they\nstart a value. For instance:\n\n    with_items:\n      - {{ foo }}\n\nShould be written as:\n\n    with_items:\n      - \"{{ foo }}\"\n"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 3"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ groups['ungrouped'][0] }}: list object has no element 0. list object has no element 0. {{ groups['ungrouped'][0] }}: list object has no element 0. list object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'pods.resources[0].status.phase == 'Running'' failed. The error was: error while evaluating conditional (pods.resources[0].status.phase == 'Running'): list object has no element 0. list object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The conditional check 'r.stdout_lines[0] == 'x'' failed. The error was: error while evaluating conditional (r.stdout_lines[0] == 'x'): list object has no element 0. list object has no element 0"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ [] | selectattr('up') | first }}: No first item, sequence was empty.. No first item, sequence was empty.. {{ [] | selectattr('up') | first }}: No first item, sequence was empty.. No first item, sequence was empty."}
  - reported: https://github.com/trailofbits/algo/issues/14245
    log: |
      TASK [cloud-scaleway : Set cloud specific facts] ***
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0"}
  - reported: https://github.com/ceph/ceph-ansible/commit/f423f59911cfbbd095ee7a7c49cc182377285334
    log: |
      ERROR! The field 'hosts' has an invalid value, which includes an undefined variable. The error was: list object has no element 0
  - reported: https://github.com/cloudalchemy/ansible-node-exporter/pull/233
    log: |
      fatal: [web1]: FAILED! => {"msg": "The conditional check '__node_exporter_current_version_output.stderr_lines[0].split(\" \")[2] != node_exporter_version' failed. The error was: error while evaluating conditional (__node_exporter_current_version_output.stderr_lines[0].split(\" \")[2] != node_exporter_version): list object has no element 0"}
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/161a0a7021a1feb0d9dc7e5821aee847f3c7f6f9
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to be in '/home/ci/openstack-k8s-operators/ci-framework/roles/os_must_gather/tasks/main.yml': line 97, column 7"}
  - reported: https://github.com/ReSearchITEng/kubeadm-playbook/issues/40
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe offending line appears to be:\n\n- set_fact: kubeadm_token=\"{{ hostvars[groups['master'][0]]['kubeadm_token'].stdout_lines[0] }}\"\n  ^ here"}
  - reported: https://github.com/forem/selfhost/issues/42
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to be in '/home/user/selfhost/playbooks/providers/aws.yml': line 48"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: {{ found.images[0] }}: list object has no element 0. list object has no element 0. {{ found.images[0] }}: list object has no element 0. list object has no element 0"}
  - reported: https://github.com/gnunn1/openshift-aws-setup/issues/41
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0\n\nThe error appears to have been in '/Users/user/dev/ansible/openshift/openshift-aws-setup/roles/setup-virtual-machines/tasks/main.yml': line 22"}
  - reported: https://github.com/ansiblebit/oracle-java/issues/90
    log: |
      TASK [ansiblebit.oracle-java : define download page URL based on latest version] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The conditional check 'latest_java_page_and_version[1] | version_compare(oracle_java_version,'=')' failed. The error was: Version comparison: list object has no element 1"}
  - reported: https://github.com/openshift/release/pull/62180
    log: |
      TASK [create-inventory : MNO - Set inventory variables] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The task includes an option with an undefined variable. The error was: list object has no element 3"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'str' has no attribute 9"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The filter plugin 'ansible.builtin.random' failed: Cannot choose from an empty sequence"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 1
      Origin: /home/ci/project/site.yml:251:14

      249
      250     - debug:
      251         msg: "{{ groups.all[1] }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 1"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList object has no element 0
      Origin: /home/ci/project/site.yml:256:14

      254
      255     - debug:
      256         msg: "{{ logs.files[0].path }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList object has no element 0"}
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 3
      Origin: /home/ci/project/site.yml:262:14

      260
      261     - debug:
      262         msg: "{{ listing.stdout_lines[3] }}"
                       ^ column 14

      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': object of type 'list' has no attribute 3"}
near_misses:
  - like: list-has-no-attribute
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          replicas: []
        tasks:
          - debug:
              msg: "{{ replicas[0] }}"
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          replicas: []
        tasks:
          - debug:
              msg: "{{ replicas[0] }}"
            when: replicas | length > 0
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0. list object has no element 0\n\nThe error appears to be in '/home/ci/project/site.yml': line 6, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n  tasks:\n    - debug:\n      ^ here\n"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [debug] *******************************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList object has no element 0

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:6:7

      4     replicas: []
      5   tasks:
      6     - debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList object has no element 0
      Origin: /home/ci/project/site.yml:7:14

      5   tasks:
      6     - debug:
      7         msg: "{{ replicas[0] }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': ansible._internal._templating._lazy_containers._AnsibleLazyTemplateList object has no element 0"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
