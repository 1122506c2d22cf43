schema: 1
id: kubespray-download-hidden
title: Kubespray could not download a file, and hides why
confidence: medium
retryable: true
match:
  task: 'download_file \| (?:Download item|Validate mirrors)'
  jq: 'has("censored")'
unless:
  # The exception was printed despite no_log.
  - pattern: '^exception: [\w.]+: '
cause: >-
  %{host} could not download a binary from GitHub, dl.k8s.io or your mirror, and `no_log` hides the error.
  Most often the node has no DNS, route or proxy for it. Old releases also fail in "Validate mirrors"
  because GitHub rejects their HEAD request.
fix:
  - do: 'Show the real error; it may print proxy or mirror passwords:'
    code: '-e ''{"unsafe_show_logs": true}'''
  - do: >-
      Try that address with `curl -L` on the node. Set `http_proxy` and `https_proxy` in
      `group_vars/all`, or `files_repo` for an offline mirror.
  - do: >-
      If curl works, the checksum or address no longer fits: use the newest Kubespray patch release with the
      Ansible version in its requirements.txt.
references:
  - https://github.com/kubernetes-sigs/kubespray/issues/10636
  - https://github.com/kubernetes-sigs/kubespray/issues/9037
  - https://github.com/kubernetes-sigs/kubespray/issues/10571
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/10750
    log: |
      TASK [container-engine/runc : Download_file | Validate mirrors] ***
      failed: [node1] (item=None) => {"attempts": 4, "censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result"}
near_misses:
  - source: ansible-core 2.14.18, lib/ansible/plugins/callback/__init__.py
    log: |
      TASK [download : download_file | Download item] ***
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: ModuleNotFoundError: No module named 'ssl'
      fatal: [host1]: FAILED! => {"censored": "the output has been hidden due to the fact that 'no_log: true' was specified for this result", "changed": false}
