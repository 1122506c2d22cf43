schema: 1
id: container-target-not-running
title: The container that Ansible should manage is not running
confidence: medium
match:
  pattern: '(?:Failed to create temporary directory|Authentication or permission failure)\. ?In some cases'
  jq: '($host | test("^(instance$|molecule)")) or (.msg // "" | test("exited with result 12[56]|No such container|is not running"))'
cause: >-
  The first command in %{host} failed, so the connection finds no running container; the advice about the temporary
  folder is misleading. Most often it has exited, as a systemd image does without the right cgroup settings. Otherwise it was never
  created, or runs where the connection does not look:
  under the other engine, or as root while podman is called without.
fix:
  - do: 'See whether it runs, and why it stopped. If only `podman` or `sudo podman` lists it, connect the same way:'
    run: docker ps -a; docker logs %{host}
  - do: >-
      With Molecule, clear stale state with `molecule destroy`. A systemd image on a cgroup v2
      machine needs this in its platform, which gives the container root's power over that machine:
    yaml: |
      command: /lib/systemd/systemd
      cgroupns_mode: host
      volumes: [/sys/fs/cgroup:/sys/fs/cgroup:rw]
      privileged: true
  - do: If it is not listed and Molecule skipped `create`, install the driver's plugin (`molecule-plugins`) and name the driver in molecule.yml.
  - do: 'Give any other image `command: sleep infinity`.'
causes:
  - when: {pattern: 'exited with result 125', value: {host: '^(?:localhost|127\.0\.0\.1|)$'}}
    confidence: medium
    title: podman could not enter the container
    cause: Exit code 125 is podman's own, so it could not run a command in the container that this task is sent to. The advice about the temporary folder is misleading.
    fix:
      - do: 'Try it as the user who runs Ansible. Start the container, or correct its name, user or remote podman connection:'
        run: podman ps -a; podman exec CONTAINER true
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
  - https://github.com/ansible/molecule/issues/4170
  - https://github.com/geerlingguy/docker-fedora35-ansible/issues/1
  - https://github.com/ansible/molecule/issues/3818
examples:
  - reported: https://github.com/ansible/molecule/issues/3818
    log: |
      fatal: [instance]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory. In some cases, you may have been able to authenticate and did not have permissions on the target directory. Consider changing the remote tmp path in ansible.cfg to a path rooted in \"/tmp\", for more error information use -vvv."}
  - reported: https://github.com/Kubeinit/kubeinit/issues/374
    log: |
      TASK [../../roles/kubeinit_services : Make sure needed packages are installed] ***
      fatal: [localhost]: UNREACHABLE! => {"changed": false, "msg": "Failed to create temporary directory.In some cases, you may have been able to authenticate and did not have permissions on the target directory. Failed command was: ( umask 77 && mkdir -p \"` echo ~/.ansible/tmp `\"&& mkdir ... ), exited with result 125", "unreachable": true}
near_misses:
  - like: remote-tmp-not-created
