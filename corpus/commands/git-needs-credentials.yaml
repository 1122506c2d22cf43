schema: 1
id: git-needs-credentials
title: The git server wants a login over HTTPS
confidence: medium
modules: [git]
match:
  pattern:
    - 'could not read (?:Username|Password) for ''(?P<server>[^'']*)'''
    - 'fatal: Authentication failed for ''(?P<server>[^'']*)'''
cause: >-
  %{?server:`%{server}`}%{!server:The git server} asked for a login, and git had none or a wrong one. Most often
  the repository is private. If it should be public, it does not exist under that name: GitHub and GitLab ask
  for a login in both cases.
fix:
  - do: >-
      For a private repository, use an SSH URL with `key_file`, or an access token (not the
      account's password) through a credential helper. A token in the URL is saved in `.git/config`.
  - do: Check the URL for a typing mistake, and that the repository was not moved or removed.
causes:
  - when: {text: Support for password authentication was removed}
    cause: The task logs in to GitHub with the account's password, which it has not accepted for git since August 2021.
    fix:
      - do: Use an access token in place of the password, or an SSH URL with `key_file`.
  - when: {pattern: 'Authentication failed for|HTTP Basic: Access denied'}
    confidence: medium
    cause: '%{?server:`%{server}`}%{!server:The git server} refused the login that git sent. Most often the token has expired, or an account''s password was used where a token is needed.'
    fix:
      - do: Create a new access token that may read the repository, and pass it in place of the password. In a URL, put it through `urlencode`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/git.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": "/usr/bin/git ls-remote http://127.0.0.1:8080/private/app.git -h refs/heads/HEAD", "msg": "fatal: could not read Username for 'http://127.0.0.1:8080': terminal prompts disabled", "rc": 128, "stderr": "fatal: could not read Username for 'http://127.0.0.1:8080': terminal prompts disabled\n", "stderr_lines": ["fatal: could not read Username for 'http://127.0.0.1:8080': terminal prompts disabled"], "stdout": "", "stdout_lines": []}
  - recorded: git 2.39.5
    log: |
      fatal: Authentication failed for 'http://127.0.0.1:3004/app.git/'
near_misses:
  - like: git-repository-not-found
