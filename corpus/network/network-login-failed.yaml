schema: 1
id: network-login-failed
title: The device rejected the SSH login
confidence: medium
match:
  pattern:
    - 'Failed to authenticate: (?:Authentication|Bad authentication)'
    - 'Failed to authenticate (?:with [\w-]+|public key): Access denied'
    - 'ssh connection failed: Failed to authenticate'
    - 'No authentication methods available'
    - 'ConnectAuthError|AuthenticationException\('
    - 'Authentication failure: unable to connect \w+ \S+:\d+'
    - 'NetMikoAuthenticationException'
cause: >-
  The device answered but refused the login. Most often the user or password is wrong or not set for this
  host.
fix:
  - do: 'Set the login for the device''s group, or pass `-u` and `-k`; try the same with `ssh`:'
    yaml: |
      ansible_user: admin
      ansible_password: "{{ vault_device_password }}"
  - do: >-
      With a password, unset `ansible_private_key_file` and `private_key_file` for this device;
      while one is set, keys are tried first.
  - do: 'With an RSA key on an old device, set `ansible_libssh_publickey_algorithms: ssh-rsa`.'
  - do: >-
      NAPALM's, Juniper's and other modules that log in by themselves take the login in their own
      options.
causes:
  - when: {pattern: PUBLICKEY_ACCEPTED_TYPES}
    confidence: medium
    cause: >-
      libssh tried to log in with an RSA key, as it does when it has no password. The device takes such keys only with SHA-1
      (`ssh-rsa`), which libssh no longer allows.
    fix:
      - do: 'For a password login, check that `ansible_password` is not empty, and set no key. For the key, allow SHA-1 on this device:'
        yaml: |
          ansible_libssh_publickey_algorithms: ssh-rsa
      - do: On RHEL 9 the crypto policy must allow SHA-1 too.
references:
  - https://github.com/ansible/ansible-documentation/blob/ef72400cc2f70f974ffbb30b63098b31dbd36b07/docs/docsite/rst/network/user_guide/network_debug_troubleshooting.rst
  - https://github.com/ansible/ansible/issues/33300
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/connection/paramiko_ssh.py
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/network_cli.py
  - https://github.com/napalm-automation/napalm-ansible/issues/154
examples:
  - source: ansible-core 2.14.18, lib/ansible/plugins/connection/paramiko_ssh.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "Failed to authenticate: Authentication failed."}
  - reported: https://github.com/napalm-automation/napalm-ansible/issues/154
    log: |
      fatal: [192.0.2.11]: FAILED! => {"changed": false, "msg": "cannot connect to device: Authentication failure: unable to connect cisco_ios 192.0.2.11:22\nAuthentication failed."}
  - source: paramiko at 86971581, paramiko/client.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "No authentication methods available"}
  - source: ansible.netcommon 8.4.0, plugins/connection/libssh.py, with pylibssh at 57e2802, session.pyx, and libssh 0.10.6
    log: |
      fatal: [host1]: FAILED! => {"msg": "ssh connection failed: Failed to authenticate with password: Access denied for 'password'. Authentication that can continue: publickey,password"}
  - source: juniper.device 2.0.3, plugins/module_utils/juniper_junos_common.py, with py-junos-eznc at 316142a5, lib/jnpr/junos/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to make a PyEZ connection: ConnectAuthError(192.0.2.1)"}
  - source: netmiko at 66b916f6, netmiko/base_connection.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "MODULE FAILURE", "module_stderr": "netmiko.exceptions.NetmikoAuthenticationException: Authentication to device failed."}
  - source: libssh 0.10.6, in the message of ansible.netcommon 8.4.0, plugins/connection/libssh.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ssh connection failed: Failed to authenticate public key: The key algorithm 'ssh-rsa' is not allowed to be used by PUBLICKEY_ACCEPTED_TYPES configuration option"}
near_misses:
  - like: azure-no-credentials
