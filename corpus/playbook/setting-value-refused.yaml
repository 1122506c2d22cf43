schema: 1
id: setting-value-refused
title: The playbook refuses the value of one of its settings
level: family
confidence: medium
match:
  pattern:
    - '\brequires? (?P<variable>[a-z][a-z0-9]*_\w+) ?= ?(?P<allowed>\w+)'
    - '\b(?P<variable>[a-z][a-z0-9]*_\w+)[`''"]? (?:must be|needs to be|has to be|can only be) (?P<allowed>(?:either|one of|between|exactly|'').{1,120})'
also:
  - jq: '[. // {} | keys[] | select(test("^_|_when_result$|^(changed|failed|msg|item|ansible_loop_var|assertion|evaluated_to|invocation)$") | not)] == []'
cause: >-
  `%{variable}` has a value that is not accepted here; it must be %{allowed}. If you never set it,
  its default is a placeholder or your variables file is not being loaded.
fix:
  - do: Set `%{variable}` to an accepted value in the inventory or group_vars.
  - do: 'If you have, check what this host really gets:'
    run: ansible-inventory -i INVENTORY --host %{host}
probes:
  - ask: required-variable
  - ask: checked-value
references:
  - https://github.com/ceph/ceph-ansible/blob/8599b192d33e1c55104c1c2fd1abfa8431c64664/roles/ceph-validate/tasks/check_repository.yml
examples:
  - source: ceph-ansible 8599b19, roles/ceph-validate/tasks/check_repository.yml
    log: |
      fatal: [mon1]: FAILED! => {"changed": false, "msg": "ceph_origin must be either 'repository', 'distro' or 'local'"}
  - source: Kubespray 46dbdd399, roles/kubernetes-apps/metallb/tasks/main.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "MetalLB require kube_proxy_strict_arp = true, see https://github.com/danderson/metallb/issues/153#issuecomment-518651132"}
near_misses:
  - like: role-requires-setting
