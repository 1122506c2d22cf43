schema: 1
id: remote-tmp-chmod-failed
title: Ansible could not set the mode of the files that it uploaded
confidence: medium
match:
  pattern: 'Failed to set (?:execute bit|permissions|file mode(?: or acl)?) on remote (?:temporary )?files \(rc: \d+'
unless:
  # The operating system's error says more.
  - pattern: 'No space left|quota exceeded|Read-only file system'
values:
  no_chmod: {pattern: '(chmod: (?:command )?not found)'}
  gone: {pattern: '(No such file)'}
cause: >-
  Ansible uploaded its module to %{host}, and the `chmod` that follows failed; the task itself never ran.
  %{?no_chmod:The login's PATH has no `chmod`.}%{!no_chmod:%{?gone:The file is not there: the upload
  failed unnoticed, went elsewhere (SFTP is confined to another folder, or the address leads to several machines) or was cleaned away.}%{!gone:Most
  often the folder belongs to another user, or is on a mount without Unix modes.}}
fix:
  - do: 'Repair the PATH or install coreutils:'
    if: no_chmod
    run: ansible %{host} -i INVENTORY -m raw -a 'echo $PATH; command -v chmod'
  - do: If the connection is to a container, mend the error that its copy command printed before this one, and upgrade the connection's collection.
    if: gone
    unless: {connection: ssh}
  - do: >-
      Use a local folder that the login user owns, and send files through the session itself:
    yaml: |
      ansible_remote_tmp: /tmp/.ansible-${USER}
      ansible_ssh_transfer_method: piped
  - do: >-
      Or set `ansible_pipelining: true`, with which most modules need no file.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      localhost | FAILED! => {
          "msg": "Failed to set execute bit on remote files (rc: 127, err: /bin/sh: 1: chmod: not found\n)"
      }
near_misses:
  - like: become-needs-acl
  - source: ansible-core 2.14.18, plugins/action/__init__.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Failed to set execute bit on remote files (rc: 1, err: chmod: changing permissions of '/tmp/ansible-tmp-1/': Read-only file system\n)"}
