schema: 1
id: selinux-boolean-not-set
title: An SELinux boolean could not be changed
modules: [seboolean]
match:
  pattern:
    - 'Failed to (?:connect to semanage|begin semanage transaction)'
    - 'Failed to set boolean \S+ to (?:True|False)'
    - 'Failed to commit changes to semanage'
    - 'Failed to get list of boolean names'
cause: The task could not write to the SELinux policy on %{host}, most often because it is not root.
fix:
  - do: 'Add `become: true` to the task.'
  - do: 'If it is root already, `setsebool` prints the reason that the module drops:'
    run: sudo setsebool -P BOOLEAN on
causes:
  - when: {pattern: 'commit changes'}
    confidence: medium
    cause: >-
      The policy could not be rebuilt with the new value, and the module drops the reason. Most often memory ran out, or
      a module in the policy store is broken.
    fix:
      - do: 'Rebuild it by hand to see the reason, then add memory or reinstall the policy package that it names:'
        run: sudo semodule -B
  - when: {pattern: 'list of boolean names'}
    confidence: medium
    cause: SELinux is disabled on %{host}, so its kernel has no booleans to list.
    fix:
      - do: 'Skip the task there:'
        yaml: |
          when: ansible_facts.selinux.status == 'enabled'
      - do: >-
          To set the boolean for later, upgrade ansible.posix and use `persistent: true` with `ignore_selinux_state:
          true`.
references:
  - https://github.com/ansible-collections/ansible.posix/blob/2.1.0/plugins/modules/seboolean.py
  - https://github.com/ansible-collections/ansible.posix/blob/1.5.4/plugins/modules/seboolean.py
examples:
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to semanage"}
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to set boolean httpd_can_network_connect to True"}
  - source: ansible.posix 2.1.0, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to commit changes to semanage"}
  - source: ansible.posix 1.5.4, plugins/modules/seboolean.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to get list of boolean names"}
near_misses:
  - like: selinux-store-unavailable
