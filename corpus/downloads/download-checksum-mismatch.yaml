schema: 1
id: download-checksum-mismatch
title: The downloaded file does not match its checksum
confidence: medium
modules: [get_url, uri, win_get_url, win_package]
match:
  pattern:
    - 'The checksum for \S+ did not match (?P<wanted>\w+); it was (?P<got>\w+)'
    - 'The SHA-256 checksum for \S+ did not match (?P<wanted>\w+); it was (?P<got>\w+)'
    - 'The checksum for .+? did not match ''(?P<wanted>\w+)'', it was ''(?P<got>\w+)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', 'checksum for (https?://\S+) did not', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
cause: >-
  The file from %{?url:`%{url}`}%{!url:the URL} has the checksum %{got}, not %{wanted}. Most often the task's
  checksum is for another version or architecture, or for a file that the publisher has since replaced. If the
  value differs on each run, the download is cut off or is a proxy's error page.
fix:
  - do: >-
      Compare with the checksum that the publisher lists for this exact file. If that is the one
      received, update the task or the role's variable.
  - do: 'If it is not, see what really arrives, and do not trust it:'
    run: curl -sSL %{url|URL} | file -
  - do: Pin a versioned URL rather than `latest`.
causes:
  - when: {value: {got: '^(?:e3b0c44298fc1c14|d41d8cd98f00b204|da39a3ee5e6b4b0d)'}}
    cause: The download is empty, for %{got} is the checksum of no bytes at all. The task's checksum is not at fault.
    fix:
      - do: 'See what the address and any proxy send, and use another mirror:'
        run: curl -sSIL %{url|URL}
  - when: {jq: '($wanted | length) != ($got | length)'}
    cause: The task's checksum, %{wanted}, does not have the length of the algorithm that it names. It is of another kind, or was cut short.
    fix:
      - do: Copy the publisher's value again, and put its own algorithm in front, such as `sha256:` for 64 digits or `sha512:` for 128.
  - when: {pattern: 'checksum for \S*(?:latest|stable|master|current)[^/\s]* did not'}
    confidence: medium
    cause: The task pins a checksum for a file that changes with every release, and the publisher has replaced it since.
    fix:
      - do: Pin a versioned URL with its checksum, or check %{got} against the publisher's list and put it in the role's variable.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/get_url.py
examples:
  - source: ansible 1.7.2, library/network/get_url
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The SHA-256 checksum for /tmp/app.tgz did not match ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12ab12; it was cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34cd34."}
  - reported: https://github.com/RocketChat/Rocket.Chat.Ansible/issues/12
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "The checksum for /var/lib/rocket.chat/rocket.chat-latest.tgz did not match e6caca890c86f79595da14398dd3ab0c0d3222932d6a8a1b38c6e5082531acd2; it was 21ef5ee220671e5f514f240d1423514c5780d81d6ffba8720d19660079099925."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "checksum_dest": null, "dest": "/tmp/e.tgz", "elapsed": 0, "msg": "The checksum for /tmp/e.tgz did not match 73cb3858a687a8494ca3323053016282f3dad39d42cf62ca4e79dda2aac7d9ac; it was e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855.", "src": "/root/.ansible/tmp/ansible-tmp-1798700340.1420245-1072-189306068976558/tmp5fgz0mho", "url": "http://127.0.0.1:8080/empty.tgz"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "checksum_dest": null, "dest": "/tmp/a.tgz", "elapsed": 0, "msg": "The checksum for /tmp/a.tgz did not match 401b30e3b8b5d629635a5c613cdb7919; it was 73cb3858a687a8494ca3323053016282f3dad39d42cf62ca4e79dda2aac7d9ac.", "src": "/root/.ansible/tmp/ansible-tmp-1798700342.078637-1107-262185704881630/tmpftq3ebz0", "url": "http://127.0.0.1:8080/app.tgz"}
  - source: ansible.windows 3.3.0, plugins/modules/win_get_url.ps1
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "The checksum for https://example.com/app.zip did not match 'a97e6837f60cec6da4491bab387296bbcd72bdba', it was '6fb3d566f2813ca2afa4c4c4b3c29156448c813d'"}
near_misses:
  - like: download-checksum-malformed
proof:
  setup: |
    start-http
    echo release >www/app.tgz
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/app.tgz
              dest: /tmp/app.tgz
              checksum: sha256:01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/app.tgz
              dest: /tmp/app.tgz
              checksum: sha256:3933e3274b63dc01fd286d6d939a626867c83a4603fc4347e0f8b8856f1b98fd
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      fatal: [localhost]: FAILED! => {"changed": true, "checksum_dest": null, "checksum_src": "6fb3d566f2813ca2afa4c4c4b3c29156448c813d", "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "The checksum for /tmp/app.tgz did not match 01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee; it was 3933e3274b63dc01fd286d6d939a626867c83a4603fc4347e0f8b8856f1b98fd.", "src": "/root/.ansible/tmp/ansible-tmp-1798231817.7680533-51-186828918885125/tmpff69rmny", "url": "http://127.0.0.1:8080/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      [ERROR]: Task failed: Module failed: The checksum for /root/.ansible/tmp/ansible-tmp-1798231820.4316003-78-29478619878690/tmpp_r_onrb did not match 01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee; it was 3933e3274b63dc01fd286d6d939a626867c83a4603fc4347e0f8b8856f1b98fd.
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.get_url:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "checksum_dest": null, "checksum_src": "6fb3d566f2813ca2afa4c4c4b3c29156448c813d", "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "The checksum for /root/.ansible/tmp/ansible-tmp-1798231820.4316003-78-29478619878690/tmpp_r_onrb did not match 01d09d19c2139a46aebfb577780d123d7396e97201bc7ead210a2ebff8239dee; it was 3933e3274b63dc01fd286d6d939a626867c83a4603fc4347e0f8b8856f1b98fd.", "src": "/root/.ansible/tmp/ansible-tmp-1798231820.4316003-78-29478619878690/tmpp_r_onrb", "url": "http://127.0.0.1:8080/app.tgz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
