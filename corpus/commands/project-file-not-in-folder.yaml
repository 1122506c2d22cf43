schema: 1
id: project-file-not-in-folder
title: A build tool ran outside its project's folder
confidence: medium
match:
  pattern:
    - 'does not appear to contain (?P<file>CMakeLists\.txt)'
    - 'could not find `(?P<file>Cargo\.toml)` in'
    - 'there is no (?P<file>POM) in this directory'
    - 'No (?P<file>Rakefile) found'
    - '(?P<file>''?wp-config\.php''?) not found\.\sEither create'
    - 'Could not locate a (?P<file>Flask application)'
    - 'A (?P<file>Vagrant environment) or target machine is required'
cause: >-
  The program finds no %{file} in the folder where it ran on %{host}. A task starts in the user's home unless it has `chdir`, and
  a `cd` in an earlier task does not last.
fix:
  - do: Set `chdir` to the project's folder, and let the task that fetches or creates its files run first.
  - do: Set `FLASK_APP` under the task's `environment`.
    when: {text: Flask application}
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/command_module.html
examples:
  - source: CMake 3.25.1, the program's messages
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cmake ..", "msg": "non-zero return code", "rc": 1, "stderr": "CMake Error: The source directory \"/home\" does not appear to contain CMakeLists.txt.", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "cargo build --offline", "msg": "non-zero return code", "rc": 101, "stderr": "error: could not find `Cargo.toml` in `/srv/app` or any parent directory", "stdout": ""}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": "mvn -o -B -q package", "msg": "non-zero return code", "rc": 1, "stderr": "\u001b[0m\u001b[0m", "stdout": "\u001b[0m[ERROR] The goal you specified requires a project to execute but there is no POM in this directory (/srv/app). Please verify you invoked Maven from the correct directory. -> [Help 1]\n[ERROR] \n[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.\n[ERROR] Re-run Maven using the -X switch to enable full debug logging.\n[ERROR] \n[ERROR] For more information about the errors and possible solutions, please read the following articles:\n[ERROR] [Help 1] http://cwiki.apache.org/confluence/display/MAVEN/MissingProjectException\n\u001b[0m"}
  - source: rake 474500ab, lib/rake/application.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "rake db:migrate", "msg": "non-zero return code", "rc": 1, "stderr": "rake aborted!\nNo Rakefile found (looking for: rakefile, Rakefile, rakefile.rb, Rakefile.rb)", "stdout": ""}
  - source: wp-cli eb52d60cf, php/WP_CLI/Runner.php
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "wp core install", "msg": "non-zero return code", "rc": 1, "stderr": "Error: 'wp-config.php' not found.\nEither create one manually or use `wp config create`.", "stdout": ""}
  - source: Flask 2.2.2, flask/cli.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "flask db upgrade", "msg": "non-zero return code", "rc": 2, "stderr": "Error: Could not locate a Flask application. Use the 'flask --app' option", "stdout": ""}
  - source: Vagrant 35f3160f4, templates/locales/en.yml
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "vagrant up", "msg": "non-zero return code", "rc": 1, "stderr": "A Vagrant environment or target machine is required to run this\ncommand.", "stdout": ""}
near_misses:
  - like: make-target-missing
