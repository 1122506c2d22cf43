schema: 1
id: kubeadm-arguments-refused
title: kubeadm refused its arguments
confidence: medium
match:
  pattern:
    - 'can not mix ''--config'' with arguments'
    - 'bootstrapToken or file must be set'
    - 'Invalid value: \\*"\\*": using token-based discovery without caCertHashes'
    - 'bootstrap token \S* ?was not of the form'
    - 'Subnet: Invalid value: \S+ couldn''t parse subnet'
    - 'kind and apiVersion is mandatory information'
    - 'won''t proceed; the user didn''t answer'
    - 'cannot unmarshal (?:object|array) into Go struct field \S*extraArgs of type'
    - 'nodeRegistration\.name: Invalid value: \S+ a (?:lowercase RFC|DNS-)'
values:
  known: {pattern: '(can not mix ''--config'' with arguments|bootstrapToken or file must be set|using token-based discovery without|was not of the form|couldn''t parse subnet|kind and apiVersion is mandatory|the user didn''t answer|extraArgs of type|nodeRegistration\.name)'}
  meaning:
    of: known
    table:
      'can not mix ''--config'' with arguments': 'With `--config`, kubeadm takes its settings only from that file.'
      'bootstrapToken or file must be set': '`kubeadm join` got no token or address, most likely because their variable is empty on this host.'
      'using token-based discovery without': '`kubeadm join` got a token but no CA hash, most likely because that variable is empty.'
      'was not of the form': 'A token is six lower-case letters or digits, a dot and sixteen more, and this value is something else.'
      'couldn''t parse subnet': 'A pod or service subnet is not in CIDR form.'
      'kind and apiVersion is mandatory': 'A document in its configuration file has no `kind` or `apiVersion`.'
      'the user didn''t answer': 'It asked for confirmation, and a task has no terminal to answer from.'
      'extraArgs of type': 'Extra arguments are a mapping up to `v1beta3`, and a list from `v1beta4`; the file has the wrong form for its `apiVersion`.'
      'nodeRegistration.name': 'A node''s name may hold only lower-case letters, digits, hyphens and dots, and this host''s name has something else, such as an underscore.'
  remedy:
    of: known
    table:
      'can not mix ''--config'' with arguments': 'Move the flags that it names into the configuration file.'
      'bootstrapToken or file must be set': 'Register `kubeadm token create --print-join-command` on the control plane, and run its `stdout` from `hostvars`.'
      'using token-based discovery without': 'Run the whole line that `kubeadm token create --print-join-command` prints.'
      'was not of the form': 'Use the `stdout` of `kubeadm token create` or `kubeadm token generate`.'
      'couldn''t parse subnet': 'Write it with its prefix length, such as `10.244.0.0/16`, without quotes or spaces in the value.'
      'kind and apiVersion is mandatory': 'Give each document both, and remove any `---` that starts an empty one.'
      'the user didn''t answer': 'Add `--yes` to `kubeadm upgrade apply`, or `--force` to `kubeadm reset`.'
      'extraArgs of type': 'For `v1beta4`, write each as a list item with `name` and `value`.'
      'nodeRegistration.name': 'Change the host name, or pass a valid `--node-name`.'
cause: kubeadm changed nothing on %{host}. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-join/
examples:
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init --config kubeadm.yml --pod-network-cidr 10.244.0.0/16", "msg": "non-zero return code", "rc": 1, "stderr": "can not mix '--config' with arguments [pod-network-cidr]"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join", "msg": "non-zero return code", "rc": 1, "stderr": "discovery: Invalid value: \"\": bootstrapToken or file must be set"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm join 192.0.2.1:6443 --token abcdef.0123456789abcdef", "msg": "non-zero return code", "rc": 1, "stderr": "discovery.bootstrapToken: Invalid value: \"\": using token-based discovery without caCertHashes can be unsafe."}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init --token abc", "msg": "non-zero return code", "rc": 1, "stderr": "the bootstrap token \"abc\" was not of the form \"\\A([a-z0-9]{6})\\.([a-z0-9]{16})\\z\""}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "msg": "non-zero return code", "rc": 1, "stderr": "networking.podSubnet: Invalid value: \"10.244.0.0\": couldn't parse subnet"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init --config kubeadm.yml", "msg": "non-zero return code", "rc": 1, "stderr": "invalid configuration: kind and apiVersion is mandatory information that must be specified"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm upgrade apply v1.34.3", "msg": "non-zero return code", "rc": 1, "stderr": "won't proceed; the user didn't answer (Y|y) in order to continue"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init --config kubeadm.yml", "rc": 1, "stderr": "json: cannot unmarshal object into Go struct field APIServer.apiServer.extraArgs of type []v1beta4.Arg", "msg": "non-zero return code"}
  - source: kubeadm 1.34.3, the binary
    log: |
      fatal: [host1]: FAILED! => {"cmd": "kubeadm init", "rc": 1, "stderr": "nodeRegistration.name: Invalid value: \"k8s_master\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters", "msg": "non-zero return code"}
near_misses:
  - like: kubeadm-join-discovery-failed
