schema: 1
id: task-keyword-in-command
title: A task's keyword became part of its command
confidence: high
modules: [command]
match:
  text: non-zero return code
  jq: '(.cmd | type) == "array" and (.cmd[0] | test("(^|/)(echo|[ef]?grep|sed|awk)$") | not)'
  command: ' (?P<keyword>become|become_user|register|when|changed_when|failed_when|ignore_errors|with_items|delegate_to|notify|args|chdir|creates): '
also:
  - jq: '.cmd | index($keyword + ":") != null'
cause: >-
  `%{keyword}:` is indented under the command's text, so YAML made it part of that text, and the program got it as an argument.
fix:
  - do: Move `%{keyword}:` left, in line with the module's name.
    unless: &option {value: {keyword: '^(?:chdir|creates)$'}}
  - do: Move `%{keyword}:` under an `args:` that is in line with the module's name.
    when: *option
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/YAMLSyntax.html
examples:
  - reported: https://github.com/geerlingguy/ansible-for-devops/issues/252
    log: |
      TASK [Install Drupal dependencies with Composer.] ****
      fatal: [default]: FAILED! => {"changed": true, "cmd": ["/usr/local/bin/composer", "install", "become_user:", "www-data"], "msg": "non-zero return code", "rc": 1, "stderr": "Do not run Composer as root/super user! See https://getcomposer.org/root for details\nInvalid argument become_user: www-data. Use \"composer require become_user: www-data\" instead to add packages to your composer.json.", "stdout": ""}
near_misses:
  - like: command-needs-shell
