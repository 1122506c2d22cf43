schema: 1
id: host-lacks-what-playbook-checks
title: The host lacks a service, mount, disk or free port that the playbook checks for
level: family
confidence: medium
match:
  pattern:
    - 'assertion: \W(?P<service>[\w@.-]+)\W in (?:ansible_facts\W+)?services\W*$'
    - 'assertion: (?:ansible_facts\W+)?services\W+(?P<unit>[\w@.-]+)\W+status\W* ?== ?\Wenabled\W$'
    - 'assertion: (?P<mount>\S+) in \(?ansible_(?:facts\W+)?mounts\W* ?\| ?map\(attribute ?= ?\Wmount\W\)'
    - 'assertion: (?P<disk>\S+) in ansible_(?:facts\W+)?devices\W*$'
    - 'assertion: (?P<port>\S+) not in \(?(?:ansible_facts\W+)?tcp_listen'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: >-
  `service_facts` lists no service `%{service}` on %{host}. It is not installed, or has another name there; under
  systemd the names end in `.service`.%{?said: It says: "%{said}".}
fix:
  - do: >-
      Install it, or correct the name, and run `service_facts` after that. To see the names:
    run: 'systemctl list-unit-files --type=service'
causes:
  - when: {value: {unit: .}}
    confidence: medium
    cause: >-
      `%{unit}` is not enabled on %{host}, so it would not start at boot.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Set `enabled: true` in its `service` task, and run `service_facts` after that.
  - when: {value: {mount: .}}
    confidence: medium
    cause: >-
      %{mount} is not a mount point on %{host}, or was mounted after the facts were gathered.%{?said: It says:
      "%{said}".}
    fix:
      - do: >-
          Mount it, and gather facts again. Write the path without a trailing slash. To see what is mounted:
        run: 'findmnt --real'
  - when: {value: {disk: .}}
    confidence: medium
    cause: >-
      %{host} lacks the disk that `%{disk}` names. The facts list whole disks without `/dev/`, and the names differ
      between machines: `sdb`, `vdb`, `nvme1n1`.%{?said: It says: "%{said}".}
    fix:
      - do: >-
          Find the right disk by its size and serial number before you name it, since the role may erase it:
        run: 'lsblk -o NAME,SIZE,SERIAL,MOUNTPOINT'
  - when: {value: {port: .}}
    confidence: medium
    cause: >-
      A program on %{host} already listens on the port (%{port}) that the playbook needs free.%{?said: It says:
      "%{said}".}
    fix:
      - do: >-
          See which it is, and stop it or choose another port:
        run: 'sudo ss -ltnp'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/plugins/action/assert.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "'app.service' in ansible_facts.services", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_facts.services['web.service'].status == 'enabled'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "'/mnt/data' in ansible_mounts | map(attribute='mount')", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "disk in ansible_devices", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "80 not in ansible_facts.tcp_listen | map(attribute='port')", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
