schema: 1
id: galaxy-role-archive-not-found
title: The role's archive is not at the address that ansible-galaxy tried
match:
  pattern:
    - 'failed to download the file: HTTP Error 404'
    - 'the (?:downloaded file does not appear to be a valid tar archive|file downloaded was not a tar\.gz)'
cause: >-
  The role's archive gave a 404. Galaxy only points to GitHub, and the address that it or requirements.yml gives is out of date: the
  repository, its owner or its branch was renamed, or the tag was deleted.
fix:
  - do: "Use the role's current name on Galaxy, or name its repository as a git source, with a tag or branch that exists:"
    yaml: |
      roles:
        - name: ROLE
          src: git+https://github.com/OWNER/REPOSITORY.git
          version: main
  - do: "For a private repository, use its SSH address with `scm: git`."
  - do: If the address works in a browser, remove a stale login for github.com from ~/.netrc.
causes:
  - when: {pattern: 'valid tar archive|was not a tar\.gz'}
    confidence: medium
    cause: >-
      The download gave a web page instead of a tar archive. Most likely `src` is a git address without
      `git+`.
    fix:
      - do: "Name the repository as a git source, with a tag or branch that exists:"
        yaml: |
          roles:
            - name: ROLE
              src: git+https://github.com/OWNER/REPOSITORY.git
              version: main
      - do: "For a private repository, use its SSH address with `scm: git`."
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/galaxy/role.py
  - https://github.com/ansible/ansible-documentation/blob/devel/docs/docsite/rst/galaxy/user_guide.rst
examples:
  - recorded: ansible-core 2.14.18
    log: |
      [ERROR]: failed to download the file: HTTP Error 404: Not Found
      [WARNING]: - w was NOT installed successfully.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: - w was NOT installed successfully: the downloaded file does not
      appear to be a valid tar archive.
      ERROR! - you can use --ignore-errors to skip failed roles and finish processing the list.
near_misses:
  - like: galaxy-role-not-found
