schema: 1
id: login-shell-not-listed
title: chsh refuses a shell that /etc/shells does not list
confidence: medium
match:
  pattern: 'chsh: (?P<shell>\S+) is an invalid shell'
cause: An ordinary user may choose only a shell that /etc/shells lists, and on %{host} that lacks `%{shell}`. The shell is not installed at that path, or did not come from a package.
fix:
  - do: 'Check the path, and set the shell with `ansible.builtin.user` and `become: true`.'
  - do: Add it to /etc/shells with `lineinfile` too, since some logins check that list.
references:
  - https://manpages.debian.org/bookworm/passwd/chsh.1.en.html
examples:
  - source: passwd 4.13.1, bin/chsh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "chsh -s /usr/local/bin/fish", "msg": "non-zero return code", "rc": 1, "stderr": "chsh: /usr/local/bin/fish is an invalid shell"}
near_misses:
  - like: chsh-needs-password
