schema: 1
id: galaxy-publish-rejected
title: Galaxy rejected the collection when it was published
level: family
match:
  text:
    - Galaxy import process failed
    - Error when publishing collection to
    - Timeout while waiting for the Galaxy import process
values:
  runtime: {pattern: '(requires_ansible)'}
  said: {pattern: '(?:import process failed: |, Message: )(?:((?s:.{3,200}?)) \(?Code: |(.{3,200}?)\)?$)'}
cause: >-
  The server refused the upload%{?said:: "%{said}"}.%{!said: The usual reason is a fault in galaxy.yml or
  meta/runtime.yml.}
fix:
  - do: "Add meta/runtime.yml with the versions that you support:"
    yaml: |
      requires_ansible: ">=2.15.0"
    if: runtime
  - do: >-
      Run the server's checks locally (`pip install galaxy-importer`). They want a README and no hyphen in
      each role's name, valid tags and licence, and the namespace must exist:
    run: python3 -m galaxy_importer.main NAMESPACE-NAME-VERSION.tar.gz
  - do: Raise `version` before you publish again; a failed import may have used it up.
causes:
  - when: {text: Timeout while waiting for the Galaxy import}
    retryable: false
    cause: The upload worked, and ansible-galaxy stopped waiting for the server to import it.
    fix:
      - do: >-
          Look at the import's progress on the server before you publish again. To wait longer, pass
          `--import-timeout`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/api.py
  - https://github.com/VeeamHub/veeam-ansible/issues/22
  - https://github.com/ansible/galaxy/issues/2107
examples:
  - reported: https://github.com/VeeamHub/veeam-ansible/issues/22
    log: |
      ERROR! Galaxy import process failed: 'requires_ansible' in meta/runtime.yml is mandatory, but no meta/runtime.yml found (Code: None)
  - source: ansible-core 2.14.18, lib/ansible/galaxy/api.py
    log: |
      ERROR! Timeout while waiting for the Galaxy import process to finish, check progress at 'https://hub.example.com/api/v3/imports/collections/1/'
  - source: ansible-core 2.14.18, lib/ansible/galaxy/api.py
    log: |
      ERROR! Error when publishing collection to hub (https://hub.example.com/api/) (HTTP Code: 400, Message: Bad Request)
near_misses:
  - like: galaxy-server-error
