schema: 1
id: path-is-of-wrong-kind
title: A path is not the kind of thing that the task needs
level: wrapper
confidence: low
match:
  status: failed
  pattern:
    - '(?P<said>\bis not an? (?:directory|folder|(?:regular )?file|block device|mount ?point|symlink)(?:\pP*$|[,.;])|\b(?:must|should) be an? (?:existing )?(?:directory|folder|regular file)\b|\bas it is a directory)'
also:
  # The words are the point of a short message, not a remark in long output.
  - jq: 'select(.msg or .stderr) | any(.msg, .stderr, $last_error | strings; length < 400 and contains($said))'
unless:
  # A program's words, and Ansible's own, have other entries.
  - speaker: [program, ansible, galaxy]
values:
  line:
    jq: >-
      first(.msg, .stderr, $last_error | strings | select(length < 400 and contains($said)))
      | gsub("\\x1b[^m]*m"; "") | gsub("\\s+"; " ") | gsub("^ ?(Task failed: )?(Module failed: )?|[. ]+$"; "")
cause: 'A path that the task gives is missing, or is not the kind of thing that is needed: "%{line}".'
fix:
  - do: Correct the path, or create the right kind of thing there in an earlier task.
  - do: A relative path is seldom resolved from the playbook's folder, so give a full one. `ls -ld` shows what is there now.
causes:
  - when: {jq: '.msg == $host + " is not a directory"'}
    confidence: medium
    title: The chroot connection has no folder
    cause: >-
      The chroot connection takes the host's address for the path of its root folder, and `%{host}` is no folder on the
      controller.
    fix:
      - do: >-
          Set `ansible_host` to the full path of that root folder. If it comes from an environment variable, export that
          and keep it through sudo.
references:
  - https://docs.ansible.com/ansible/latest/reference_appendices/common_return_values.html#msg
examples:
  - source: ansible-core 2.20.3, ansible/modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "/srv/app/data is a file but should be a directory."}
  - recorded: ansible-core 2.14.18
    log: |
      jetson | FAILED! => {
          "msg": "jetson is not a directory"
      }
near_misses:
  - source: ansible-core 2.20.3, ansible/plugins/action/fetch.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Detected directory traversal, expected to be contained in '/srv/app/data' but got '/srv/app/data'"}
