schema: 1
id: program-needs-other-version
title: A program needs another version of something
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<said>\brequires? (?:[\w.+-]+ ){0,3}v?\d+\.[\w.]+ or (?:higher|later|newer|greater|above))'
    - '(?P<said>\d or (?:higher|later|newer|greater|above) is required|required--this is only)'
    - '(?P<said>\b(?:unsupported|incompatible) (?:[\w.+-]+ )?version\b|\bversion (?:\S+ ){0,3}is (?:too old|not supported|no longer supported))'
    - '(?P<said>\bprotocol feature mismatch)'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '$last_error == "" or ([$last_error, (.stderr // "" | tostring | split("\n")[-3:][])] | any(contains($said)))'
unless:
  # The program succeeded, and failed_when overruled it.
  - value: {rc: '^0$'}
values:
  line: {jq: '[.msg, .stdout, .stderr | strings | split("\n")[] | select(contains($said))] | last // $last_error | .[:240] | sub("[.\\s]+$"; "")'}
cause: >-
  A version on %{host} is not one that the program accepts: "%{line}". Typically the role installs the latest release
  of one part, while the other comes from the distribution or is pinned.
fix:
  - do: >-
      Install the version that it asks for before this task, or pin the program to a release that accepts
      the version that you have.
  - do: If the right version is installed as well, put its folder first in `PATH` under the task's `environment`.
causes:
  - when: {value: {said: '^protocol'}}
    confidence: medium
    cause: 'The program and the server that it talks to are of releases that do not work together: "%{line}".'
    fix:
      - do: Use the client of the server's release. If the server runs in a container, run the command in there.
references:
  - https://docs.ansible.com/ansible/latest/playbook_guide/playbooks_error_handling.html#defining-failure
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "perl -e 'use List::Util 1.99 ()'", "msg": "non-zero return code", "rc": 2, "stderr": "List::Util version 1.99 required--this is only version 1.62 at -e line 1.\nBEGIN failed--compilation aborted at -e line 1.", "stdout": ""}
  - reported: https://github.com/ceph/ceph-ansible/commit/7b54dc32ebfd4d4faae50d4aee0f3b061aa8dfe8
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": ["ceph", "--cluster", "test", "fsid"], "msg": "non-zero return code", "rc": 1, "stderr": "192.0.2.10:0/1022712 >> 192.0.2.12:6789/0 pipe(0x7f8944067010 sd=4 :42654 s=1).connect protocol feature mismatch, my 83ffffffffffff < peer 481dff8eea4fffb missing 400000000000000", "stdout": ""}
  - source: WP-CLI eb52d60cf, php/commands/src/CLI_Command.php
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "wp cli update", "msg": "non-zero return code", "rc": 1, "stderr": "Error: The requested update requires PHP 7.2.24 or higher. You are currently running PHP 5.6.40.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["xmllint", "--noout", "a.xml"], "msg": "non-zero return code", "rc": 1, "stderr": "a.xml:1: parser error : Unsupported version '2.0'\n<?xml version=\"2.0\"?><a/>\n                   ^", "stdout": ""}
near_misses:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "echo \"Plugins require version 2.0 or later.\"", "failed_when_result": true, "msg": "", "rc": 0, "stderr": "", "stdout": "Plugins require version 2.0 or later."}
