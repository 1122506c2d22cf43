schema: 1
id: reboot-of-controller-refused
title: The reboot module will not reboot the machine that runs Ansible
confidence: high
modules: [reboot]
match:
  pattern: 'with local connection would reboot the control node'
cause: The task uses the local connection, so it would restart the controller and end the run.
fix:
  - do: 'If another machine is meant, remove `connection: local` or `delegate_to: localhost`.'
  - do: 'To reboot this machine, schedule it as the last task:'
    yaml: |
      - ansible.builtin.command: shutdown -r +1
        become: true
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/reboot.py
examples:
  - source: ansible-core 2.14.18, plugins/action/reboot.py
    log: |
      Running reboot with local connection would reboot the control node.
near_misses:
  - like: reboot-command-failed
