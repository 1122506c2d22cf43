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
near_misses:
  - like: libssh-hostname-rejected
