schema: 1
id: http-not-modified
title: The server said that the local file is current, and the task failed on that
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - 'HTTP Error 304: Not Modified'
    - 'Status code was 304 and not'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
cause: >-
  The destination file already exists, so Ansible asked for %{?url:`%{url}`}%{!url:the URL} only if
  it is newer, and the server said that it is not. The task, or its `until` condition, takes that
  answer for a failure.
fix:
  - do: >-
      Delete the old file on %{?lookup:the controller}%{!lookup:%{host}}, or download
      regardless:
    yaml: |
      force: true
  - do: >-
      With `uri`, add 304 to `status_code`. An `until` should test `result is succeeded`, not the
      message's text.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/get_url.py
  - https://github.com/kubernetes-sigs/kubespray/issues/6456
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/6456
    log: |
      fatal: [node2 -> 10.30.0.108]: FAILED! => {"attempts": 4, "changed": false, "dest": "/tmp/releases/kubeadm-v1.17.8-amd64", "elapsed": 0, "msg": "HTTP Error 304: Not Modified", "url": "http://10.30.0.101/kubeadm"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "0", "date": "Fri, 25 Dec 2026 21:44:28 GMT", "elapsed": 0, "msg": "Status code was 304 and not [200]: HTTP Error 304: Not Modified", "redirected": false, "server": "SimpleHTTP/0.6 Python/3.11.2", "status": 304, "url": "http://localhost:8080/status/304"}
near_misses:
  - like: http-redirect-not-followed
