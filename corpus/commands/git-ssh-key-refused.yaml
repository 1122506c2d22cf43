schema: 1
id: git-ssh-key-refused
title: The git server accepted no SSH key from the host
confidence: medium
modules: [git]
match:
  pattern:
    - 'Permission denied \(public ?key[\w,-]*\)(?s:.*)(?:Could not read from remote repository|remote end hung up)'
    - 'git@(?P<server>[\w.-]+): Permission denied \(publickey'
cause: >-
  The git server%{?server: %{server}} accepted no key. git runs on %{host} as the task's user, so it
  does not have your key, and `become` drops a forwarded agent. SSH URLs need a key even for public
  repositories.
fix:
  - do: For a public repository, use its `https://` URL.
  - do: 'Otherwise put a deploy key on the host, register it with the repository, and name it:'
    yaml: |
      key_file: /home/USER/.ssh/deploy_key
  - do: >-
      Or forward your agent (`ssh-add`, then `ansible_ssh_extra_args: -o ForwardAgent=yes`) and set
      `become: false` on the task.
causes:
  - when: {pattern: 'Identity file (?P<key>\S+) not accessible'}
    title: git's key is not on the host
    cause: git runs on %{host}, and the task's user cannot open the key `%{key}` there. `key_file` is a path on the managed host, not on the controller.
    fix:
      - do: 'Copy the key to %{host} in an earlier task, owned by that user with `mode: "0600"`, and give `key_file` its absolute path.'
      - do: 'Or forward your agent (`ansible_ssh_extra_args: -o ForwardAgent=yes`) and set `become: false` on the task.'
  - when: {pattern: 'Permissions (?P<mode>\d+) for ''(?P<key>[^'']+)'' are too open'}
    unless: {value: {key: '\.pub$'}}
    title: git's key is readable by others
    cause: ssh ignored the key `%{key}` on %{host}, because its mode %{mode} lets other users read it.
    fix:
      - do: 'Give the task that puts it there `mode: "0600"`, with the user who runs git as `owner`.'
  - when: {pattern: 'Load key "(?P<key>[^"]+)": (?:invalid format|error in libcrypto)|for ''(?P<key>[^'']+\.pub)'' are too open'}
    confidence: medium
    title: git's key file is not a valid private key
    cause: ssh could not read `%{key}` on %{host} as a private key. Most often it lost its line breaks or its last newline in a variable; otherwise it is the public key.
    fix:
      - do: Write the private key from a `|` block or copy its file, with Unix line endings and a newline at the end.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
  - https://github.com/ansible/ansible/issues/71575
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote 'ssh:********@127.0.0.1:2222/srv/repo' -h refs/heads/HEAD", "msg": "deploy@127.0.0.1: Permission denied (publickey,password).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "rc": 128, "stderr": "deploy@127.0.0.1: Permission denied (publickey,password).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.\n", "stderr_lines": ["deploy@127.0.0.1: Permission denied (publickey,password).", "fatal: Could not read from remote repository.", "", "Please make sure you have the correct access rights", "and the repository exists."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote 'ssh:********@127.0.0.1:2299/app.git' -h refs/heads/HEAD", "msg": "Warning:********@127.0.0.1: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "rc": 128, "stderr": "Warning: Permanently added '[127.0.0.1]:2299' (ED25519) to the list of known hosts.\r\ngit@127.0.0.1: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.\n"}
  - source: OpenSSH 0ef0f5a83, authfile.c
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote git@git.example.com:app.git", "rc": 128, "msg": "Permissions 0644 for '/home/ci/.ssh/deploy' are too open.\r\ngit@git.example.com: Permission denied (publickey).\r\nfatal: Could not read from remote repository."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote git@localhost:app.git -h refs/heads/HEAD", "msg": "Warning:********@localhost: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "rc": 128, "stderr": "Warning: Permanently added 'localhost' (ED25519) to the list of known hosts.\r\nLoad key \"/home/ci/.ssh/cut\": error in libcrypto\r\ngit@localhost: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.\n", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote git@localhost:app.git -h refs/heads/HEAD", "msg": "Warning:********@localhost: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.", "rc": 128, "stderr": "Warning: Identity file /home/ci/.ssh/deploy not accessible: No such file or directory.\nWarning: Permanently added 'localhost' (ED25519) to the list of known hosts.\r\ngit@localhost: Permission denied (publickey).\r\nfatal: Could not read from remote repository.\n\nPlease make sure you have the correct access rights\nand the repository exists.\n", "stdout": ""}
near_misses:
  - like: git-host-key-unknown
  - like: rsync-ssh-login-failed
