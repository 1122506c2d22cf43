schema: 1
id: ansible-killed
title: Ansible itself was killed
match:
  pattern: '\d+ Killed (?:\S+ )?(?:\S*/)?ansible-(?:playbook|pull|galaxy)'
cause: The Ansible process got SIGKILL. Most often the kernel did that because the controller ran out of memory.
fix:
  - do: Give that machine more memory or some swap, or lower `--forks`.
  - do: 'Confirm it there:'
    run: sudo dmesg | grep -i 'out of memory'
references:
  - https://github.com/notthebee/ansible-easy-vpn/issues/131
examples:
  - reported: https://github.com/notthebee/ansible-easy-vpn/issues/131
    log: |
      TASK [Update apt cache.] ***
      bootstrap.sh: line 373: 20716 Killed                  ansible-playbook run.yml
near_misses:
  - like: command-killed
