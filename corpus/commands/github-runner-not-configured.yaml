schema: 1
id: github-runner-not-configured
title: A GitHub Actions runner could not be registered or installed
confidence: medium
match:
  pattern:
    - 'Http response code: (?:NotFound|Unauthorized) from ''POST \S+/runner-registration'
    - 'A runner exists with the same name'
    - 'Libicu''s dependencies is missing'
    - '^(?:stdout: )?Must run as sudo$'
cause: >-
  GitHub did not accept the runner's registration token. Such a token lasts one hour, and is valid only for the repository or
  organization that it was made for.
fix:
  - do: Request a new registration token in the same play, for the address in `--url`. A personal access token does not work in `--token`.
causes:
  - when: {text: exists with the same name}
    cause: GitHub still lists a runner of this name, as it does after a host is rebuilt.
    fix:
      - do: If that runner is gone, add `--replace` to `config.sh`. Otherwise give this one another `--name`.
  - when: {text: Libicu}
    cause: The runner needs the ICU library, which %{host} does not have.
    fix:
      - do: Run the runner's `bin/installdependencies.sh` as root first, or install libicu.
  - when: {text: Must run as sudo}
    title: The script needs root
    cause: The script insists on root, and the task did not run as root.
    fix:
      - do: 'Give this task `become: true` without a `become_user`.'
references:
  - https://github.com/actions/runner
examples:
  - source: actions/runner 258d6c857, ConfigurationManager.cs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./config.sh --unattended", "msg": "non-zero return code", "rc": 1, "stderr": "Http response code: NotFound from 'POST https://api.github.com/actions/runner-registration'", "stdout": ""}
  - source: actions/runner 258d6c857, ConfigurationManager.cs
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./config.sh --unattended", "msg": "non-zero return code", "rc": 1, "stderr": "A runner exists with the same name web1.", "stdout": ""}
  - source: actions/runner 258d6c857, src/Misc/layoutroot/config.sh
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./config.sh --unattended", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Libicu's dependencies is missing for Dotnet Core 6.0"}
  - source: actions/runner 258d6c857, src/Misc/layoutbin/systemd.svc.sh.template
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "./svc.sh install", "msg": "non-zero return code", "rc": 1, "stderr": "", "stdout": "Must run as sudo"}
near_misses:
  - like: gitlab-runner-token-refused
