schema: 1
id: network-ssh-failed
title: The SSH session to the device could not be set up
level: family
confidence: medium
match:
  pattern:
    - 'ssh connection failed: '
    - '(?:^|: )No existing session'
    - 'Error reading SSH protocol banner'
    - 'Unable to connect to port (?P<port>\d+) on (?P<address>\S+)'
    - 'Connection to device timed-out: \w+ (?P<address>[^\s:]+):(?P<port>\d+)'
    - 'NetMikoTimeoutException'
unless:
  # libssh's refusal of a name has its own entry.
  - pattern: 'Hostname required'
values:
  said: {pattern: 'ssh connection failed: (?:ssh connect failed: )?(.{3,160}?)\.?$'}
  refused: {pattern: '(Connection refused)'}
  greeting: {pattern: '(No existing session|protocol banner)'}
cause: >-
  libssh or paramiko could not get an SSH session with the host%{?address: at %{address}:%{port}}%{?said::
  "%{said}"}. %{?refused:Nothing listens for SSH at that address and port: the device is still booting, SSH is off or limited by an
  access list, or `ansible_port` is wrong.}%{!refused:%{?greeting:The port is open, but the session ended before the login: most often the device is
  booting or slow, or hung up on keys that were offered before the password.}%{!greeting:Most often the device cannot be reached at that address.}}
fix:
  - do: If the device has just been started, wait for its SSH port with `wait_for` on localhost. Otherwise turn SSH on, and check `ansible_host` and `ansible_port`.
    if: refused
  - do: >-
      Try `ssh` from the controller with the same address and user. Settings in ~/.ssh/config may
      not apply to Ansible, so set `ansible_host` and `ansible_port`.
  - do: >-
      For a slow or booting device, raise this, which also limits libssh's connection attempt:
    yaml: |
      ansible_command_timeout: 120
  - do: >-
      If ssh works, set `ANSIBLE_PARAMIKO_LOOK_FOR_KEYS=False` and unset `SSH_AUTH_SOCK` for a password login, or try
      the other library: `ansible_network_cli_ssh_type: libssh` or `paramiko`.
causes:
  - when: {pattern: No existing session}
    confidence: medium
    cause: >-
      paramiko, which Ansible falls back on without ansible-pylibssh, lost its session with the device before the login. Most
      often the device hung up on the keys that paramiko offers before the password, or answered too slowly for it.
    fix:
      - do: 'Install libssh where Ansible runs (in AWX, in the execution environment), and network_cli prefers it:'
        run: python3 -m pip install ansible-pylibssh
      - do: To stay with paramiko, set `ANSIBLE_PARAMIKO_LOOK_FOR_KEYS=False`, unset `SSH_AUTH_SOCK` and pass `--timeout 60`.
  - when: {pattern: 'Connection reset by peer|Socket error: disconnected'}
    confidence: medium
    retryable: true
    cause: >-
      The device accepted the connection and dropped it before the login. Most often all its vty lines are in use, or it limits
      the rate of logins; otherwise an access list or a missing host key makes it hang up.
    fix:
      - do: On the device, look at `show users`, clear idle lines, and run again.
      - do: If it is constant, check `show ip ssh` and the access list on the vty lines.
  - when: {pattern: 'Failed to resolve hostname (?P<name>\S+)'}
    confidence: medium
    cause: The controller cannot resolve `%{name}`. Without `ansible_host` the inventory name is used, and aliases in ~/.ssh/config may not apply.
    fix:
      - do: Set `ansible_host` to the device's management address.
  - when: {pattern: Timeout connecting to}
    confidence: medium
    cause: >-
      Nothing answered at the device's SSH port. Most often the controller has no direct path to the management network, and a
      jump host is not set for this connection; otherwise the address is wrong or the device is off.
    fix:
      - do: 'Check `ansible_host` with `ssh` from the controller. If that needs a jump host, name it for network_cli too:'
        yaml: |
          ansible_ssh_common_args: -o ProxyCommand="ssh -W %h:%p -q USER@BASTION"
      - do: In AWX or a container, test from inside it; its own network may overlap the device's.
  - when: {pattern: None of the prompts looked like password prompts}
    confidence: medium
    cause: The device asks for the password in words that libssh does not know, as in another language or from a TACACS+ or RADIUS server.
    fix:
      - do: 'Set `ansible_libssh_password_prompt` to the exact prompt, or use `ansible_network_cli_ssh_type: paramiko`.'
references:
  - https://github.com/ansible-collections/cisco.ios/issues/843
  - https://github.com/ansible-collections/ansible.netcommon/blob/v8.4.0/plugins/connection/libssh.py
  - https://github.com/networktocode/ntc-ansible/issues/164
examples:
  - source: ansible.netcommon 8.4.0, plugins/connection/libssh.py
    log: |
      fatal: [switch1]: FAILED! => {"changed": false, "msg": "ssh connection failed: ssh connect failed: Connection refused"}
  - reported: https://github.com/networktocode/ntc-ansible/issues/164
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: netmiko.ssh_exception.NetMikoTimeoutException: Connection to device timed-out: cisco_ios router1:22
  - source: paramiko at 86971581, paramiko/transport.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "No existing session"}
  - source: paramiko at 86971581, paramiko/transport.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error reading SSH protocol banner"}
  - source: paramiko at 86971581, paramiko/ssh_exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "[Errno None] Unable to connect to port 22 on 192.0.2.11"}
  - source: paramiko 2.12.0, paramiko/transport.py
    log: |
      [WARNING]: ansible-pylibssh not installed, falling back to paramiko
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "No existing session"}
  - source: libssh 0.10.6, in the message of ansible.netcommon 8.4.0, plugins/connection/libssh.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ssh connection failed: ssh connect failed: Socket error: disconnected"}
  - source: libssh 0.10.6, in the message of ansible.netcommon 8.4.0, plugins/connection/libssh.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ssh connection failed: ssh connect failed: Failed to resolve hostname sw1 (Name or service not known)"}
  - source: libssh 0.10.6, in the message of ansible.netcommon 8.4.0, plugins/connection/libssh.py
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ssh connection failed: ssh connect failed: Timeout connecting to 192.0.2.1"}
  - source: ansible-pylibssh at 57e28022f6, src/pylibsshext/session.pyx
    log: |
      fatal: [sw1]: FAILED! => {"changed": false, "msg": "ssh connection failed: None of the prompts looked like password prompts: ['Clave:']"}
near_misses:
  - like: libssh-hostname-rejected
