schema: 1
id: pip-failed
title: pip failed
level: wrapper
match:
  pattern:
    - '^:stderr: [\s\S]*'
    - Could not install packages due to an
unless:
  # django_manage and easy_install lay out their errors in the same way.
  - command: 'manage\.py|django-admin|easy_install'
  - text: [django/core/management, Unknown django command]
values:
  error: {pattern: '(?:^|:stderr: )ERROR: (.{0,200}[^.\n])'}
  because: {pattern: '(?s:.*)^(?:Caused by|cause): (.{0,200}[^.\n])'}
cause: >-
  pip stopped%{?error: with "%{error}"%{?because:, because of "%{because}"}.}%{!error:; its reason is the last error after `:stderr:`, not
  the notices about pip's version.}
fix:
  - do: >-
      Deal with what that names; the result's `cmd`, run on %{host} with `-v`, shows more. If it works by hand, the task
      uses another pip or user, or lacks the login shell's proxy and PATH.
  - do: >-
      Install into a fresh virtualenv with a current pip, to rule out old or mixed system packages:
    yaml: |
      virtualenv: /opt/venv
      virtualenv_command: python3 -m venv
causes:
  - when: {pattern: '= user_agent\(\)'}
    confidence: medium
    title: pip crashed while it looked up the system's name
    cause: >-
      pip crashed on %{host} before it installed anything, as it described the system. Most likely `lsb_release` is broken, as it
      is once `python3` points at a self-built Python.
    fix:
      - do: 'Use the distribution''s pip (`executable: /usr/bin/pip3`), or repair `lsb_release -a`.'
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/modules/pip.py
  - https://github.com/pypa/pip/blob/23.0.1/src/pip/_internal/exceptions.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "cmd": ["/usr/bin/pip3", "install", "--target", "/opt/app", "/home/ci/project/gone.whl"], "msg": "\n:stderr: WARNING: Requirement '/home/ci/project/gone.whl' looks like a filename, but the file does not exist\nERROR: gone.whl is not a valid wheel filename.\n"}
  - reported: https://github.com/geerlingguy/internet-pi/issues/299
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["/usr/local/bin/pip3", "install", "docker-compose"], "msg": "\n:stderr: ERROR: Exception:\nTraceback (most recent call last):\n  File \"/usr/local/lib/python3.10/site-packages/pip/_internal/network/session.py\", line 289, in __init__\n    self.headers[\"User-Agent\"] = user_agent()\n"}
  - source: pip 23.0.1, commands/install.py
    log: |
      ERROR: Could not install packages due to an OSError: [Errno 22] Invalid argument
near_misses:
  - like: python-library-missing
  - like: django-command-unknown
  - source: community.general 6.6.2, plugins/modules/django_manage.py
    log: |
      fatal: [web1]: FAILED! => {"cmd": "./manage.py migrate", "msg": "\n:stderr: CommandError: no such app"}
