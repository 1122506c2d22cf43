schema: 1
id: docker-service-failed
title: The Docker daemon failed to start
confidence: medium
modules: [service, systemd]
match:
  pattern:
    - 'Job for docker\.(?:service|socket) (?:failed|canceled)'
    - 'dependency job for docker\.service failed'
    - 'failed to start daemon: '
values:
  reason: {pattern: 'failed to start daemon: (.{1,200}?)\.?"?$'}
cause: >-
  dockerd exited during start-up%{?reason:: `%{reason}`.}%{!reason:, and only its journal says why. Most often
  `/etc/docker/daemon.json` is invalid, or repeats an option of the unit (`hosts` against `-H`). Otherwise
  iptables modules are missing after a kernel upgrade, or the file system does not support the storage driver.}
fix:
  - do: 'Read dockerd''s last error:'
    run: sudo journalctl -u docker -n 40 --no-pager
  - do: >-
      Correct daemon.json: valid JSON, no option repeated from `systemctl cat docker`, and a
      `storage-driver` that suits the disk.
  - do: >-
      For iptables or network controller errors, reboot into the installed kernel. Docker inside a
      container also needs privileges or nesting.
  - do: If it says "start request repeated too quickly", run `systemctl reset-failed docker` first.
causes:
  - when: {pattern: 'network controller|iptables failed|Failed to initialize nft'}
    confidence: medium
    cause: >-
      dockerd could not set up its firewall rules or bridge%{?reason:: `%{reason}`}. Most often the kernel was
      upgraded without a reboot, so its netfilter modules cannot be loaded.
    fix:
      - do: Reboot the host, and run again.
      - do: >-
          If it persists, switch to `iptables-legacy` with `update-alternatives`. Inside a container, Docker needs
          privileges or nesting.
  - when: {pattern: 'error initializing graphdriver'}
    confidence: medium
    cause: 'dockerd cannot use its storage driver on the file system that holds its data%{?reason:: `%{reason}`}.'
    fix:
      - do: >-
          Remove `storage-driver` from /etc/docker/daemon.json and the role's settings, or put `data-root` on a
          file system that suits it; images made with another driver are then not seen.
  - when: {pattern: 'dependency job for docker|Job for docker\.socket'}
    confidence: medium
    cause: >-
      Docker did not start because docker.socket or containerd failed. The socket fails if the `docker` group is
      missing, or if it was restarted while Docker still ran.
    fix:
      - do: 'See which, and mend what it names:'
        run: sudo journalctl -u docker.socket -u containerd -n 40 --no-pager; getent group docker
  - when: [{run_by: molecule, value: {reason: '^$'}}, {connection: container, value: {reason: '^$'}}]
    confidence: medium
    cause: >-
      dockerd exited during start-up, and only its journal says why. If the host is itself a container, most
      likely it lacks the privileges for iptables, or its overlay file system cannot hold Docker's own.
    fix:
      - do: 'Run that container with `privileged: true` and a volume at /var/lib/docker.'
      - do: 'Read dockerd''s last error:'
        run: sudo journalctl -u docker -n 40 --no-pager
  - when: {text: Unable to restart service, value: {reason: '^$'}}
    confidence: medium
    cause: >-
      dockerd did not come back from a restart, and only its journal says why. Most often /etc/docker/daemon.json is
      invalid, repeats an option of the unit (`hosts` against `-H`), or has one that this version dropped. On a
      first install, the kernel may instead lack its iptables or storage modules.
    fix:
      - do: 'Read dockerd''s last error:'
        run: sudo journalctl -u docker -n 40 --no-pager
      - do: Correct that option in the role's variables, and compare daemon.json with `systemctl cat docker`.
      - do: For iptables or overlay errors, reboot into the installed kernel.
references:
  - https://github.com/davestephens/ansible-nas/issues/166
  - https://github.com/davestephens/ansible-nas/issues/115
  - https://github.com/kubernetes-sigs/kubespray/issues/5594
examples:
  - reported: https://github.com/davestephens/ansible-nas/issues/166
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to start service docker: Job for docker.service failed because the control process exited with error code.\nSee \"systemctl status docker.service\" and \"journalctl -xe\" for details.\n"}
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/5594
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to restart service docker: Job for docker.service failed because the control process exited with error code. See \"systemctl status docker.service\" and \"journalctl -xe\" for details.\n"}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to start service docker: A dependency job for docker.service failed. See 'journalctl -xe' for details."}
  - reported: https://github.com/openstack/kolla-ansible/commit/bc1d02d89681b92f379b3e356d7778aa6044f297
    log: |
      failed to start daemon: Error initializing network controller: error obtaining controller instance: failed to create NAT chain DOCKER: Iptables not found
  - source: moby 24.0.0, cmd/dockerd/daemon.go and layer/layer_store.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "dockerd", "rc": 1, "stderr": "failed to start daemon: error initializing graphdriver: driver not supported", "msg": "non-zero return code"}
  - source: ansible-core 2.20.3, lib/ansible/modules/systemd_service.py, with the message of systemd 252
    log: |
      INFO     Running default > converge

      PLAY [Converge] ***

      TASK [Start Docker] ***
      task path: /home/ci/role/molecule/default/converge.yml:5
      fatal: [instance]: FAILED! => {"msg": "Unable to start service docker: Job for docker.service failed because the control process exited with error code."}
near_misses:
  - like: mysql-service-failed
