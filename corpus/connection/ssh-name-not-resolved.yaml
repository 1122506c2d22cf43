schema: 1
id: ssh-name-not-resolved
title: The controller cannot resolve the host's name
confidence: medium
match:
  pattern: 'Could not resolve hostname (?P<name>.*?): \w'
also:
  - pattern: '(?:host via|reached over) (?:ssh|scp|sftp)|SSH Error|SSH encountered'
values:
  odd: {pattern: '([^\w.-])', in: name}
  dotted: {pattern: '(\.)', in: name}
cause: >-
  ssh on the controller could not turn `%{name}` into an address. %{?dotted:The controller's DNS does not know it: it is mistyped, a sample value, or
  known only inside another network.}%{!dotted:Most likely it is only a name in the inventory, and neither `ansible_host` nor the ssh
  configuration says where the machine is.}
fix:
  - do: 'Give the host its real address in the inventory. If the name is an SSH alias, put or `Include` its `Host` block in the `~/.ssh/config` that Ansible''s user has:'
    code: '%{host} ansible_host=ADDRESS'
  - do: >-
      If the name should resolve, test it on the controller, and check the VPN, DNS record or
      `/etc/hosts`:
    run: getent hosts %{name}
  - do: >-
      If the host is a container or the controller itself, set `ansible_connection`
      (`community.docker.docker`, `local`).
