schema: 1
id: invalid-play-keyword
title: A play has a key that plays do not take
confidence: medium
match:
  pattern:
    - '''(?P<keyword>[^'']+)'' is not a valid attribute for a Play(?:bookInclude)?\b'
    - '(?P<keyword>\S+) is not a legal parameter (?:at this level )?(?:in|of) an Ansible Play'
unless:
  # That is a play keyword, which this Ansible is too old for.
  - pattern: '\bbecome(?:_user|_method)? is not a legal parameter'
values:
  meant: {nearest: keyword, choices: [name, hosts, tasks, pre_tasks, post_tasks, handlers, roles, vars, vars_files, vars_prompt, become, become_user, gather_facts, remote_user, connection, environment, collections, serial, strategy, become_method, any_errors_fatal, max_fail_percentage, ignore_errors]}
  import: {pattern: 'for a (PlaybookInclude)'}
  action: {plugin: keyword}
  task_keyword: {pattern: '^(with_|delegate_|loop_|\w+_when$)', in: keyword}
causes:
  - when: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )\S*/roles/(?P<owner>[^/\s]+)/(?:tasks|handlers)/'}
    title: A role's task file was run as a playbook
    cause: A task file of the role `%{owner}` was run or imported as a playbook, so its first task was read as a play.
    fix:
      - do: 'Run a playbook that applies the role:'
        yaml: |
          - hosts: all
            roles:
              - %{owner}
      - do: Inside a role, include the file with `import_tasks`, not `import_playbook`.
  - when: {value: {keyword: '^(?:loop|with_\w+)$', import: '.'}}
    cause: '`import_playbook` cannot loop: playbooks are imported once, before anything runs.'
    fix:
      - do: >-
          Move the repeated tasks to a file and loop over `include_tasks`, or make a host for each item with `add_host`
          and let the play target their group.
  - when: {value: {keyword: '^(?:(?:become|sudo|ssh|remote)_)?pass(?:word)?$'}}
    cause: >-
      A play has no `%{keyword}` keyword. Passwords are variables: `ansible_become_password` for sudo, and
      `ansible_password` for the login.
    fix:
      - do: 'Delete the line and pass `--ask-become-pass` or `--ask-pass`, or set the variable from a vault:'
        yaml: |
          vars:
            ansible_become_password: "{{ vault_password }}"
  - when: {value: {keyword: '^(?:inventory|inventory_file|forks|host_key_checking|private_key|private_key_file|roles_path|limit|vault_password_file)$'}}
    confidence: medium
    cause: '`%{keyword}` is a setting of the whole run, which a play cannot make.'
    fix:
      - do: Delete it from the play, and give it on the command line or under `[defaults]` in ansible.cfg.
  - when: {value: {import: .}}
    cause: >-
      `%{keyword}` cannot stand beside `import_playbook`, which is an entry of its own and not part of a
      play.
    fix:
      - do: Give `import_playbook` its own dash, and set `%{keyword}` in the plays of the imported file.
  - when: {pattern: '(?:appears to (?:be|have been) in ''|Origin: )(?P<file>\S*/(?:tasks|handlers)/[^\s'':]+)'}
    title: A task file was run as a playbook
    confidence: medium
    cause: >-
      `%{file}` is a list of tasks, and it was run or imported as a playbook, so its first task was read as
      a play.
    fix:
      - do: >-
          Run a playbook that applies its role under `roles:`, or that loads the file with `import_tasks`.
  - when: {value: {keyword: '^(?:ansible\.builtin\.)?(?:include|import)_tasks$'}}
    confidence: medium
    cause: >-
      `%{keyword}` stands at the top level of a playbook, where only plays and `import_playbook` may.
    fix:
      - do: To bring in another playbook, write `import_playbook`.
      - do: >-
          To load tasks, put it under a play's `tasks:`. If this file is itself a list of tasks, do not run
          it as a playbook.
  - when: {value: {keyword: '^(?:src|scm)$'}}
    confidence: medium
    cause: '`%{keyword}` is a key of a Galaxy requirements file, which was run as a playbook.'
    fix:
      - do: 'Install it instead, and then run your playbook:'
        run: ansible-galaxy install -r requirements.yml
  - when: {value: {meant: .}}
    # Some collections have a module called host or role, but a play rarely means those.
    unless: {jq: '$action != "" and ($keyword | IN("host", "role") | not)'}
    confidence: medium
    cause: '`%{keyword}` is not a play keyword, and looks like a misspelling of `%{meant}`.'
    fix:
      - do: Write `%{meant}`.
      - do: If it is a module, put the task under `tasks:` in a play.
  - when: {value: {keyword: '^(?:when|loop|with_\w+|register|notify|delegate_to)$'}, pattern: '^- hosts:.*\n\^ here|^\d+ - hosts:'}
    cause: A play cannot take `%{keyword}`; only its tasks, blocks and roles can.
    fix:
      - do: >-
          Indent `%{keyword}` under the task or role that it is for. To skip a whole play, narrow its
          `hosts`, or start it with `meta: end_play` and a `when`.
  - when: {value: {keyword: '^(?:ansible\.builtin\.)?include_vars$'}, pattern: '^- hosts:.*\n\^ here|^\d+ - hosts:'}
    cause: '`include_vars` is a module, and stands directly in a play. A play loads variables with `vars_files`.'
    fix:
      - do: List the file under `vars_files:`, or make `include_vars` a task under `pre_tasks:`.
  - when: [{value: {keyword: '^ansible_\w+$'}}, {pattern: '^\d+ vars:\n\d+ \w+:.*\n\^ column'}]
    title: A variable stands outside vars
    cause: '`%{keyword}` is a variable, and stands among the play''s keywords, not indented under `vars:`.'
    fix:
      - do: 'Indent it, and any other variable, under `vars:`:'
        yaml: |
          vars:
            %{keyword}: VALUE
  # Variables and third parties' modules are both named like that.
  - when: {value: {keyword: '^[a-z]\w*_\w+$', task_keyword: '^$', action: '^$'}}
    # A task at the top level is marked at its own first line.
    unless: {pattern: '^(?:\d+ )?- (?:[^h]|h[^o]).*\n\^ (?:here|column)'}
    confidence: medium
    cause: >-
      `%{keyword}` stands at a play's own level, where only play keywords may. It is not indented under its section: `vars:` for
      a variable, `tasks:` for a module.
    fix:
      - do: 'Indent it under the section that it belongs to:'
        yaml: |
          - hosts: all
            vars:
              VARIABLE: VALUE
            tasks:
              - ansible.builtin.ping:
  - when: {value: {keyword: '^block$'}}
    confidence: medium
    cause: A `block` stands where a play or its keywords should. It may stand only in a list of tasks.
    fix:
      - do: Put it under a play's `tasks:`, as `- block:`. If the file is a list of tasks, load it with `import_tasks`.
  - when: {pattern: '^- hosts:.*\n\^ here|^\d+ - hosts:'}
    confidence: medium
    cause: >-
      `%{keyword}` stands directly in a play, beside `hosts`, and is not a play keyword. It is a module, a
      parameter or a variable at the wrong depth.
    fix:
      - do: 'Put tasks under `tasks:`, each with a dash, and variables under `vars:`:'
        yaml: |
          - hosts: all
            tasks:
              - ansible.builtin.ping:
  - when: {pattern: '^(?:\d+ )?(?:- )?(?-i:[a-z_])[\w.]*:.*\n(?:\d+ )?- .*\n\^ (?:here|column)', value: {action: .}}
    confidence: medium
    title: A task is indented as a play
    cause: >-
      The marked `%{keyword}` task starts in the same column as the play above it, so Ansible read it as another play.
    fix:
      - do: Indent the whole task under that play's `tasks:`, in line with the tasks before it.
probes:
  - {ask: task-structure, with: {key: '%{keyword}', play: 'yes'}}
cause: >-
  `%{keyword}` is not a play keyword. Most often it belongs to a task that stands where a play should: it is
  not under a play's `tasks:`, or a file of tasks was run or checked as a playbook.
fix:
  - do: 'Put the task under `tasks:` in a play, or run a playbook that loads its file:'
    yaml: |
      - hosts: all
        tasks:
          - ansible.builtin.import_tasks: TASKS_FILE
  - do: >-
      If a linter or editor reports this, keep task files in a folder named tasks/, so that it does not take
      them for playbooks.
  - do: If `%{keyword}` is a variable, put it under `vars:`.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/playbook/base.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'debug' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/p/tasksasplay.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - name: a
        ^ here
  - reported: https://github.com/ansible/ansible/issues/10830
    log: |
      ERROR: with_items is not a legal parameter at this level in an Ansible Playbook
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: 'hosts' is not a valid attribute for a PlaybookInclude
      Origin: /home/ci/project/site.yml:1:3

      1 - hosts: all
          ^ column 3
  - reported: https://github.com/florianutz/Ubuntu1604-CIS/issues/38
    log: |
      ERROR! 'fail' is not a valid attribute for a Play

      The error appears to have been in '/etc/ansible/roles/hardening/tasks/main.yml': line 3, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'task' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/p.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: all
        ^ here
  - reported: https://github.com/ansible/ansible-lint/issues/313
    log: |
      ERROR! 'names' is not a valid attribute for a Play
  - reported: https://github.com/openstack/tripleo-heat-templates/commit/cb675a91a7268fcdf6f260150e0a9b99a2a7baa9
    log: |
      ERROR! 'include_tasks' is not a valid attribute for a Play
  - reported: https://github.com/florianutz/Ubuntu1604-CIS/issues/22
    log: |
      ERROR! 'register' is not a valid attribute for a Play

      The error appears to have been in '/srv/Ubuntu1604-CIS/tasks/prelim.yml': line 2, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'src' is not a valid attribute for a Play

      The error appears to be in '/tmp/site/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - src: geerlingguy.docker
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: 'when' is not a valid attribute for a Play
      Origin: /tmp/site/site.yml:2:3

      1 - hosts: all
      2   when: true
          ^ column 3
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'apt' is not a valid attribute for a Play

      The error appears to be in '/tmp/site/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: all
        ^ here
  - reported: https://github.com/rdbreak/rhcsa7env/issues/1
    log: |
      ERROR! 'reboot' is not a valid attribute for a Play

      The error appears to have been in '/Users/user/bin/rhcsaenv/playbooks/system.yml': line 74, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:

          service: name=firewalld state=started
      - name: Rebooting machine
        ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'host' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/host.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - host: all
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: 'role' is not a valid attribute for a Play
      Origin: /home/ci/project/role.yml:3:3

      1 - hosts: localhost
      2   gather_facts: false
      3   role:
          ^ column 3
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'include_vars' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/incvars.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'ansible_user' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/ansuser.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [ERROR]: 'http_port' is not a valid attribute for a Play
      Origin: /home/ci/project/playvar.yml:4:3

      2   gather_facts: false
      3   vars:
      4   http_port: 80
          ^ column 3
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'block' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/blockplay.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - reported: https://github.com/ansistrano/deploy/issues/213
    log: |
      ERROR! 'ansistrano_deploy_via' is not a valid attribute for a Play
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'loop' is not a valid attribute for a PlaybookInclude
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'become_password' is not a valid attribute for a Play
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! 'inventory' is not a valid attribute for a Play
near_misses:
  - like: invalid-task-keyword
  - like: old-ansible-module-not-found
  - reported: https://github.com/asquarezone/AnsibleZone/issues/2
    log: |
      ERROR: become is not a legal parameter in an Ansible Playbook
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        task:
          - debug:
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - debug:
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'
      ERROR! 'task' is not a valid attribute for a Play

      The error appears to be in '/home/ci/project/site.yml': line 1, column 3, but may
      be elsewhere in the file depending on the exact syntax problem.

      The offending line appears to be:


      - hosts: localhost
        ^ here
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'
      [ERROR]: 'task' is not a valid attribute for a Play
      Origin: /home/ci/project/site.yml:3:3

      1 - hosts: localhost
      2   gather_facts: false
      3   task:
          ^ column 3
