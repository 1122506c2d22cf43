schema: 1
id: become-prompt-timeout
title: Ansible never saw the become prompt that it expected
confidence: medium
retryable: true
match:
  pattern:
    - 'Timeout \((?P<seconds>\d+)s\) waiting for privilege escalation'
    - 'timeout waiting for privilege escalation password prompt'
    - 'Timed out waiting for become success'
    - 'ssh timed out waiting for privilege escalation'
values:
  long: {pattern: '^([4-9]\d|[12]\d\d)$', in: seconds}
  local: {pattern: '(Timed out) waiting for become success'}
cause: >-
  sudo on %{host} did not answer%{?seconds: within %{seconds} seconds}. Most often sudo or the connection is slow:
  the host is under load, cannot resolve its own name, or waits for LDAP.
fix:
  - do: Run again with a longer limit, such as `--timeout %{?long:300}%{!long:60}` (`timeout` in ansible.cfg), and add the host's own name to its `/etc/hosts`.
  - do: 'If it fails every time, see whether sudo asks for something else, or is sudo-rs (Ubuntu 25.10), which needs `ansible_become_exe: sudo.ws`:'
    run: time sudo true; sudo --version
  - &su
    do: >-
      With `become_method: su`, pass `-K` and the target user's password, or switch to sudo. A
      sudoers rule for only `su - USER` does not work with Ansible.
causes:
  - when: {text: '[sudo: [sudo via ansible'}
    retryable: false
    title: sudo-rs words its prompt differently
    cause: '%{host} has sudo-rs, the default from Ubuntu 25.10. It wraps the password prompt in its own text, so this Ansible never recognises it.'
    fix:
      - do: 'Use the classic sudo beside it:'
        yaml: |
          ansible_become_exe: sudo.ws
  - when: {value: {local: .}}
    confidence: medium
    retryable: false
    cause: >-
      sudo on %{host} showed neither the prompt that Ansible expects nor success. Most likely it is sudo-rs, the default from Ubuntu 25.10,
      whose prompt Ansible does not recognise; otherwise it is slow, or waits for a fingerprint or second factor.
    fix:
      - do: 'If `sudo --version` says sudo-rs, use the classic sudo beside it:'
        yaml: |
          ansible_become_exe: sudo.ws
      - do: 'Otherwise run `time sudo true` to see what it waits for, and set `ansible_local_become_success_timeout: 60`.'
  - when: {pattern: 'escalation prompt: (?P<prompt>.{0,60}(?:password|passcode|verification code).{0,60})'}
    confidence: medium
    retryable: false
    title: A prompt that Ansible does not expect is waiting
    cause: '%{host} asked "%{prompt}", which is not the prompt that Ansible waits for. It comes from `su`, PAM or a wrapper around sudo.'
    fix:
      - *su
      - do: If PAM words the prompt, set `Defaults passprompt_override` in sudoers.
  - when: {earlier: '\b(?:start|enable|restart|reload)\w* (?:the )?(?:firewalld?|ufw|iptables|nftables)\b'}
    confidence: medium
    title: Starting the firewall froze the SSH connection
    cause: '%{host} went silent after the play started its firewall, which most likely drops the packets of the SSH connection that was already open. Otherwise sudo is only slow.'
    fix:
      - do: 'Allow SSH before the firewall starts, and follow that task with `meta: reset_connection`.'
      - do: If the host is only slow, raise `--timeout`.
  - when: {task: '(?:\b|_)(?:sssd|(?:free)?ipa)(?:\b|_)'}
    confidence: medium
    title: sudo waits for the directory server
    cause: sudo on %{host} did not answer in time while the play sets up its directory logins. Most likely it waits for SSSD to look up users and rules; otherwise the host is under load.
    fix:
      - do: Run again with a longer limit, such as `--timeout %{?long:300}%{!long:60}`.
      - do: If `time sudo true` stays slow, check that SSSD reaches its server, and set `ignore_group_members = true` in sssd.conf.
  - when: [{pattern: 'Task failed: Timeout \(\d+s\) waiting for privilege escalation prompt'}]
    confidence: medium
    cause: >-
      sudo on %{host} did not show the prompt that Ansible expects within %{seconds} seconds. On Ubuntu 25.10 and later
      that is most likely sudo-rs, whose prompt differs; elsewhere sudo or the connection is slow.
    fix:
      - do: 'If `sudo --version` there says sudo-rs, use the classic sudo beside it:'
        yaml: |
          ansible_become_exe: sudo.ws
      - do: >-
          Otherwise run again with `--timeout %{?long:300}%{!long:60}`, and add the host's own name to its `/etc/hosts`. After a reboot or a
          restored snapshot, remove the stale sockets in ~/.ansible/cp.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/connection/ssh.py
  - https://github.com/ansible/ansible/issues/86441
  - https://github.com/ansible/ansible/issues/86849
  - https://github.com/ansible/ansible/issues/72111
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "Timeout (3s) waiting for privilege escalation prompt: "}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Timeout (3s) waiting for privilege escalation prompt:", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/local.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Timed out waiting for become success.", "unreachable": true}
  - source: ansible-core 2.20.3, plugins/connection/paramiko_ssh.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "ssh timed out waiting for privilege escalation.\n"}
  - source: ansible-core 2.14.18, plugins/connection/local.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "timeout waiting for privilege escalation password prompt:\n"}
  - reported: https://github.com/personium/ansible/issues/126
    log: |
      TASK [Start firewalld] ***
      fatal: [127.0.0.1]: FAILED! => {"msg": "Timeout (12s) waiting for privilege escalation prompt: "}
  - reported: https://github.com/freedomofpress/securedrop/issues/2885
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout (62s) waiting for privilege escalation prompt: "}
  - reported: https://github.com/redhat-cop/agnosticd/commit/f126a1d8d9a0adf216fb2fedf63860a4ee7b6bd6
    log: |
      TASK [restart sssd] ***
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Timeout (12s) waiting for privilege escalation prompt: "}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py, around the prompt of sudo-rs at e5a01fd7, src/pam/converse.rs
    log: |
      fatal: [web1]: FAILED! => {"msg": "Timeout (12s) waiting for privilege escalation prompt: [sudo: [sudo via ansible, key=abcdefgh] password:] Password: "}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Timeout (12s) waiting for privilege escalation prompt: Verification code: "}
  - source: ansible-core 2.14.18, plugins/connection/ssh.py
    log: |
      TASK [Start firewalld] ***
      changed: [web1]
      TASK [Install the packages] ***
      fatal: [web1]: FAILED! => {"msg": "Timeout (12s) waiting for privilege escalation prompt: "}
  - source: ansible-core 2.20.3, plugins/connection/ssh.py
    log: |
      fatal: [web1]: UNREACHABLE! => {"changed": false, "msg": "Task failed: Timeout (12s) waiting for privilege escalation prompt:", "unreachable": true}
near_misses:
  - like: sudo-password-missing
