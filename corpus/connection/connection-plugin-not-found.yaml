schema: 1
id: connection-plugin-not-found
title: The connection plugin is misspelled or not installed
confidence: high
match:
  pattern:
    - 'the connection plugin ''(?P<plugin>.*?)'' was not found'
    - 'unsupported connection type: (?P<plugin>\S+)'
values:
  home: {plugin: plugin, kind: connection}
  meant: {of: plugin, table: {localhost: local, windows: winrm, powershell: winrm, wsman: winrm, openssh: ssh, linux: ssh, sftp: ssh, scp: ssh, cli: ansible.netcommon.network_cli, network: ansible.netcommon.network_cli, nxapi: ansible.netcommon.httpapi, eapi: ansible.netcommon.httpapi, https: ansible.netcommon.httpapi, ssm: amazon.aws.aws_ssm}}
missing: {name: plugin}
cause: >-
  The controller has no connection plugin called `%{plugin}`, and no collection in the `ansible` package has one.
fix:
  - do: 'Compare the name, and any stray quote or comment after it, with the installed ones:'
    run: ansible-doc -t connection -l
  - do: If it comes from another collection or a plugin folder, install that.
causes:
  - when: {value: {plugin: '^-|\.(?:ya?ml|cfg|ini)$'}}
    title: The option -c lacks its value
    cause: '`-c` names the connection type, and took `%{plugin}`, the next word of the command line, for it.'
    fix:
      - do: Remove `-c`, or give it its value, as in `-c local`. Check mode is a capital `-C`, and ANSIBLE_CONFIG names a configuration file.
  - when: {value: {plugin: '^(?:ansible\.\w+\.)?paramiko(?:_ssh)?$'}}
    confidence: medium
    title: The paramiko connection was removed
    cause: ansible-core 2.21 removed the `paramiko` connection, and the inventory, the play or ansible.cfg still asks for it.
    fix:
      - do: 'Set `ansible_connection: ssh`, and remove `transport = paramiko` from ansible.cfg and `-c paramiko` from the command.'
      - do: 'For a network device, install ansible-pylibssh and set `ansible_network_cli_ssh_type: libssh`.'
  - when: {value: {meant: .}}
    confidence: medium
    cause: '`%{plugin}` is not the name of a connection plugin. The one that does that job is `%{meant}`.'
    fix:
      - do: Write `%{meant}` in `ansible_connection`, `connection` or `-c`.
  - when: {value: {plugin: 'Sentinel|^None$'}}
    title: A program calls Ansible's Python API without a connection
    confidence: medium
    cause: No connection type was set at all. A program that drives Ansible's Python API passes its options as before Ansible 2.8, which now reads them from `context.CLIARGS`.
    fix:
      - do: Upgrade that program, or have it set `context.CLIARGS` with `connection`. Until then, pin Ansible below 2.8.
  - when: {value: {home: .}}
    unless: {value: {home_collection: '^ansible\.builtin$'}}
    cause: >-
      The connection plugin `%{plugin}` comes from the %{home_collection} collection, which is not
      installed on the controller.
    fix:
      - do: 'Install it as the user who runs Ansible, and write `%{home}`:'
        run: ansible-galaxy collection install %{home_collection}
  - when: {value: {home_meant: .}}
    cause: The connection `%{plugin}` is a misspelling of `%{home_meant}`.
    fix:
      - do: Write `%{home_meant}` in `ansible_connection` or `connection`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/executor/task_executor.py
  - https://github.com/ansible-community/molecule-docker/pull/56
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"msg": "the connection plugin 'locall' was not found"}
  - reported: https://github.com/ansible-community/molecule-docker/pull/56
    log: |
      fatal: [basic]: FAILED! => {"msg": "the connection plugin 'docker' was not found"}
  - source: ansible 1.9.6, runner/connection.py
    log: |
      fatal: [web1] => unsupported connection type: docker
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [Gathering Facts] *********************************************************
      fatal: [web1]: FAILED! => {"msg": "the connection plugin 'paramiko_ssh' was not found"}
  - reported: https://github.com/grycap/im/issues/844
    log: |
      fatal: [192.0.2.1]: FAILED! => {"msg": "the connection plugin '<class 'ansible.utils.sentinel.Sentinel'>' was not found"}
  - source: ansible-core 2.20.3, executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "the connection plugin 'localhost' was not found"}
  - source: ansible-core 2.20.3, executor/task_executor.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "the connection plugin 'paramiko' was not found"}
  - reported: https://github.com/althea-net/installer/issues/8
    log: |
      fatal: [web1]: FAILED! => {"msg": "the connection plugin '-i' was not found"}
near_misses:
  - like: become-method-unknown
