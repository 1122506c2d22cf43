schema: 1
id: lookup-not-found
title: A lookup plugin is not installed or not on the search path
confidence: medium
match:
  pattern:
    - 'lookup plugin \((?P<lookup>[^)]+)\) not found'
    - 'The lookup plugin ''(?P<lookup>[^'']+)'' was not found'
    - '(?:finding|find) the lookup named ''(?P<lookup>[^'']+)'''
unless:
  # Before 2.5, the value of `loop` is taken for a lookup's name.
  - pattern: 'lookup named ''(?:\{\{|\[)'
values:
  # The first alternative leaves the value empty: those two cannot be installed.
  collection: {pattern: '^ansible\.(?:builtin|legacy)\.|^(\w+\.\w+)\.\w+$', in: lookup}
  home: {plugin: lookup, kind: lookup}
  instead:
    of: lookup
    table: {shell: pipe, command: pipe, cmd: pipe, exec: pipe, environment: env, environ: env, variable: vars, glob: fileglob, http: url, uri: url, csv: csvfile,
      cat: file, read: file, dns: community.general.dig, item: items, itmes: items, iteams: items}
cause: >-
  Ansible found no lookup called `%{lookup}`. %{?collection:The %{collection} collection is not installed, or does not
  have it.}%{!collection:No collection in the `ansible` package has one, so it is another collection's lookup, which needs
  its full name, or a project's own plugin that is not on the search path.}
fix:
  - do: "Install the collection:"
    if: collection
    run: ansible-galaxy collection install --upgrade %{collection}
  - do: >-
      %{!collection:If a collection has it, write `NAMESPACE.COLLECTION.%{lookup}`. }For a project's own plugin, put it in `lookup_plugins/` beside the playbook, or set
      `lookup_plugins` under `[defaults]` in ansible.cfg.
  - do: 'List the lookups that Ansible can see:'
    run: ansible-doc -t lookup -l
causes:
  - when: {value: {home_collection: '^ansible\.builtin$'}}
    confidence: medium
    cause: 'The lookup `%{lookup}` is built in%{?home_added: since %{home_added}}, so the Ansible that ran is too old to have it.'
    fix:
      - do: 'Check the version, and install a current Ansible:'
        run: ansible --version; pipx install --include-deps ansible
  - when: {value: {home_removed: .}}
    confidence: medium
    cause: The lookup `%{lookup}` was removed from %{home_collection} in %{home_removed}.
    fix:
      - do: 'Stop using it%{?home_instead: in favour of `%{home_instead}`}, or pin %{home_collection} to an earlier version.'
  - when: {value: {home: .}}
    confidence: medium
    cause: >-
      The lookup `%{lookup}` comes from the %{home_collection} collection%{?home_added: (since
      %{home_added})}. %{?collection:That collection is most likely not installed on the controller, or is too
      old.}%{!collection:Its short name does not lead to it: only lookups that were part of Ansible 2.9 keep one, and only while their collection is installed.}
    fix:
      - do: 'Write `%{home}`, and install the collection if it is not there:'
        run: ansible-galaxy collection install --upgrade %{home_collection}
  - when: {value: {instead: .}}
    confidence: medium
    cause: There is no lookup called `%{lookup}`. The one that does this is `%{instead}`.
    fix:
      - do: Write `%{instead}` in its place.
  - when: {value: {lookup: '/'}}
    title: A lookup is called without its name
    cause: The first argument of `lookup` is the plugin's name, and here it is `%{lookup}`.
    fix:
      - do: Write `lookup('file', '%{lookup}')`, or `'template'` to render it.
  - when: {value: {home_meant: .}}
    confidence: medium
    cause: There is no lookup called `%{lookup}`, which looks like a misspelling of `%{home_meant}`.
    fix:
      - do: Write `%{home_meant}`.
probes:
  - {ask: jinja-plugin, with: {name: '%{lookup}', kind: 'lookup'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "lookup plugin (nolookup) not found"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'nolookup' was not found."}
  - source: ansible-core 2.14.18, lib/ansible/executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unexpected failure in finding the lookup named 'itmes' in the available lookup plugins"}
  - reported: https://github.com/ansible-collections/community.sops/issues/16
    log: |
      fatal: [web1]: FAILED! => {"msg": "lookup plugin (sops) not found"}
  - source: ansible 2.9.27, lib/ansible/template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "lookup plugin (unvault) not found"}
  - source: ansible-core 2.14.18, lib/ansible/template/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "lookup plugin (community.general.manifold) not found"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'shell' was not found."}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin '/etc/motd' was not found."}
near_misses:
  - like: lookup-file-not-found
  - like: keyword-newer-than-ansible
proof:
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.debug:
              msg: "{{ lookup('greeting') }}"
  fixed:
    files:
      lookup_plugins/greeting.py: |
        from ansible.plugins.lookup import LookupBase

        class LookupModule(LookupBase):
            def run(self, terms, variables=None):
                return ["hello"]
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      fatal: [localhost]: FAILED! => {"msg": "lookup plugin (greeting) not found"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.debug] ***************************************************
      [ERROR]: Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'greeting' was not found.

      Task failed: Finalization of task args for 'ansible.builtin.debug' failed.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.debug:
              ^ column 7

      <<< caused by >>>

      Error while resolving value for 'msg': The lookup plugin 'greeting' was not found.
      Origin: /home/ci/project/site.yml:5:14

      3   tasks:
      4     - ansible.builtin.debug:
      5         msg: "{{ lookup('greeting') }}"
                     ^ column 14

      fatal: [localhost]: FAILED! => {"msg": "Task failed: Finalization of task args for 'ansible.builtin.debug' failed: Error while resolving value for 'msg': The lookup plugin 'greeting' was not found."}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
