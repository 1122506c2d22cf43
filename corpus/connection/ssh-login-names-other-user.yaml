schema: 1
id: ssh-login-names-other-user
title: The cloud image wants a login as its default user
confidence: high
match:
  pattern: 'Please login as the user \W*(?P<user>[\w.-]+)\W* rather than'
cause: >-
  The image on %{host} blocks this login: it prints a notice and runs nothing. It wants you to
  connect as `%{user}`.
fix:
  - do: 'Connect as that user, and get root through sudo:'
    yaml: |
      ansible_user: %{user}
      ansible_become: true
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv. Failed command was: ( umask 77 && mkdir -p \"` echo Please login as the user \\ubuntu\\ rather than the user \\root\\./.ansible/tmp `\"&& mkdir \"` echo Please login as the user \\ubuntu\\ rather than the user \\root\\./.ansible/tmp/ansible-tmp-1798229878.7180357-64-4226119433546 `\" && echo ansible-tmp-1798229878.7180357-64-4226119433546=\"` echo Please login as the user \\ubuntu\\ rather than the user \\root\\./.ansible/tmp/ansible-tmp-1798229878.7180357-64-4226119433546 `\" ), exited with result 142, stdout output: Please login as the user \\ubuntu\\ rather than the user \\root\\.\n", "unreachable": true}
near_misses:
  - like: ip-argument-invalid
