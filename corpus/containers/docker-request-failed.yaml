schema: 1
id: docker-request-failed
title: The Docker daemon refused or failed a request
level: family
confidence: medium
modules: [docker_container, docker_image, docker_network, docker_compose, docker_compose_v2]
match:
  pattern:
    - 'Error response from daemon: '
    - '(?:Client|Server) Error for http\+docker://'
    - 'Error (?:(?:starting|creating|removing|stopping|restarting) container|(?:pulling|pushing|loading) image|starting project)\b'
    - 'An unexpected (?:docker|requests) error occurred'
    - 'Error while fetching server API version'
    - 'docker\.errors\.(?:APIError|DockerException|NotFound)'
    - 'Error when processing (?:container|image|service|network|volume) '
    - 'Error pulling \S+ - code: '
    - 'docker stack (?:up deploy|down.) command failed'
    - 'Error: failed to tag image - '
    - '(?:daemon: |\([\\"'''']+)(?:failed to set up container networking: )?Address already in use'
    - 'Error (?:connecting container to|disconnecting container from) network \S+ - \d{3} '
    - 'Error updating container \w+: \d{3} '
unless:
  # The system's own entries advise better on these.
  - pattern: 'no space left on device|read-only file system|cannot allocate memory'
  # A failed build step has its own family.
  - pattern: 'returned a non-zero code: \d|did not complete successfully'
values:
  said: {pattern: '(?:Error response from daemon: |Error starting project |(?:Server Error|Bad Request|Conflict|Forbidden|Not Found) \((?:[\\"]*b)?[\\"'']+(?:\{[\\"]*message[\\"]*:[\\"]*)?)(.{1,200}?)(?:[\\"''}]+\)|\.)?$'}
  known: {pattern: '(no matching entries in passwd|is not a shared mount|no command specified|Invalid container name|is already in progress|logging plugin|failed to initialize logging driver|Mounts denied|executable file not found|device or resource busy|declared as external|Range of CPUs is from|is incompatible with port_bindings|conflicting options|already exists in network|failed to mount local volume|nvidia-container-cli|address family not supported|layer does not exist|does not support host IP addresses|error looking up volume plugin|is a pre-defined network|referenced in multiple repositories|Stop the container before|already using parent interface|invalid subinterface vlan name|Could not find the file|chdir to cwd|is paused|marked for removal|Timeout value connect was|is not in a separate kernel namespace|unknown or invalid runtime name|mount path must be absolute|network-scoped alias|could not get container for|invalid IP address in add-host|NanoCPUs can not be set|cannot be connected to network endpoints|maximum retry count can only|container with restart policy|already set memoryswap limit|cannot be connected to any other network|failed to allocate gateway|prune operation is already running|unsupported shim version|image reference must be provided|layer verification failed|non-overlapping IPv6 address pool)'}
  hint:
    of: known
    table:
      'no matching entries in passwd': 'The image has no such account.'
      'is not a shared mount': 'A `shared` volume needs its host mount to be shared too.'
      'no command specified': 'The image has no default command.'
      'Invalid container name': 'The name has a forbidden character, or its variable is empty.'
      'is already in progress': 'Something else is removing it, such as `auto_remove`.'
      'logging plugin': 'The `log_driver` is misspelt, or its plugin is not installed.'
      'failed to initialize logging driver': 'The log driver cannot reach its collector, so the container may not start.'
      'Mounts denied': 'Docker Desktop mounts only the folders in its file sharing settings.'
      'executable file not found': 'That program is missing from the image or, if it is a part of the engine such as runc, from the host.'
      'device or resource busy': 'Another process, often a monitoring container, holds the container''s mounts.'
      'declared as external': 'Compose does not create an external volume.'
      'Range of CPUs is from': 'The container asks for more CPUs than the host has.'
      'is incompatible with port_bindings': 'A container on the host''s network cannot publish ports.'
      'conflicting options': 'Those two settings cannot be used together.'
      'already exists in network': 'The network still holds the endpoint of an earlier container.'
      'failed to mount local volume': 'The volume''s `device` is missing or cannot be mounted.'
      'nvidia-container-cli': 'The NVIDIA driver is not loaded, or does not fit its libraries or the image.'
      'address family not supported': 'Docker tried to publish the port on IPv6, which the host has turned off.'
      'layer does not exist': 'Docker''s image store is damaged, as after a full disk or files deleted by hand.'
      'does not support host IP addresses': 'docker_container publishes ports on 0.0.0.0 unless told otherwise, and Windows takes no address there.'
      'error looking up volume plugin': 'The volume''s `driver` is a plugin that is not installed or not enabled.'
      'is a pre-defined network': '`bridge`, `host` and `none` are Docker''s own networks.'
      'referenced in multiple repositories': 'The image has several tags, and is named by its id.'
      'Stop the container before': 'The container still runs.'
      'already using parent interface': 'Another macvlan or ipvlan network has that interface.'
      'invalid subinterface vlan name': 'The host has no interface with the name in `parent`.'
      'Could not find the file': 'The container has no such path, or has not written it yet.'
      'chdir to cwd': 'The container''s working folder is missing or closed to its user, often because a volume covers it.'
      'is paused': 'The container has been paused.'
      'marked for removal': 'An earlier removal of the container did not finish.'
      'Timeout value connect was': 'The host''s Python mixes a `requests` from the distribution with a `urllib3` from pip, or the reverse; the daemon is not at fault.'
      'is not in a separate kernel namespace': 'That sysctl is for the whole machine, so a container cannot set it.'
      'unknown or invalid runtime name': 'The daemon has no runtime of that name.'
      'mount path must be absolute': 'The path inside the container does not start with a slash.'
      'network-scoped alias': 'The default bridge network has no names or aliases.'
      'could not get container for': 'A container under `links` does not exist.'
      'invalid IP address in add-host': 'An entry under `etc_hosts` or `extra_hosts` has a name or nothing where an IP address belongs.'
      'NanoCPUs can not be set': 'This kernel cannot limit CPU time, as on many NAS systems.'
      'cannot be connected to network endpoints': 'Before version 25, Docker creates a container on one network only.'
      'maximum retry count can only': '`restart_retries` is set, and the policy is not `on-failure`.'
      'container with restart policy': 'A container that is removed when it exits cannot also be restarted.'
      'already set memoryswap limit': 'The new `memory` is above the container''s present limit for memory and swap together.'
      'cannot be connected to any other network': 'With `network_mode` set to `host` or to another container, it can have no networks of its own.'
      'failed to allocate gateway': 'The gateway''s address is still reserved, most often by a removed network that Docker has not forgotten.'
      'prune operation is already running': 'An earlier prune is still at work, perhaps one whose task timed out.'
      'unsupported shim version': 'containerd was upgraded, and its older daemon or a second copy still runs.'
      'image reference must be provided': 'A service has no `image`; a stack ignores `build` and `.env`.'
      'layer verification failed': 'A layer arrived damaged, through a proxy, a mirror''s cache, or faulty memory or storage.'
      'non-overlapping IPv6 address pool': 'The network has IPv6 on, and this Docker has no IPv6 range to give it.'
  remedy:
    of: known
    table:
      'no matching entries in passwd': 'Give `user` a numeric id, or a name that the image has.'
      'is not a shared mount': 'Run `mount --make-rshared` on that mount first.'
      'no command specified': 'Give the task a `command`.'
      'Invalid container name': 'Keep the name to letters, digits, `_`, `.` and `-`.'
      'is already in progress': 'Wait, and run again.'
      'logging plugin': 'Correct the name, or install the plugin with docker_plugin first.'
      'failed to initialize logging driver': 'Start the collector first or correct its address in `log_options`.'
      'Mounts denied': 'Add the folder there, or mount one under your home folder.'
      'executable file not found': 'Correct `command`; for a part of the engine, reinstall Docker and containerd from one repository.'
      'device or resource busy': 'Stop that process or restart Docker, and run again.'
      'declared as external': 'Create it first with docker_volume, under exactly that name.'
      'Range of CPUs is from': 'Lower `cpus`, or give the host more.'
      'is incompatible with port_bindings': 'Remove `ports`, or remove `network_mode: host`.'
      'conflicting options': 'Remove one; a container that shares a network takes no ports, links or host name of its own.'
      'already exists in network': 'Run `docker network disconnect -f NETWORK CONTAINER`, or restart Docker.'
      'failed to mount local volume': 'Create that folder or make the share reachable; after changing its options, create the volume anew.'
      'nvidia-container-cli': 'Install or update the driver and reboot, until `nvidia-smi` works on the host.'
      'address family not supported': 'Publish on `0.0.0.0:PORT:PORT`, or upgrade Docker.'
      'layer does not exist': 'Remove that image, restart Docker and pull it again.'
      'does not support host IP addresses': 'Set `default_host_ip: ""`, and give `ports` no address.'
      'error looking up volume plugin': 'Install it with docker_plugin first, or use the `local` driver.'
      'is a pre-defined network': 'Leave it out of the task, or choose another name.'
      'referenced in multiple repositories': 'Remove it by each of its tags, or force it.'
      'Stop the container before': 'Use docker_container with `state: absent`, which stops it first, or `docker rm -f`.'
      'already using parent interface': 'Use that network, or give this one a VLAN such as `eth0.20` as its `parent`.'
      'invalid subinterface vlan name': 'Use its real name, such as `{{ ansible_facts.default_ipv4.interface }}`.'
      'Could not find the file': 'Correct the path, or repeat the task with `until` while the container starts.'
      'chdir to cwd': 'Correct `working_dir`, or give that folder to the container''s user.'
      'is paused': 'Run `docker unpause`, or set `paused: false`.'
      'marked for removal': 'Remove it with `docker rm -f`, after restarting Docker if need be, and create it again.'
      'Timeout value connect was': 'Take both from one source, as with `pip install --upgrade requests urllib3`, or use a virtual environment.'
      'is not in a separate kernel namespace': 'Remove it from `sysctls`, and set it on the host with ansible.posix.sysctl.'
      'unknown or invalid runtime name': 'Install it, list it under `runtimes` in daemon.json, and restart Docker.'
      'mount path must be absolute': 'Write the entry as `SOURCE:/absolute/path`, and check that no variable in it is empty.'
      'network-scoped alias': 'Create a network with docker_network, and attach the container to that.'
      'could not get container for': 'Start that one first, or put both on one network and drop `links`.'
      'invalid IP address in add-host': 'Give an address, or `host-gateway` for the host itself.'
      'NanoCPUs can not be set': 'Remove `cpus` for this host; `cpu_shares` may still work.'
      'cannot be connected to network endpoints': 'Upgrade Docker, or attach the others afterwards with `docker network connect`.'
      'maximum retry count can only': 'Remove it, or set `restart_policy: on-failure`.'
      'container with restart policy': 'Remove `auto_remove` (`--rm`) or the restart policy.'
      'already set memoryswap limit': 'Set `memory_swap` too, at least as high, or recreate the container.'
      'cannot be connected to any other network': 'Remove `networks` or `network_mode`.'
      'failed to allocate gateway': 'Remove any other network with that subnet, and restart Docker.'
      'prune operation is already running': 'Repeat the task with `until`, and raise its `timeout`.'
      'unsupported shim version': 'Restart containerd and Docker, and keep one installation of each.'
      'image reference must be provided': 'Build and push the image first and name it, with its variables under the task''s `environment`.'
      'layer verification failed': 'Pull again. If it recurs, bypass the mirror or proxy.'
      'non-overlapping IPv6 address pool': 'Give it an IPv6 `subnet` under `ipam_config`, such as `fd00:1::/64`.'
cause: 'Docker on %{host} failed the request%{?said:: %{said}}.%{!said: The daemon''s own log has the full reason.}'
fix:
  - do: Correct the option or object that this answer names.
    if: said
  - do: 'Read the daemon''s own account, which is often fuller:'
    run: sudo journalctl -u docker -n 40 --no-pager
  - do: >-
      Run the same thing by hand with `docker run` or `docker compose up`. If that works, upgrade
      the module:
    run: ansible-galaxy collection install community.docker --upgrade
  - do: 'If an old container is in the way, remove it or set `recreate: true`.'
causes:
  - when: {pattern: 'Minimum memory limit allowed'}
    cause: The container's `memory` is below Docker's minimum. A number without a unit counts as bytes.
    fix:
      - do: 'Add the unit, as in `memory: 512M`.'
  - when: {pattern: 'unknown log opt ''(?P<opt>[\w-]+)'' for (?P<driver>[\w-]+) log driver'}
    cause: >-
      The log driver `%{driver}` has no option `%{opt}`. A container without `log_driver` gets the daemon's default one.
    fix:
      - do: 'Remove that option, or set the `log_driver` that has it: `json-file` for `max-size` and `max-file`.'
  - when: {pattern: '\("[^"]*\{[^"]*''changed'': (?:True|False)[^"]*''failed'': |\("[^"]*\{[^"]*''failed'': (?:True|False)[^"]*''changed'': '}
    title: A registered result was passed as a name
    cause: >-
      Docker was given a whole task result where a name belongs. A `register` has the same name as the variable that
      this task uses, and overwrote it, or the task needs one field of the result.
    fix:
      - do: Rename that `register`, or use the field that you mean, such as `.stdout`.
  - when: {value: {hint: .}}
    confidence: medium
    cause: 'Docker on %{host} failed the request%{?said:: %{said}}. %{hint}'
    fix:
      - do: '%{remedy}'
  - when: {pattern: '(?:daemon: |networking: |\([\\"'''']+)Address already in use'}
    confidence: medium
    cause: Another container on that network already has the fixed IP address that this one asks for.
    fix:
      - do: >-
          Find it with `docker network inspect`, and choose another `ipv4_address`, or keep fixed addresses
          outside the network's `iprange`.
  - when: {pattern: '(?:cannot (?:stop|kill|restart) container|could not kill).{0,200}permission denied'}
    unless: {pattern: 'root filesystem|unlinkat|mkdir|\bopen /'}
    confidence: medium
    cause: >-
      AppArmor keeps Docker on %{host} from signalling its own container. Most often Docker is installed twice, as a
      snap and from packages.
    fix:
      - do: Keep one of the two, and reboot. Removing the snap deletes its containers and volumes.
  - when: {pattern: 'network with name (?P<network>\S+) already exists'}
    confidence: medium
    cause: The network `%{network}` exists already, and `docker network create` works only once.
    fix:
      - do: Use community.docker.docker_network, which leaves an existing one alone.
  - when: {pattern: 'invalid subnet (?P<given>[\w.:/]+) ?: it should be (?P<subnet>[\w.:/]*\d)'}
    cause: '`%{given}` is an address inside a subnet, and Docker wants the subnet''s own first address.'
    fix:
      - do: Write it as `%{subnet}`.
  - when: {pattern: 'cannot unmarshal (?:bool|number) into Go struct field (?P<field>[\w.]+) of type string'}
    cause: Docker takes only text in `%{field}`, and YAML made a number or boolean of a value there.
    fix:
      - do: Quote each such value, as in `"true"` or `"3"`; add `| string` to a variable.
