schema: 1
id: git-histories-diverged
title: The local and remote branches have diverged
confidence: medium
match:
  pattern:
    - 'Need to specify how to reconcile divergent branches'
    - 'Not possible to fast-forward, aborting'
    - '\[rejected\] .{1,200}\((?:non-fast-forward|fetch first)\)'
    - 'refusing to merge unrelated histories'
    - 'Automatic merge failed; fix conflicts'
cause: >-
  The checkout and the server each have commits that the other lacks. After a push, another job pushed first;
  after a pull, someone committed on %{host} or the branch was rewritten.
fix:
  - do: >-
      To keep both sides, run `git pull --rebase` first; give a task that pushes `run_once: true`.
  - do: >-
      If the checkout should only mirror the server, use `ansible.builtin.git` with `force: true`,
      which discards local work.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "pull"], "delta": "0:00:00.169864", "end": "2026-12-25 20:25:02.456302", "msg": "non-zero return code", "rc": 128, "start": "2026-12-25 20:25:02.286438", "stderr": "From /srv/w/up\n   ba4ecf2..f5431ba  main       -> origin/main\nhint: You have divergent branches and need to specify how to reconcile them.\nhint: You can do so by running one of the following commands sometime before\nhint: your next pull:\nhint: \nhint:   git config pull.rebase false  # merge\nhint:   git config pull.rebase true   # rebase\nhint:   git config pull.ff only       # fast-forward only\nhint: \nhint: You can replace \"git config\" with \"git config --global\" to set a default\nhint: preference for all repositories. You can also pass --rebase, --no-rebase,\nhint: or --ff-only on the command line to override the configured default per\nhint: invocation.\nfatal: Need to specify how to reconcile divergent branches.", "stderr_lines": ["From /srv/w/up", "   ba4ecf2..f5431ba  main       -> origin/main", "hint: You have divergent branches and need to specify how to reconcile them.", "hint: You can do so by running one of the following commands sometime before", "hint: your next pull:", "hint: ", "hint:   git config pull.rebase false  # merge", "hint:   git config pull.rebase true   # rebase", "hint:   git config pull.ff only       # fast-forward only", "hint: ", "hint: You can replace \"git config\" with \"git config --global\" to set a default", "hint: preference for all repositories. You can also pass --rebase, --no-rebase,", "hint: or --ff-only on the command line to override the configured default per", "hint: invocation.", "fatal: Need to specify how to reconcile divergent branches."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["git", "push"], "delta": "0:00:00.041033", "end": "2026-12-25 20:25:03.742187", "msg": "non-zero return code", "rc": 1, "start": "2026-12-25 20:25:03.701154", "stderr": "To /srv/w/up\n ! [rejected]        main -> main (non-fast-forward)\nerror: failed to push some refs to '/srv/w/up'\nhint: Updates were rejected because the tip of your current branch is behind\nhint: its remote counterpart. Integrate the remote changes (e.g.\nhint: 'git pull ...') before pushing again.\nhint: See the 'Note about fast-forwards' in 'git push --help' for details.", "stderr_lines": ["To /srv/w/up", " ! [rejected]        main -> main (non-fast-forward)", "error: failed to push some refs to '/srv/w/up'", "hint: Updates were rejected because the tip of your current branch is behind", "hint: its remote counterpart. Integrate the remote changes (e.g.", "hint: 'git pull ...') before pushing again.", "hint: See the 'Note about fast-forwards' in 'git push --help' for details."], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: Not possible to fast-forward, aborting.
  - recorded: git 2.39.5
    log: |
      Auto-merging app.conf
      CONFLICT (content): Merge conflict in app.conf
      Automatic merge failed; fix conflicts and then commit the result.
  - recorded: git 2.39.5
    log: |
      fatal: refusing to merge unrelated histories
near_misses:
  - like: git-local-changes
