schema: 1
id: git-ssh-address-mixed
title: An ssh:// address has a colon before its path
confidence: high
modules: [ansible.builtin.git]
match:
  pattern: 'Could not resolve hostname (?P<server>[\w.-]+):(?P<owner>[a-z][\w.-]*): (?s:.*)Could not read from remote repository'
cause: The address mixes git's two SSH forms, so ssh took `%{server}:%{owner}` for the server's name. After `ssh://` a colon introduces a port, not the path.
fix:
  - do: Write `ssh://git@%{server}/%{owner}/...`, or drop `ssh://` and keep the colon.
references:
  - https://git-scm.com/docs/git-clone#_git_urls
examples:
  - source: OpenSSH 0ef0f5a83, ssh.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote ssh://git@git.example.com:team/app.git", "msg": "ssh: Could not resolve hostname git.example.com:team: Name or service not known\r\nfatal: Could not read from remote repository.", "rc": 128}
near_misses:
  - source: OpenSSH 0ef0f5a83, ssh.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote ssh://git@git.example.com/team/app.git", "msg": "ssh: Could not resolve hostname git.example.com: Name or service not known\r\nfatal: Could not read from remote repository.", "rc": 128}
