schema: 1
id: ssh-dropped-by-restart
title: The task restarted the host or its network and cut its own connection
confidence: medium
match:
  pattern: '(?:Shared connection|Connection) to \S+ closed(?:\.| by remote host)'
  task: '(?:^|: )[^:]*(?:reboot|shut ?down|power ?off|restart (?:the )?(?:server|machine|host|system|node|network|ssh))[^:]*$'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
cause: >-
  The task `%{task}` took down the SSH session that was running it, so Ansible got no result and
  marked %{host} unreachable. The restart itself probably happened.
fix:
  - do: 'To reboot, use the module, which expects the drop and waits for the host:'
    yaml: |
      - ansible.builtin.reboot:
        become: true
  - do: 'For anything else that cuts the connection, start it in the background and then wait:'
    yaml: |
      - ansible.builtin.shell: sleep 2 && COMMAND
        async: 60
        poll: 0
      - ansible.builtin.wait_for_connection:
          delay: 10
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Restart the SSH session] *************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: Shared connection to 127.0.0.1 closed.", "unreachable": true}
near_misses:
  - like: ssh-connection-dropped
