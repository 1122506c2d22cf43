schema: 1
id: host-fact-refused-by-playbook
title: The playbook refuses one of the host's facts
confidence: medium
match:
  pattern:
    - 'assertion: \(?ansible_(?:facts\W+)?selinux\W+(?:status|mode|config_mode)\W* ?(?:[=!]=|in )'
    - 'assertion: \(?ansible_(?:facts\W+)?(?:effective_)?user_u?id\W* ?== ?\W?(?:root|0)\b'
    - 'assertion: \(?ansible_(?:facts\W+)?(?:effective_)?user(?:_id|_uid)?\W* ?!= ?\W?(?:root|0)\b'
    - 'assertion: \(?ansible_(?:facts\W+)?virtualization_(?:type|role)\W* ?(?:!=|not in )'
    - 'assertion: \(?ansible_(?:facts\W+)?(?:fqdn|hostname|nodename|domain)\W* ?(?:!= ?\Wlocalhost|== ?inventory_hostname)'
    - 'assertion: \(?ansible_(?:facts\W+)?default_ipv[46]\S* is defined'
    - 'assertion: \(?ansible_(?:facts\W+)?python(?:_version|\W+version)[^<\n]{0,60}(?:>|\Wg[et]\W)'
values:
  said: {jq: '.msg | strings | select(. != "Assertion failed") | gsub("\\s+"; " ") | sub("[. ]+$"; "") | .[:300]'}
cause: 'The playbook checks the SELinux mode of %{host}, and it is not the one that it needs.%{?said: It says: "%{said}".}'
fix:
  - do: >-
      Set the mode that the check names in /etc/selinux/config, and reboot. Coming from `disabled`, go to `permissive`
      first, with `fixfiles -F onboot`, or the host may not start.
  - do: If the mode is right, install python3-libselinux, without which Ansible cannot read it.
causes:
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?(?:effective_)?user_u?id\W* ?== ?\W?(?:root|0)\b'}
    confidence: medium
    cause: 'The playbook must run as root, and on %{host} it runs as another user.%{?said: It says: "%{said}".}'
    fix:
      - do: Run it with `--become`, set on the whole play so that facts are gathered as root too, or log in as root.
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?(?:effective_)?user(?:_id|_uid)?\W* ?!= ?\W?(?:root|0)\b'}
    confidence: medium
    cause: >-
      The playbook refuses to run as root, and on %{host} it does, through the login or `become`.%{?said: It says:
      "%{said}".}
    fix:
      - do: Log in as an ordinary user who has sudo, and run without `sudo` or `--become`.
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?virtualization_(?:type|role)\W* ?(?:!=|not in )'}
    confidence: medium
    cause: 'The playbook refuses the kind of container or virtual machine that %{host} is.%{?said: It says: "%{said}".}'
    fix:
      - do: >-
          Use a machine of a kind that its README lists.
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?(?:fqdn|hostname|nodename|domain)\W* ?(?:!= ?\Wlocalhost|== ?inventory_hostname)'}
    confidence: medium
    cause: >-
      The playbook checks the name of %{host}, and the host calls itself something else, such as `localhost` or its
      image's default.%{?said: It says: "%{said}".}
    fix:
      - do: 'Set the name on the host, and put its full name first after its real address in /etc/hosts:'
        run: 'sudo hostnamectl set-hostname NAME'
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?default_ipv[46]\S* is defined'}
    confidence: medium
    cause: >-
      The playbook needs the default address of %{host}, and Ansible has none: the host has no default route or no `ip`
      command, or facts were not gathered.%{?said: It says: "%{said}".}
    fix:
      - do: Give the host a default route, install iproute2, and leave `gather_facts` on.
  - when: {pattern: 'assertion: \(?ansible_(?:facts\W+)?python(?:_version|\W+version)[^<\n]{0,60}(?:>|\Wg[et]\W)'}
    confidence: medium
    cause: 'The Python that Ansible uses on %{host} is older than the playbook requires.%{?said: It says: "%{said}".}'
    fix:
      - do: >-
          Install a newer Python there and name it in `ansible_python_interpreter`; for localhost, run Ansible itself on
          it.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/assert_module.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_selinux.status == 'disabled'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_user_id == 'root'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_user != 'root'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_virtualization_type != 'docker'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_fqdn != 'localhost'", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_default_ipv4 is defined", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"assertion": "ansible_python_version is version('3.8', '>=')", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
near_misses:
  - like: swap-refused-by-playbook
