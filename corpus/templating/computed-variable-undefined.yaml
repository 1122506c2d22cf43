schema: 1
id: computed-variable-undefined
title: The task that works out a variable did not run
confidence: medium
match:
  pattern:
    - '''(?P<variable>(?:\w+_)?(?:running|current|computed|generated)_\w*|\w*_was_\w*|\w*_(?:installed|session|contents))'' is undefined'
    - '''(?P<variable>(?P<registered>\w*_(?:results?|output|out|stat|check|status|exists|response|reg)|(?:\w*_)?register(?:ed)?(?:_\w*)?|(?:result|output)\d*|(?:r|result)_\w*))'' is undefined'
    - '''(?P<variable>(?P<searched>(?:\w*_)?(?:(?:fact|found|detected|discovered|existing)(?:_\w*)?|(?:image|instance|container)_id)))'' is undefined'
    - '''(?P<variable>(?P<internal>_\w+))'' is undefined'
unless:
  # The inventory, which may well set it, was not read.
  - {warning: 'Unable to parse (?P<inventory>\S+) as an inventory source', jq: '$inventory != "/etc/ansible/hosts"'}
  # Settings.
  - value: {registered: '(?:^|_)(?:skip|enable|disable|use|show|expected|health|gpg)_'}
  # A loop's variable, a role's value for each OS, and names that other entries know.
  - value: {variable: '_item$|^__[a-z]|^(?:ansible|awx|tower|ec2|getent|facter)_|^discovered_interpreter_python$'}
  # `set_fact` builds it from itself.
  - {pattern: 'resolving value for ''(?P<assigned>\w+)''', text: set_fact, jq: '$assigned == $variable'}
values:
  meant: {nearest: variable, among: project_variables}
cause: >-
  By its name `%{variable}` is no setting, but a value that an earlier task works out with `set_fact` or `register`. That task did not
  run on this host: its condition or `--tags` skipped it, or it is in a role or task file that was not called first.
fix:
  - do: 'Find that task and let it run before this one. If its own condition wrongly skips it, upgrade the role:'
    run: grep -rnw %{variable} .
  - do: If it need not run, test `%{variable} is defined` first. If no task sets it, define it in group_vars.
causes:
  - when: {value: {meant: .}}
    cause: '`%{variable}` is not defined for this host. The project defines `%{meant}`; did you mean that?'
    fix:
      - do: Write `%{meant}` in place of `%{variable}`.
  - when:
      - value: {registered: .}
      - jq: '"\($source_line) \(.msg)" | test("\\b" + $variable + "\\.(stat|stdout|stderr|rc|changed|results|json)")'
    confidence: medium
    title: The task that registers a result did not run
    cause: >-
      `%{variable}` looks like a registered result, and no task has registered it on this host. The task with
      `register: %{variable}` is in an include or role that this run did not reach, or there is none.
    fix:
      - do: >-
          Add that `register` if no task has it. Otherwise let its task run first; a setting that switches its include off, `--tags`,
          `--start-at-task` or `--limit` can leave it out. To find it:
        run: grep -rnw %{variable} .
      - do: If it need not run, test `%{variable} is defined` first, or upgrade the role. If no task sets it, define it yourself.
  - when: {value: {searched: .}}
    confidence: medium
    title: An earlier search did not set its variable
    cause: >-
      `%{variable}` is not defined for this host. By its name an earlier task looks it up, so most likely that found no match or
      was skipped; less often it is a setting of yours.
    fix:
      - do: 'Find the task that sets it, and correct the name or filter that it searches by, or supply what it looks for:'
        run: grep -rnw %{variable} .
      - do: If no task sets it, define it in the inventory or group_vars.
  - when: {value: {internal: .}}
    confidence: medium
    cause: >-
      `%{variable}` is a role's internal variable, and the `set_fact`, `register` or vars file that sets it
      did not apply to this host.
    fix:
      - do: >-
          Run the whole role, without `--tags` or `--start-at-task`, and check the condition on the task that
          sets it:
        run: grep -rnw %{variable} .
      - do: If it fails in a whole run too, the role misses a case. Upgrade it, or go back to the version that worked.
probes:
  - {ask: ignored-keyword, with: {variable: '%{variable|}'}}
  - {ask: skipped-vars-file, with: {name: '%{variable|}'}}
  - {ask: skipped-play, with: {variable: '%{variable|}'}}
  - {ask: macro, with: {name: '%{variable|}'}}
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'deploy_result' is undefined. 'deploy_result' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 420, column 5, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n      msg: '{{ app-port }}'\n  - name: c88\n    ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: '_release_tag' is undefined. '_release_tag' is undefined"}
  - reported: https://github.com/trailofbits/algo/pull/925
    log: |
      TASK [cloud-scaleway : Create a server] ***
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'image_id' is undefined"}
  - reported: https://github.com/ceph/ceph-ansible/issues/4977
    log: |
      TASK [ceph-mgr : get keys from monitors] ***
      fatal: [osd1]: FAILED! =>
        msg: '''running_mon'' is undefined'
near_misses:
  - like: undefined-variable
