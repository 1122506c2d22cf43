schema: 1
id: galaxy-install-failed
title: ansible-galaxy could not install a role or collection
level: family
match:
  pattern:
    - was NOT installed successfully
    - you can use --ignore-errors to skip failed roles
    - Unknown error when attempting to call Galaxy
    - Failed to download collection tar
    - Got an unexpected error when getting available versions of collection
    - 'Error when getting [\s\S]{0,200}\(HTTP Code: \d'
unless:
  # The entries for these errors of the operating system advise better.
  - text: [No space left on device, '[Errno 13]', Read-only file system]
values:
  name: {pattern: '- (\S+) (?:\S+ )?was NOT installed'}
  reason: {pattern: 'was NOT installed successfully: (?:- )?((?s:.{8,200}?))(?:\nERROR|\n\[|\n\w+: |\s*\z)'}
cause: >-
  ansible-galaxy stopped at %{name|one requirement}%{?reason: with "%{reason}"}, and `--ignore-errors` would
  only leave it uninstalled. %{!reason:Most often Galaxy or GitHub did not deliver it, because that name or
  version is no longer published or the server had a fault.}
fix:
  - do: "Run it again verbosely to see which address fails:"
    run: ansible-galaxy install -r requirements.yml -vvv
  - do: Upgrade ansible-core if it is older than 2.13.9.
  - do: Pin another version, or install from the git repository with a `git+https://` source.
causes:
  - when: {pattern: 'Failed to download collection tar[\s\S]{0,120}HTTP Error 403'}
    confidence: medium
    retryable: true
    title: Galaxy's storage refused the download
    cause: >-
      The server listed the collection, and then its file storage refused the download with 403. On the public Galaxy
      that is an outage on its side, not a fault in your requirements.
    fix:
      - do: 'Retry later. While it lasts, install from git:'
        run: ansible-galaxy collection install git+https://github.com/OWNER/REPOSITORY.git
      - do: If only you are affected, have your proxy allow the host that downloads are redirected to; for a private hub, renew the token.
  - when: {pattern: 'Failed to get data from the API server[\s\S]{0,100}HTTP Error 403'}
    confidence: medium
    title: Galaxy refuses this client
    cause: >-
      Galaxy's API answered 403, although reading it needs no login. Most likely its front end, or your proxy, blocks
      this machine's address or client.
    fix:
      - do: Retry later or from another network, or install the role from git with a `git+https://` source.
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/cli/galaxy.py
  - https://github.com/kubernetes-sigs/image-builder/issues/1323
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - reported: https://github.com/ansible-collections/community.docker/issues/929
    log: |
      ERROR! Failed to download collection tar from 'default': HTTP Error 403
  - reported: https://github.com/ansible/galaxy/issues/1980
    log: |
      [WARNING]: - nusenu.relayor was NOT installed successfully: Failed to get data from the API server
      (https://galaxy.ansible.com/api/): HTTP Error 403: Forbidden
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Error when getting the collection info for acme.tools from cmd_arg (http://127.0.0.1:45935/bad/api/) (HTTP Code: 400, Message: Bad Request Code: Unknown)
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: Skipping Galaxy server http://127.0.0.1:42089/junk/api/. Got an
      unexpected error when getting available versions of collection acme.tools:
      Unknown error when attempting to call Galaxy at
      'http://127.0.0.1:42089/junk/api/': SSH-2.0-OpenSSH_9.2  . SSH-2.0-OpenSSH_9.2
      ERROR! Unknown error when attempting to call Galaxy at 'http://127.0.0.1:42089/junk/api/': SSH-2.0-OpenSSH_9.2
      . SSH-2.0-OpenSSH_9.2
near_misses:
  - like: galaxy-collection-not-found
  - source: ansible-core 2.14.18, lib/ansible/galaxy/role.py
    log: |
      [WARNING]: - acme.web was NOT installed successfully: Could not update files in /etc/ansible/roles/acme.web: [Errno 13] Permission denied: '/etc/ansible/roles/acme.web'
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
