schema: 1
id: become-needs-acl
title: Becoming an unprivileged user needs setfacl on the host
confidence: high
match:
  pattern: 'Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user'
unless:
  # The user is missing, which ACLs would not cure.
  - pattern: 'chown: invalid user'
values:
  user: {pattern: 'A\+user:([^:]+):'}
cause: >-
  Ansible logs in to %{host} as one ordinary user and becomes another%{?user:, `%{user}`}, so it
  must share the module's file between them with `setfacl`. That failed, nearly always because the
  `acl` package is not installed; the chmod or chown error is only a last fallback.
fix:
  - do: 'Install it in an earlier task. The user must exist by then too, for a missing one gives the same error:'
    yaml: |
      - ansible.builtin.package:
          name: acl
        become: true
        become_user: root
  - do: 'Or avoid the file for most modules with `ansible_pipelining: true`.'
  - do: >-
      If acl is there and `id %{user|USER}` finds the user, check that the temporary
      folder's filesystem supports ACLs.
causes:
  - when: {pattern: 'A\+user:(?P<unrendered>\{\{.*?\}\}|__omit_place_holder\w*|):rx'}
    title: become_user is not a user's name
    cause: '`become_user` reached %{host} as `%{unrendered|}`, which is no account. Its expression is empty or was not evaluated, and ACLs are not at fault.'
    fix:
      - do: Set `become_user` to a plain name, or define the variables in its expression.
  - when: {earlier: '(?P<acl_task>.*\binstall.*\bacl\b.*)'}
    confidence: medium
    title: setfacl failed although acl was installed
    cause: Ansible could not share the module's file with %{?user:`%{user}`}%{!user:the `become_user`} on %{host}, although "%{acl_task}" ran. Most likely that user does not exist yet.
    fix:
      - do: Create the user in an earlier task, or correct `become_user`. After `--check`, run once without it.
      - do: 'If the user exists, the filesystem lacks ACLs; set `ansible_pipelining: true`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: 'A+user:app:rx:allow'\nTry 'chmod --help' for more information.\n}). For information on working around this, see https://docs.ansible.com/ansible-core/2.14/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user#risks-of-becoming-an-unprivileged-user"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Task failed: Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: 'A+user:app:rx:allow'\nTry 'chmod --help' for more information.\n}). For information on working around this, see https://docs.ansible.com/ansible-core/2.20/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user"}
  - reported: https://github.com/ProfessorManhattan/ansible-androidstudio/issues/4
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: Invalid file mode: A+user:{{ ansible_user if ansible_os_family == 'Windows' else omit }}:rx:allow\n})."}
  - recorded: ansible-core 2.14.18
    log: |
      TASK [Install acl] ***
      changed: [web1]
      TASK [Run the migrations] ***
      fatal: [web1]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: 'A+user:shopapp:rx:allow'\nTry 'chmod --help' for more information.\n}). For information on working around this, see https://docs.ansible.com/ansible-core/2.14/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user#risks-of-becoming-an-unprivileged-user"}
near_misses:
  - like: become-user-unknown
  - recorded: ansible 2.9.27, Python 3.8.18
    log: |
      PLAY [localhost] ***************************************************************

      TASK [ping] ********************************************************************
      fatal: [localhost]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chown: invalid user: ‘app’\n}). For information on working around this, see https://docs.ansible.com/ansible/become.html#becoming-an-unprivileged-user"}
proof:
  setup: |
    useradd -m deploy
    echo 'deploy ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/deploy
    uninstall acl
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - ansible.builtin.ping:
            become: true
            become_user: daemon
    command: runuser -u deploy -- ansible-playbook site.yml
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        vars:
          ansible_python_interpreter: /usr/bin/python3
        tasks:
          - ansible.builtin.package:
              name: acl
            become: true
            become_user: root
          - ansible.builtin.ping:
            become: true
            become_user: daemon
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      fatal: [localhost]: FAILED! => {"msg": "Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: ‘A+user:daemon:rx:allow’\nTry 'chmod --help' for more information.\n}). For information on working around this, see https://docs.ansible.com/ansible-core/2.14/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user#risks-of-becoming-an-unprivileged-user"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.ping] ****************************************************
      [ERROR]: Task failed: Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: ‘A+user:daemon:rx:allow’
      Try 'chmod --help' for more information.
      }). For information on working around this, see https://docs.ansible.com/ansible-core/2.20/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user
      Origin: /home/ci/project/site.yml:6:7

      4     ansible_python_interpreter: /usr/bin/python3
      5   tasks:
      6     - ansible.builtin.ping:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Task failed: Failed to set permissions on the temporary files Ansible needs to create when becoming an unprivileged user (rc: 1, err: chmod: invalid mode: ‘A+user:daemon:rx:allow’\nTry 'chmod --help' for more information.\n}). For information on working around this, see https://docs.ansible.com/ansible-core/2.20/playbook_guide/playbooks_privilege_escalation.html#risks-of-becoming-an-unprivileged-user"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
