schema: 1
id: minikube-refused
title: minikube cannot start on this host as this user
confidence: medium
match:
  pattern: 'Exiting due to (?P<code>DRV_AS_ROOT|PROVIDER_DOCKER_NEWGRP|RSRC_INSUFFICIENT_CORES|RSRC_INSUFFICIENT_SYS_MEMORY|RSRC_INSUFFICIENT_CONTAINER_MEMORY|RSRC_OVER_ALLOC_MEM|RSRC_DOCKER_STORAGE|GUEST_MISSING_CONNTRACK|NOT_FOUND_CRI_DOCKERD|NOT_FOUND_CNI_PLUGINS|DRV_NOT_DETECTED|DRV_NOT_HEALTHY|HOST_JUJU_LOCK_PERMISSION|HOST_HOME_PERMISSION|GUEST_DRIVER_MISMATCH|K8S_DOWNGRADE_UNSUPPORTED): (?P<said>.{0,160}?)\.?$'
values:
  meaning:
    of: code
    table:
      'DRV_AS_ROOT': 'That driver may not be used as root.'
      'PROVIDER_DOCKER_NEWGRP': 'The task''s user may not open the Docker socket in this session.'
      'RSRC_INSUFFICIENT_CORES': 'The machine has fewer CPUs than `--cpus` asks for, which is two at least.'
      'RSRC_INSUFFICIENT_SYS_MEMORY': 'The machine has too little memory.'
      'RSRC_INSUFFICIENT_CONTAINER_MEMORY': 'The container engine has too little memory.'
      'RSRC_OVER_ALLOC_MEM': '`--memory` asks for more than the machine has.'
      'RSRC_DOCKER_STORAGE': 'Docker''s disk is full.'
      'GUEST_MISSING_CONNTRACK': 'The `none` driver needs a program that the host lacks.'
      'NOT_FOUND_CRI_DOCKERD': 'The `none` driver needs cri-dockerd to use Docker.'
      'NOT_FOUND_CNI_PLUGINS': 'The `none` driver needs the CNI plugins.'
      'DRV_NOT_DETECTED': 'It found no driver to run the cluster with.'
      'DRV_NOT_HEALTHY': 'No driver works for this user.'
      'HOST_JUJU_LOCK_PERMISSION': 'A run as another user left lock files in /tmp.'
      'HOST_HOME_PERMISSION': '`~/.minikube` belongs to another user, as after a run with `become`.'
      'GUEST_DRIVER_MISMATCH': 'The existing cluster was made with another driver.'
      'K8S_DOWNGRADE_UNSUPPORTED': 'The existing cluster runs a newer Kubernetes.'
  remedy:
    of: code
    table:
      'DRV_AS_ROOT': 'Run the task without `become`, as a user in the `docker` group.'
      'PROVIDER_DOCKER_NEWGRP': 'Add the user to the `docker` group, then run `meta: reset_connection`.'
      'RSRC_INSUFFICIENT_CORES': 'Give the machine more, or lower `--cpus`.'
      'RSRC_INSUFFICIENT_SYS_MEMORY': 'Give it 2 GB or more.'
      'RSRC_INSUFFICIENT_CONTAINER_MEMORY': 'Give it 2 GB or more.'
      'RSRC_OVER_ALLOC_MEM': 'Lower it.'
      'RSRC_DOCKER_STORAGE': 'Free space under /var/lib/docker, or enlarge the disk.'
      'GUEST_MISSING_CONNTRACK': 'Install the one that it names, `conntrack` or `crictl`.'
      'NOT_FOUND_CRI_DOCKERD': 'Install it, or use `--driver=docker`.'
      'NOT_FOUND_CNI_PLUGINS': 'Install them in /opt/cni/bin, or use `--driver=docker`.'
      'DRV_NOT_DETECTED': 'Install Docker or KVM first.'
      'DRV_NOT_HEALTHY': 'Start Docker, add the user to the `docker` group, and run `meta: reset_connection`.'
      'HOST_JUJU_LOCK_PERMISSION': 'Delete `/tmp/juju-*`, and always run minikube as the same user.'
      'HOST_HOME_PERMISSION': 'Give that folder back to the task''s user.'
      'GUEST_DRIVER_MISMATCH': 'Use that driver, or run `minikube delete`, which destroys the cluster.'
      'K8S_DOWNGRADE_UNSUPPORTED': 'Keep its version, or run `minikube delete`, which destroys the cluster.'
cause: minikube stopped with "%{said}". %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://minikube.sigs.k8s.io/docs/contrib/errorcodes/
examples:
  - source: minikube at eb25dbc703, pkg/minikube/exit/exit.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "minikube start", "msg": "non-zero return code", "rc": 1, "stderr": "X Exiting due to DRV_AS_ROOT: The \"docker\" driver should not be used with root privileges."}
near_misses:
  - source: minikube at eb25dbc703, pkg/minikube/exit/exit.go
    log: |
      fatal: [host1]: FAILED! => {"cmd": "minikube start", "msg": "non-zero return code", "rc": 1, "stderr": "X Exiting due to GUEST_START: failed to start node"}
