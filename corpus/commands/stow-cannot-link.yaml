schema: 1
id: stow-cannot-link
title: Stow found a file in the way, or no such package
confidence: high
match:
  pattern:
    - 'stowing (?P<package>\S+) would cause conflicts'
    - 'The stow directory (?P<folder>\S+) does not contain package (?P<package>\S+)'
values:
  target: {pattern: 'existing target (?:is [^:\n]+: )?(\S+)'}
cause: >-
  Stow links `%{package}` only where nothing is in the way, and %{host} already has %{?target:`%{target}`}%{!target:one of its files}.
  Most often it is the default file that the system or an installer wrote.
fix:
  - do: Move the files that the error lists aside, in a task before this one.
  - do: '`stow --adopt` also works, but overwrites the package''s files with those of the host.'
causes:
  - when: {value: {folder: .}}
    cause: Stow looks for the folder `%{package}` in `%{folder}` on %{host}, and it is not there.
    fix:
      - do: Set `chdir` or `--dir` to the checkout that holds the packages, or correct the package's name.
references:
  - https://www.gnu.org/software/stow/manual/stow.html
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "stow -d dotfiles -t . zsh", "msg": "non-zero return code", "rc": 1, "stderr": "WARNING! stowing zsh would cause conflicts:\n  * existing target is neither a link nor a directory: .zshrc\nAll operations aborted.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "stow -d dotfiles -t . vim", "msg": "non-zero return code", "rc": 2, "stderr": "stow: ERROR: The stow directory dotfiles does not contain package vim", "stdout": ""}
near_misses:
  - like: link-would-replace-file
