schema: 1
id: module-value-rejected
title: A module or its service refused a value
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '\binvalid ''\w+'': \w'
    - '\b(?:unsupported|invalid|unknown) [\w -]{3,40}[.,:] (?:expected|must be) one of'
    - '^(?:Task failed: )?(?:Module failed: )?(?:error[:.] )?(?:invalid|unknown|unsupported|unrecogni[sz]ed|illegal|(?:incorrect|wrong) value) [''"`a-z][\w-]+'
    - '[:.] (?:invalid|unknown|unsupported|unrecogni[sz]ed) (?:[\w/-]+ ){1,3}[''"`]\S'
    - '\b(?:is|are) (?:not (?:an? )?(?:valid|allowed value|correct value|supported \w+|recogni[sz]ed)|invalid|an unknown value)\b|\bhas (?:an )?(?:invalid|unknown|unsupported) value'
  # One short message, so that these words are its point.
  jq: '.msg | strings | length < 300 and (test("\n.*\\w") | not)'
unless:
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
  # What is wrong is no value of the task.
  - pattern: '(?:invalid|unknown) (?:error|problem|exception|failure|reason|status|json|host key|server host|pointer|literal|configuration|archive|argument\pP*$|(?:\w+ ){0,2}(?:state|login)\b)|\b(?:response|certificate|signature|checksum|token|session)\b'
values:
  line: {jq: '.msg | sub("^(Task failed: )?(Module failed: )?"; "") | sub("[.\\s]+$"; "")'}
cause: 'A value of the task was refused: "%{line}".'
fix:
  - do: Change that value, or the thing that it names, to meet the rule in the message. The service may call it by another name than the task does.
  - do: The installed module's documentation (`ansible-doc`), or the role's, says what it takes. If only newer documentation has the value, upgrade.
causes:
  - when: {pattern: 'one of .* got None\W*$'}
    confidence: medium
    cause: 'The task leaves a value unset, and it has no usable default: "%{line}".'
    fix:
      - do: Set that option to one of the values listed.
  - when: {value: {host: '^ansible_\w+='}}
    title: An inventory line lacks its host name
    cause: 'The host is called `%{host}`: its inventory line has no name, so its first variable was taken for one.'
    fix:
      - do: 'Start that line with a name:'
        code: |
          web1 ansible_host=192.0.2.10
probes:
  - ask: value-source
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - reported: https://github.com/freeipa/ansible-freeipa/issues/211
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "invalid 'dnszoneidnsname': only master zones can contain records"}
  - reported: https://github.com/ansible/ansible/commit/5905ec157871a271ef2181d3d53764fc82f516aa
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unsupported kubernetes version. Expected one of [u'1.11.9', u'1.12.8', u'1.13.5'] but got None"}
  - source: ansible-core 2.20.3, ansible/plugins/lookup/password.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Unrecognized value after key=value parameters given to password lookup"}
  - source: community.general 12.4.0, plugins/modules/xenserver_guest.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "VM check custom_params[app01]: unknown VM param 'label'!"}
  - source: community.windows 3.1.0, plugins/modules/win_partition.ps1
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "mbr_type is not a valid parameter for existing partitions"}
  - reported: https://github.com/rocknsm/rock/issues/516
    log: |
      fatal: [ansible_host=127.0.0.1]: FAILED! => {"changed": false, "msg": "Command failed rc=1, out=, err=Could not set property: Invalid hostname 'ansible_host=127.0.0.1'\n"}
near_misses:
  - like: parameter-invalid-choice