causes:
  - when: {value: {name: '^[{\["]'}, warning: '_meta|Invalid "children" entry'}
    confidence: medium
    title: A script's JSON was used as a static inventory
    cause: >-
      The inventory file holds the JSON that an inventory script or `ansible-inventory --list` prints. As a static file that
      layout is not valid, so Ansible read it as INI and took `%{name}` for a host.
    fix:
      - do: >-
          Write it in the YAML inventory's layout, with `hosts` and `children` as mappings and no `_meta` (`ansible-inventory
          --list --yaml` prints that), or pass the script that prints it to `-i`.
  - when: {value: {name: '^(?:stricthostkeychecking|userknownhostsfile|proxy(?:command|jump)|control(?:master|persist|path)|forwardagent|identit(?:iesonly|yfile)|serveralive\w+)='}}
    title: An ssh option lacks its -o
    cause: ssh took the option `%{name}` for the host, because no `-o` stands before it.
    fix:
      - do: Put `-o` before each option in `ansible_ssh_common_args`, `ansible_ssh_extra_args` or `ssh_args`.
  - when: {earlier: '^Gathering Facts$', value: {delegate: '^$', odd: '^$'}}
    confidence: medium
    retryable: true
    cause: >-
      `%{name}` resolved earlier in this run and does not any more, so the controller's DNS or VPN
      failed, or the machine changed its name.
    fix:
      - do: Run again. To be independent of DNS, set `ansible_host` to the address.
  - when: {value: {name: '^\w+='}}
    title: A variable in the inventory was read as a host
    cause: >-
      `%{name}` is a variable, which Ansible took for a host because it is the first word of a line in an INI
      inventory's group.
    fix:
      - do: Put the host's name before it on that line, or move it under `[GROUP:vars]`. If a template writes the inventory, its host name came out empty.
  - when: {value: {name: '^(?:none)?$'}}
    confidence: medium
    title: The host's address is empty
    cause: ssh was given no address for %{host}. The variable or inventory plugin behind `ansible_host` or `delegate_to` came out empty, as for a machine that has no public address yet.
    fix:
      - do: 'Print that value, and take it from a field that is filled, after the machine has started.'
  - when: {value: {name: '^i-[\da-f]{6,17}$'}}
    confidence: medium
    title: SSH was given an EC2 instance ID
    cause: >-
      `%{name}` is an EC2 instance ID, which only Systems Manager can connect to, and Ansible used plain SSH. The `aws_ssm`
      connection variables do not reach this host, or it has no `ansible_host`.
    fix:
      - do: >-
          For Systems Manager, set `ansible_connection: amazon.aws.aws_ssm` in a group_vars file that has the group's exact
          name and lies beside the inventory. To see what the host gets:
        run: ansible-inventory -i INVENTORY --host %{name}
      - do: 'For SSH, give each host an address in the `aws_ec2` inventory:'
        yaml: |
          compose:
            ansible_host: public_ip_address
  - when: {value: {name: '^ip-[\d-]+\.(?:ec2|[\w-]+\.compute)\.internal$'}}
    confidence: medium
    title: The inventory gives an EC2 instance's private name
    cause: '`%{name}` is an EC2 instance''s private name, which the controller cannot resolve from where it runs.'
    fix:
      - do: 'In the `aws_ec2` inventory, give each host an address that the controller can reach (`private_ip_address` over a VPN or jump host):'
        yaml: |
          compose:
            ansible_host: public_ip_address
  - when: {value: {name: '^<.*>$|^\[.*[a-z]{3}.*\]$|^(?:x+\.){3}x+$|^your[-_.a-z]*$|changeme|(?:^|\.)(?:your|my)[-_]?domain\.|^(?:server|host|remote)[-_]?(?:ip|address)$'}}
    confidence: medium
    title: A placeholder was left in the inventory
    cause: '`%{name}` is a placeholder from a sample inventory, not an address.'
    fix:
      - do: Replace all of it, brackets included, with the machine's real address or name.
  - when: {value: {name: '\$|\{\{'}}
    title: A variable in the inventory was not filled in
    cause: ssh was given the literal text `%{name}`. An inventory's host names expand no shell or Jinja variables, and the step that should fill this one in did not.
    fix:
      - do: Write the real address there, or repair the script or template that generates the inventory. `ansible_host` can take a variable.
  - when: {value: {name: '^(?:groups|hostvars)[.\[]|\||^(?:item|inventory_hostname|ansible_host)(?:\.|$)'}}
    title: An expression was taken for a host
    cause: '`%{name}` is an expression without its braces, so it was taken as a host''s name. Ansible 2.2 stopped evaluating bare variables in loops.'
    fix:
      - do: 'Write it in `"{{ }}"`, in the loop or `delegate_to`, or upgrade the role.'
  - when: {value: {name: '^(?:---|all|hosts|children|vars):?$'}}
    confidence: medium
    title: A YAML file was read as an INI inventory
    cause: '`%{name}` is YAML syntax that Ansible took for a host. The inventory is YAML with a mistake in it or under the wrong extension, or a playbook was passed to `-i`.'
    fix:
      - do: 'Name the file `.yml`, correct its indentation, and see what Ansible reads:'
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {name: '\.ts\.net$'}}
    confidence: medium
    cause: '`%{name}` is a Tailscale name, which resolves only on a machine that is in that tailnet and uses its MagicDNS.'
    fix:
      - do: >-
          Connect the controller, or the CI job or container, to the tailnet, and compare the name with `tailscale status`. Or
          put the host's Tailscale address in `ansible_host`.
  - when: {value: {name: '^host\.docker\.internal$'}}
    confidence: medium
    cause: '`host.docker.internal` exists only inside containers, and on Linux only in those that are started with it.'
    fix:
      - do: Start Ansible's container with `--add-host host.docker.internal:host-gateway` (`extra_hosts` in Compose).
  - when: {value: {name: '^(?:(?:25[6-9]|2[6-9]\d|[3-9]\d\d|\d{4,})(?:\.\d+){3}|(?:\d+\.){1,3}(?:25[6-9]|2[6-9]\d|[3-9]\d\d|\d{4,})(?:\.\d+)*|(?:\d+\.){4,}\d+|[\d.]*\.\.[\d.]*)$'}}
    confidence: medium
    title: The address is mistyped
    cause: '`%{name}` is not a valid IP address, which has four numbers of at most 255, so ssh looked it up as a name.'
    fix:
      - do: Correct it in the inventory or `ansible_host`.
  - when: {value: {name: '^[\w-]+\.(?:ini|ya?ml|cfg|txt)$'}}
    confidence: medium
    title: A file's name was read as a host
    cause: '`%{name}` is a file''s name, which Ansible took for a host. A comma in `-i` makes it a list of hosts.'
    fix:
      - do: Remove the comma, and give each inventory file its own `-i`.
  - when: {value: {name: '^ansible_(?:user|port|password|connection|become|ssh|python)\w*:?$'}}
    confidence: medium
    title: A variable in the inventory was read as a host
    cause: >-
      `%{name}` is a variable, which Ansible took for a host. It is indented like a host in a YAML inventory, or starts a line
      in an INI group.
    fix:
      - do: >-
          Indent it under its host or under `vars:`; in INI, write `name=value` without spaces after the host, or under
          `[GROUP:vars]`. To check:
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {name: '^\*\*\*'}}
    confidence: medium
    cause: >-
      The CI system masks the host's name because it comes from a secret, and ssh cannot resolve it. Most often the secret
      holds more than the address, such as a scheme, port, quote or line break.
    fix:
      - do: Store only the bare address or name in that secret, and check that the job's network can resolve it.
  - when: {value: {name: '^[\w-]+\.local$'}}
    confidence: medium
    cause: '`%{name}` is an mDNS name, which resolves only on the same network while the machine announces it, and often not from WSL or a container.'
    fix:
      - do: Set `ansible_host` to the machine's IP address.
  - when: {run_by: molecule, value: {name: '^[\w-]+$'}}
    confidence: medium
    title: Molecule created no machine for the platform
    cause: >-
      `%{name}` is only a platform's name in the Molecule scenario. Nothing created that machine or told Ansible how to
      reach it, as with the default driver and an unfinished `create.yml`.
    fix:
      - do: Install and set a `driver` such as `docker` or `podman` in molecule.yml, or have `create.yml` start the machine and record its address.
      - do: 'To test on the controller itself, give the platform `ansible_connection: local`.'
  - when: {value: {name: '^[^\w:<\[''\x22\s]'}}
    confidence: medium
    title: A file that is no inventory was read as one
    cause: '`%{name}` is no host name. Most likely Ansible read some other file as an INI inventory, and took the first word of each line for a host.'
    fix:
      - do: 'Point `-i`, or `inventory` in ansible.cfg, at the hosts file alone, for every file in a folder is read. To check:'
        run: ansible-inventory -i INVENTORY --graph
  - when: {value: {odd: .}}
    confidence: medium
    title: The host's address holds more than a name
    cause: ssh was given `%{name}`, which is not a host name. A port, URL, list or stray character ended up in the inventory name, `ansible_host` or `delegate_to`.
    fix:
      - do: 'Leave one bare name or address there, and put a port in `ansible_port`. To see what the host has:'
        run: ansible-inventory -i INVENTORY --host %{host}
  - when: {value: {name: '^[\w-]+$', delegate: '^[\w-]+$'}, jq: '($delegate | ascii_downcase) == ($name | ascii_downcase)'}
    confidence: medium
    title: The task is delegated to a name that is no known host
    cause: >-
      The task is delegated to `%{name}`, which has no address in the inventory or in DNS. Most likely `delegate_to`, or the variable behind it, holds a
      role's default, a group's name or a host of another inventory.
    fix:
      - do: 'Set it to a host of your inventory (for a group, `groups[''NAME''][0]`), or add that host with its address:'
        code: '%{name} ansible_host=ADDRESS'
  - when: {value: {name: '^[\w.-]+$'}, jq: '$host != "" and ($host | test("^[\\w.-]+$")) and ($host | ascii_downcase) != ($name | ascii_downcase)'}
    confidence: medium
    cause: ssh was sent to `%{name}` for %{host}, and the controller cannot resolve that. Most often it is the host's `ansible_host`, mistyped or known only inside another network; otherwise it is a delegate or jump host with no address of its own.
    fix:
      - do: 'Put the real address in `ansible_host`, for a delegate under its own name, or add the name to DNS or `/etc/hosts`. To test it:'
        run: getent hosts %{name}
probes:
  - {ask: delegate}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/zimmertr/Bootstrap-Proxmox/issues/7
  - https://github.com/gshipley/installcentos/issues/88
examples:
  - reported: https://github.com/zimmertr/Bootstrap-Proxmox/issues/7
    log: |
      fatal: [node1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname node1.example: Name or service not known", "unreachable": true}
  - reported: https://github.com/gshipley/installcentos/issues/88
    log: |
      fatal: [${IP}]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ${ip}: Name or service not known\r\n", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      PLAY [web1] ********************************************************************

      TASK [Gathering Facts] *********************************************************
      ok: [web1]

      TASK [Rewrite the hosts file] **************************************************
      changed: [web1 -> localhost]

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname web1: Temporary failure in name resolution", "unreachable": true}
  - reported: https://github.com/s-u-b-h-a-k-a-r/okd-installation-centos/issues/1
    log: |
      fatal: [openshift_ip=]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname openshift_ip=: Name or service not known", "unreachable": true}
  - reported: https://github.com/gshipley/installcentos/issues/88
    log: |
      fatal: [${IP}]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ${ip}: Name or service not known", "unreachable": true}
  - reported: https://github.com/ansible/ansible-examples/issues/221
    log: |
      fatal: [mongo1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname groups.replication_servers: Name or service not known", "unreachable": true}
  - reported: https://github.com/zimmertr/Bootstrap-Proxmox/issues/7
    log: |
      fatal: [earth.sol.milkyway]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname earth.sol.milkway: Name or service not known", "unreachable": true}
  - reported: https://github.com/iamckn/wireguard_ansible/issues/22
    log: |
      fatal: [<my-server-ip>]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname <my-server-ip>: Name or service not known", "unreachable": true}
  - reported: https://github.com/ansible/molecule/issues/4271
    log: |
      fatal: [instance]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname instance: Name or service not known", "unreachable": true}
  - reported: https://github.com/carlalexander/debops-wordpress/issues/197
    log: |
      ========= | UNREACHABLE! => {
          "changed": false,
          "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname =========: nodename nor servname provided, or not known\r\n",
          "unreachable": true
      }
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname 192.0.2.10:2222: Name or service not known", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname none: Name or service not known", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [ip-10-0-0-5.ec2.internal]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ip-10-0-0-5.ec2.internal: Name or service not known", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [---]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ---: Name or service not known", "unreachable": true}
  - source: OpenSSH 9.2p1, sshconnect.c, in the message of ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [raspberrypi.local]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname raspberrypi.local: Name or service not known", "unreachable": true}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname stricthostkeychecking=no: Name or service not known", "unreachable": true}
  - reported: https://github.com/ansible/instruqt/issues/405
    log: |
      TASK [demo.patching.report_server : Include Linux tasks] ***
      fatal: [RHEL-ansible -> node1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname node1: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [i-0123456789abcdef0]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname i-0123456789abcdef0: Name or service not known", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/inventory/yaml.py
    log: |
      [WARNING]: Skipping unexpected key (hostvars) in group (_meta), only "vars", "children" and "hosts" are valid
      fatal: [{]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname {: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname nas.example.ts.net: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname host.docker.internal: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname 192.0.2.300: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname hosts.ini: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ansible_user: Name or service not known", "unreachable": true}
  - source: OpenSSH at 0ef0f5a839, ssh.c
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to connect to the host via ssh: ssh: Could not resolve hostname ***: Name or service not known", "unreachable": true}
near_misses:
  - like: name-not-resolved
