schema: 1
id: remote-tmp-unresolved
title: The host ran Ansible's first command but printed nothing
confidence: medium
match:
  pattern: 'failed to resolve remote temporary directory from'
cause: >-
  Ansible's `mkdir` on %{host} reported success but returned no output, so no POSIX shell really ran it.
  Most often the host is Windows or a network device; an `exit` or `exec` in `~/.bashrc`, a command forced by sshd, or a container that is
  stopping, does the same.
fix:
  - do: 'See what a plain command returns:'
    run: ansible %{host} -i INVENTORY -m raw -a 'echo hello'
  - do: >-
      For Windows over SSH set `ansible_shell_type: powershell` (or `cmd`); for a network device set
      `ansible_connection: ansible.netcommon.network_cli`.
  - do: For a container, check that it stays up and that the docker client is as new as the daemon.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/molecule/issues/3642
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to resolve remote temporary directory from ansible-tmp-1798229875.5703537-63-278138645697437: `( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir \"` echo ~/.ansible/tmp/ansible-tmp-1798229875.5703537-63-278138645697437 `\" && echo ansible-tmp-1798229875.5703537-63-278138645697437=\"` echo ~/.ansible/tmp/ansible-tmp-1798229875.5703537-63-278138645697437 `\" )` returned empty string"}
near_misses:
  - like: remote-tmp-not-created
