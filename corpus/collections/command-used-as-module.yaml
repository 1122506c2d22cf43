schema: 1
id: command-used-as-module
title: A program or a near name is written as a module
confidence: medium
match:
  pattern:
    - 'couldn.t resolve module/action ''(?P<name>(?:ansible\.builtin\.)?(?P<word>[\w-]+))'''
    - 'this task ''(?P<name>(?:ansible\.builtin\.)?(?P<word>[\w-]+))'' has extra params'
also:
  - jq: '$word | IN("systemctl", "apt-get", "apt_get", "rm", "mkdir", "rmdir", "touch", "chmod", "chown", "ln", "cp", "scp", "wget", "curl", "unzip", "useradd", "adduser", "usermod", "groupadd", "crontab", "sed", "echo", "print", "sleep", "pip3", "bash", "sh", "run", "exec", "ls", "cat", "include_playbook", "include_task", "import_task", "include_roles", "import_roles", "set_facts", "directory", "folder", "symlink", "download", "wait", "extract", "git_clone")'
values:
  instead:
    of: word
    table:
      systemctl: systemd
      apt-get: apt
      apt_get: apt
      rm: file
      mkdir: file
      rmdir: file
      touch: file
      chmod: file
      chown: file
      ln: file
      cp: copy
      scp: copy
      wget: get_url
      curl: uri
      unzip: unarchive
      useradd: user
      adduser: user
      usermod: user
      groupadd: group
      crontab: cron
      sed: replace
      echo: debug
      print: debug
      sleep: wait_for
      pip3: pip
      bash: shell
      sh: shell
      run: command
      exec: command
      ls: find
      cat: slurp
      include_playbook: import_playbook
      include_task: include_tasks
      import_task: import_tasks
      include_roles: include_role
      import_roles: import_role
      set_facts: set_fact
      directory: file
      folder: file
      symlink: file
      download: get_url
      wait: wait_for
      extract: unarchive
      git_clone: git
cause: Ansible has no module `%{name}`. The one that does this job is `%{instead}`.
fix:
  - do: 'Use `ansible.builtin.%{instead}`, whose options this lists:'
    run: 'ansible-doc ansible.builtin.%{instead}'
  - do: To run the program itself, give its whole line to `ansible.builtin.command`.
    unless: {value: {word: '^(?:include|import|set)_'}}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/parsing/mod_args.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'ansible.builtin.systemctl'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! this task 'rm' has extra params, which is only allowed in the following modules: ansible.builtin.import_tasks, ansible.builtin.command, ansible.builtin.win_command, win_shell
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! this task 'include_task' has extra params, which is only allowed in the following modules: ansible.builtin.win_command, ansible.legacy.include_tasks, ansible.legacy.meta, ansible.legacy.add_host
near_misses:
  - like: module-prefix-doubled
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      ERROR! this task 'ping' has extra params, which is only allowed in the following modules: ansible.legacy.script, shell, ansible.legacy.import_role, set_fact
