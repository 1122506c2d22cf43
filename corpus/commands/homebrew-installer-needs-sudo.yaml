schema: 1
id: homebrew-installer-needs-sudo
title: Homebrew's installer could not use sudo
confidence: medium
match:
  text:
    - Need sudo access on macOS
    - Insufficient permissions to install Homebrew to
cause: >-
  The installer calls sudo itself to create its folders, and in a task nobody can type the password. `become` does not pass one to it.
  Otherwise the user may not use sudo at all.
fix:
  - do: Run it as an administrator without `become`, and name a program that prints the password in `SUDO_ASKPASS` under `environment`.
    when: {text: on macOS}
  - do: 'Create /home/linuxbrew first, with `become: true` and the user as its owner. Then run the installer as that user.'
    unless: {text: on macOS}
references:
  - https://docs.brew.sh/Installation
examples:
  - source: Homebrew/install ca0130b, install.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash install.sh", "msg": "non-zero return code", "rc": 1, "stderr": "Need sudo access on macOS (e.g. the user ci needs to be an Administrator)!", "stdout": ""}
  - source: Homebrew/install ca0130b, install.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bash install.sh", "msg": "non-zero return code", "rc": 1, "stderr": "Insufficient permissions to install Homebrew to \"/home/linuxbrew/.linuxbrew\" (the default prefix).", "stdout": ""}
near_misses:
  - like: homebrew-run-as-root
