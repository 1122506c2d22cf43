schema: 1
id: mac-app-store-failed
title: mas could not sign in to the App Store or install from it
confidence: medium
modules: [mas]
match:
  pattern:
    - 'You must be signed in to the Mac App Store'
    - 'mas (?:not signed in to Mac App Store|installation failed)'
    - 'The ''signin'' command has been disabled'
    - 'Error running command ''+(?:install|upgrade)''+ on app '''
cause: >-
  mas installs only apps that the signed-in Apple Account already owns, and needs that user's
  desktop session on %{host}. It cannot sign in by itself since macOS 10.13, nor check the sign-in
  since macOS 12.
fix:
  - do: >-
      Sign in to the App Store app on the Mac, get each app there once, and run the playbook on the
      Mac itself rather than over SSH.
  - do: >-
      If you are signed in, upgrade mas and community.general, remove any `mas signin` or `mas
      account` task, and retry.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/mas.py
  - https://github.com/geerlingguy/ansible-collection-mac/issues/41
  - https://github.com/geerlingguy/ansible-collection-mac/issues/40
examples:
  - reported: https://github.com/geerlingguy/ansible-role-homebrew/issues/146
    log: |
      Error: Unable to install Affinity Designer app. mas not signed in to Mac App Store.
  - reported: https://github.com/geerlingguy/ansible-collection-mac/issues/123
    log: |
      Error running command 'install' on app '1451685025': 
  - source: community.general 12.4.0, plugins/modules/mas.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "You must be signed in to the Mac App Store"}
  - source: mas 1.6.3, MasKit/Errors/MASError.swift
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "mas signin user@example.com", "msg": "non-zero return code", "rc": 1, "stderr": "Error: The 'signin' command has been disabled on this macOS version."}
near_misses:
  - like: homebrew-failed
