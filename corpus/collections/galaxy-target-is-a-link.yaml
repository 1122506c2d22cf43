schema: 1
id: galaxy-target-is-a-link
title: The installed collection or role is a symbolic link
confidence: medium
match:
  pattern: 'probably a bug: Cannot call rmtree on a symbolic link'
cause: >-
  ansible-galaxy tried to replace an installed collection or role, and that is a symbolic link, usually to a checkout
  that you work on.
fix:
  - do: >-
      Remove the link itself from the collections or roles folder and install again, or leave that entry out to keep
      using the checkout.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/galaxy/collection/__init__.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! Unexpected Exception, this is probably a bug: Cannot call rmtree on a symbolic link
      Starting galaxy collection install process
      Process install dependency map
      Starting collection install process
      Installing 'a.b:1.0.0' to '/home/ci/project/cs/ansible_collections/a/b'
      to see the full traceback, use -vvv
near_misses:
  - like: galaxy-response-cache-damaged