references:
  - https://github.com/ansible-collections/community.docker/blob/5.0.6/plugins/module_utils/_module_container/module.py
examples:
  - reported: https://github.com/ansible-collections/community.docker/pull/893
    log: |
      fatal: [node1]: FAILED! => {"changed": false, "msg": "Error starting container 6b4b06c5e7b5: 500 Server Error for http+docker://localhost/v1.46/containers/6b4b06c5e7b5/start: Internal Server Error (\"driver failed programming external connectivity on endpoint web (e5b87fee0e62): NAT is disabled, omit host address in port mapping [::1]:9003:9003/tcp, or use [::]::9003 to open port 9003 for IPv6-only\")"}
  - reported: https://github.com/ansible/ansible-container/issues/400
    log: |
      docker.errors.APIError: 500 Server Error: Internal Server Error ("linux spec user: unable to find user root: no matching entries in passwd file")
  - reported: https://github.com/ansible/ansible/issues/57872
    log: |
      docker.errors.NotFound: 404 Client Error: Not Found ("network {'mode': '0644', 'changed': False, 'state': 'file', 'failed': False} not found")
  - reported: https://github.com/ansible/ansible/issues/57933
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error starting container aaba83aff177: 500 Server Error: Internal Server Error (\"b'{\"message\":\"failed to create endpoint iis on network nat: Windows does not support host IP addresses in NAT settings\"}'\")"}
  - source: moby 24.0.0, libnetwork/ipamapi/contract.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker start web", "rc": 1, "stderr": "Error response from daemon: Address already in use", "msg": "non-zero return code"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/docker_api.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "An unexpected Docker error occurred: unexpected EOF"}
  - source: community.docker 5.0.6, plugins/module_utils/_api/api/client.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error connecting: Error while fetching server API version: Expecting value: line 1 column 1 (char 0)"}
  - source: community.docker 5.0.6, plugins/module_utils/_compose_v2.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error when processing container app-web-1: Error"}
  - source: community.docker 5.0.6, plugins/module_utils/_common_api.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error pulling nginx - code: None message: invalid tar header"}
  - source: community.docker 5.0.6, plugins/modules/docker_stack.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "docker stack up deploy command failed"}
  - source: community.docker 5.0.6, plugins/modules/docker_image.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error: failed to tag image - unexpected EOF"}
  - source: moby at b985e2313a, daemon/daemon_unix.go
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error creating container: 400 Client Error: Bad Request (\"Minimum memory limit allowed is 6MB\")"}
  - source: moby at b985e2313a, daemon/logger/journald/journald.go
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Error creating container: 400 Client Error: Bad Request (\"unknown log opt 'max-size' for journald log driver\")"}
  - source: moby at b985e2313a, daemon/stop.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker stop web", "msg": "non-zero return code", "rc": 1, "stderr": "Error response from daemon: cannot stop container: web: permission denied"}
  - source: moby 20.10.24, dockerd
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker network create web", "rc": 1, "stderr": "Error response from daemon: network with name web already exists", "msg": "non-zero return code"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/module.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error connecting container to network web - 400 Client Error: Bad Request (\"container sharing network namespace with another container or host cannot be connected to any other network\")"}
  - source: community.docker 5.0.6, plugins/module_utils/_module_container/module.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error updating container 4f1c: 409 Client Error: Conflict (\"Memory limit should be smaller than already set memoryswap limit, update the memoryswap at the same time\")"}
  - source: moby at b985e2313a, daemon/network.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker network create --subnet 172.20.0.1/16 web", "rc": 1, "stderr": "Error response from daemon: invalid network config:\ninvalid subnet 172.20.0.1/16: it should be 172.20.0.0/16", "msg": "non-zero return code"}
  - source: Go 1.26.8, encoding/json/decode.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error creating container: 400 Client Error: Bad Request (\"json: cannot unmarshal bool into Go struct field ContainerConfigWrapper.Labels of type string\")"}
near_misses:
  - like: podman-command-failed
  - source: moby at b985e2313a, daemon/volume/mounts/mounts.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error response from daemon: error while creating mount source path '/srv/app': mkdir /srv/app: read-only file system"}
  - source: moby 20.10.24, builder/dockerfile/dispatchers.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker build .", "rc": 1, "stderr": "Error response from daemon: The command '/bin/sh -c make' returned a non-zero code: 2", "msg": "non-zero return code"}
