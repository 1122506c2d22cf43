schema: 1
id: galaxy-git-clone-failed
title: ansible-galaxy could not clone a role or collection
match:
  pattern:
    - 'was NOT installed successfully: - command (?:\S*/)?git clone (?P<repository>\S+)[\s\S]{0,200}?failed in directory'
    - 'Failed to clone a Git repository from `(?P<repository>[^`]+)`'
    - 'Failed to clone a Git repository from (?P<repository>\w\S+?)\.?$'
values:
  by_ssh: {pattern: '^(ssh://|[\w.-]+@[\w.-]+:)', in: repository}
  plain_git: {pattern: '^(git://)', in: repository}
cause: >-
  `git clone` of %{repository} failed on the controller. %{?by_ssh:Most likely this user or CI job has no
  SSH key that the server accepts, or does not know its host key.}%{!by_ssh:%{?plain_git:It uses `git://`,
  which GitHub and many others no longer serve.}%{!plain_git:Most likely this user cannot read
  it: it is private and git has no credentials for it here, or it was deleted or moved.}}
fix:
  - do: >-
      Give this user credentials for it, or replace the source if it is gone. This shows which, as the same user; if it
      lists branches, the failure has passed:
    run: git ls-remote %{repository}
    when: {value: {by_ssh: '^$', plain_git: '^$'}}
  - do: >-
      For a public repository use `git+https://`. For a private one, load a deploy key into ssh-agent and add
      the server to known_hosts; AWX uses the project's source control credential.
  - do: >-
      See git's own error, as the same user:
    run: git ls-remote %{repository}
    if: by_ssh
causes:
  - when: {pattern: '(?P<reason>Could not resolve host|Failed to connect to|Connection (?:timed out|reset)|returned error: (?:429|5\d\d)|early EOF|RPC failed)'}
    unless: {value: {plain_git: .}}
    confidence: medium
    retryable: true
    cause: >-
      `git clone` of %{repository} failed on the controller with "%{reason}". The network, a proxy or the
      server is at fault, not your access rights.
    fix:
      - do: Run it again, and in CI retry the step.
      - do: >-
          If it always fails, check the server's name and the controller's DNS, proxy and firewall:
        run: git ls-remote %{repository}
  - when: {value: {repository: '^https://(?:github\.com/ansible(?:-collections)?|opendev\.org)/'}}
    confidence: medium
    retryable: true
    cause: >-
      `git clone` of %{repository} failed on the controller. That owner's repositories are public, so most
      likely the network or the server failed for a moment.
    fix:
      - do: Run it again, and in CI retry the step.
      - do: 'If it always fails, see git''s own error, which may name a proxy or a wrong address:'
        run: git ls-remote %{repository}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/utils/galaxy.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/concrete_artifact_manager.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - w was NOT installed successfully: - command /usr/bin/git clone
      file:///home/ci/project/nope w failed in directory /root/.ansible/tmp/ansible-
      local-167gbdsqxi2/tmppss9t742 (rc=128) - Cloning into 'w'... fatal:
      '/home/ci/project/nope' does not appear to be a git repository fatal: Could not
      read from remote repository.  Please make sure you have the correct access
      rights and the repository exists.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/collection/concrete_artifact_manager.py
    log: |
      ERROR! Failed to clone a Git repository from `git@git.example.com:infra/tools.git`.
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/3b1fb739c726c4bb2d4a278f9c3fc691e55c7410
    log: |
      ERROR! Failed to clone a Git repository from `https://github.com/ansible-collections/community.general`.
  - recorded: ansible-core 2.14.18
    log: |
      Starting galaxy role install process
      [WARNING]: - w was NOT installed successfully: - command /usr/bin/git clone
      http://127.0.0.1:38929/w.git w failed in directory /root/.ansible/
      tmp/ansible-local-271327ym37pkm/tmp92yn1pzk (rc=128) - Cloning into 'w'...
      fatal: unable to access 'http://127.0.0.1:38929/w.git/': The requested URL
      returned error: 503
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/seapath/ansible/commit/53818f3feea050fc1487e5b02af47389a0557f61
    log: |
      ERROR! Failed to clone a Git repository from
             `https://opendev.org/openstack/ansible-config_template`
  - reported: https://github.com/openstack-k8s-operators/ci-framework/commit/fd573fd8b66cc0c2740bf913141e28a6ff770833
    log: |
      ERROR! Failed to clone a Git repository from https://github.com/ansible-collections/community.general.
  - source: ansible-core 2.14.18, lib/ansible/galaxy/collection/concrete_artifact_manager.py
    log: |
      fatal: unable to connect to github.com:
      github.com[0: 192.0.2.4]: errno=Connection timed out
      ERROR! Failed to clone a Git repository from `git://github.com/acme/tools.git`.
near_misses:
  - like: galaxy-git-revision-not-found
