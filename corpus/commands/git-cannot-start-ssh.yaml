schema: 1
id: git-cannot-start-ssh
title: git could not start ssh
confidence: high
modules: [ansible.builtin.git]
match:
  pattern:
    - 'cannot run ssh: No such file or directory'
    - 'fatal: cannot exec ''(?P<wrapper>[^'']*/tmp\w+)'': Permission denied'
cause: The repository's address is an SSH one, and %{host} has no `ssh` on the task's `PATH`. Minimal images install git without it.
fix:
  - do: Install `openssh-client` (`openssh-clients` on Red Hat) before this task, or use the repository's `https://` URL.
causes:
  - when: {value: {wrapper: .}}
    confidence: medium
    title: git's SSH wrapper may not be run
    cause: git could not run `%{wrapper}`, the temporary script through which it starts ssh. Most likely that folder on %{host} is mounted `noexec`.
    fix:
      - do: Set `TMPDIR` under the task's `environment` to a folder where the task's user may run programs, or upgrade Ansible.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/git_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "PATH=/opt/git/bin git clone git@localhost:app.git /srv/app/k", "msg": "non-zero return code", "rc": 128, "stderr": "Cloning into '/srv/app/k'...\nerror: cannot run ssh: No such file or directory\nfatal: unable to fork", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "touch /srv/app/tmpk3x9a1bz; GIT_SSH=/srv/app/tmpk3x9a1bz git clone git@localhost:app.git /srv/app/k", "msg": "non-zero return code", "rc": 128, "stderr": "Cloning into '/srv/app/k'...\nfatal: cannot exec '/srv/app/tmpk3x9a1bz': Permission denied\nfatal: cannot exec '/srv/app/tmpk3x9a1bz': Permission denied\nfatal: unable to fork", "stdout": ""}
near_misses:
  - like: git-ssh-key-refused
