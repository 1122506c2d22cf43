schema: 1
id: answer-lacks-field
title: A service's answer lacks a field that is read
confidence: medium
match:
  pattern:
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?-i:[a-z]+(?:Id|ID|Ids|Token|Arn))|access_token)'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_release>tag_name|assets|browser_download_url|tarball_url|zipball_url))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_vault>root_token|unseal_keys_(?:b64|hex)|keys_base64|recovery_keys_b64))'''
    - '(?:dict object''?|of type ''dict'') has no attribute u?''(?P<key>(?P<of_container>(?-i:Health)))'''
unless:
  # The module failed first, and `failed_when` or `changed_when` then tripped over its result.
  - jq: '([.failed_when_result, .changed_when_result] | any(type == "string")) and (.msg // "" | tostring | . != "" and (test("attribute|Action failed: Unknown error") | not))'
  # The expression shows that it reads something else.
  - jq: '"\($source_line) \(.msg)" | test("\\b(item|groups|ansible_facts)(\\.|\\[\\W{1,2})" + $key + "\\b")'
  # A template mostly reads settings.
  - {text: 'AnsibleUndefinedVariable:', value: {of_vault: '^$', of_container: '^$'}}
cause: >-
  `%{key}` is named like a field of an API's answer. Most likely the earlier request found nothing or got an error, and so
  its answer has no such field.
fix:
  - do: Print that answer with `debug`, and mend the request or the path to the field. If finding nothing is normal, test `is defined` first.
  - do: If the dictionary is one of your own, add the key to it.
causes:
  - when: {value: {of_release: .}}
    confidence: medium
    title: GitHub's answer is not a release
    cause: >-
      `%{key}` is a field of a release in GitHub's API, and the answer has none. Most likely it holds a `message` instead: the hourly
      limit for requests without a token is used up, or there is no such release.
    fix:
      - do: Print the answer. For the limit, send a token in the `Authorization` header or pin the version; otherwise correct the repository or tag.
  - when: {value: {of_vault: .}}
    confidence: medium
    title: Vault gives its keys only when it is initialised
    cause: HashiCorp Vault returns `%{key}` once, when it is initialised. Most likely it was initialised already, so that task was skipped or got an error.
    fix:
      - do: Read the keys from where the first run stored them, and run this task only when the initialisation ran.
  - when: {value: {of_container: .}}
    confidence: medium
    title: A container has no health check
    cause: A container's `State` has `Health` only if its image or definition has a health check, and most likely this one has none.
    fix:
      - do: Give the container a `healthcheck`, or test `State.Running` instead.
probes:
  - {ask: omitted-key, with: {key: '%{key}'}}
  - {ask: stray-entry, with: {key: '%{key}'}}
  - ask: missing-key
    with: {key: "%{key}", in: dictionary}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_jinja_bits.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'Health'. 'dict object' has no attribute 'Health'\n\nThe error appears to be in '/home/ci/project/site.yml': line 29, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'root_token'. 'dict object' has no attribute 'root_token'\n\nThe error appears to be in '/home/ci/project/site.yml': line 34, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'deviceId'. 'dict object' has no attribute 'deviceId'\n\nThe error appears to be in '/home/ci/project/site.yml': line 49, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'tag_name'. 'dict object' has no attribute 'tag_name'\n\nThe error appears to be in '/home/ci/project/site.yml': line 18, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: dict-missing-key
