schema: 1
id: release-url-misnamed
title: The URL is not how this publisher names its releases
confidence: medium
modules: [get_url, unarchive]
match:
  pattern:
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:dl\.k8s\.io/(?:release/)?\d[^\s,]*|github\.com/(?:prometheus|prometheus-community|kubernetes-sigs|etcd-io|containerd)/[^/]+/releases/download/\d[^\s,]*))'
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:github\.com/(?:k3s-io/k3s|rancher/(?:k3s|rke2))/releases/download/v?[\d.]+/[^\s,]*))'
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:storage\.googleapis\.com/kubernetes-release/release/v1\.[3-9]\d[^\s,]*))'
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:github\.com/neovim/neovim/releases/(?:latest/download|download/(?:stable|nightly|v0\.1\d\.\d+))/nvim(?:-linux64\.tar\.gz|\.appimage)[^\s,]*))'
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:releases\.ubuntu\.com/[^\s,]*\.iso|download\.proxmox\.com/images/system/[^\s,]+))'
    - '(?:^url: |Failure downloading )(?P<url>https?://(?:www\.python\.org/ftp/python/\d\.\d+/[^\s,]*|(?:go\.dev/dl|golang\.org/dl|dl\.google\.com/go)/go1\.(?:2[1-9]|[3-9]\d)\.[a-z][^\s,]*))'
also:
  - pattern: '(?:HTTP Error|Status code was) 404'
cause: '`%{url}` does not exist. This publisher''s releases are tagged with a `v`, and the version in the URL has none.'
fix:
  - do: Put `v` before the version in the URL's folder.
causes:
  - when: {value: {url: '/(?:k3s|rke2)/releases/'}}
    confidence: medium
    cause: '`%{url}` does not exist. The tags of k3s and RKE2 end in a build suffix, and the version in the URL has none.'
    fix:
      - do: Give the whole tag, such as `v1.31.4+k3s1` or `v1.31.4+rke2r1`.
  - when: {value: {url: '/kubernetes-release/'}}
    confidence: medium
    cause: '`%{url}` does not exist. Kubernetes no longer publishes its releases in that bucket.'
    fix:
      - do: Download from `https://dl.k8s.io/release/`, with the same path after it.
  - when: {value: {url: '/neovim/'}}
    confidence: medium
    cause: '`%{url}` does not exist. Neovim renamed its Linux files in 0.10.4.'
    fix:
      - do: Use `nvim-linux-x86_64.tar.gz` or `nvim-linux-x86_64.appimage`. The folder in the archive has the new name too.
  - when: {value: {url: 'ubuntu\.com|proxmox\.com'}}
    confidence: medium
    cause: '`%{url}` does not exist. That site keeps only the recent builds of each image, and this one has been replaced.'
    fix:
      - do: Take the present file name and checksum from that folder's listing (on Proxmox, from `pveam update` and `pveam available`).
  - when: {value: {url: 'python\.org|/go1\.'}}
    confidence: medium
    cause: '`%{url}` does not exist. The version in it has two numbers, and this publisher''s files have three.'
    fix:
      - do: Give the whole version, in quotes, with `.0` for the first of a series.
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/get_url_module.html
examples:
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://dl.k8s.io/release/1.29.0/bin/linux/amd64/kubectl"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://github.com/k3s-io/k3s/releases/download/v1.29.0/k3s"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://storage.googleapis.com/kubernetes-release/release/v1.32.0/bin/linux/amd64/kubectl"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://github.com/neovim/neovim/releases/latest/download/nvim-linux64.tar.gz"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://releases.ubuntu.com/22.04/ubuntu-22.04.2-live-server-amd64.iso"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://www.python.org/ftp/python/3.12/Python-3.12.tgz"}
near_misses:
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://dl.k8s.io/release/v1.29.99/bin/linux/amd64/kubectl"}
