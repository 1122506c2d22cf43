schema: 1
id: rails-needs-javascript-runtime
title: Rails finds no JavaScript runtime
confidence: high
match:
  text: Could not find a JavaScript runtime
cause: The application's ExecJS gem needs Node.js, and the task finds none on %{host}.
fix:
  - do: Install `nodejs` before this task. If it comes from nvm, add its folder to `PATH` under the task's `environment`.
references:
  - https://github.com/rails/execjs
examples:
  - source: ExecJS 2.8.1, lib/execjs/runtimes.rb
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "bundle exec rake assets:precompile", "msg": "non-zero return code", "rc": 1, "stderr": "ExecJS::RuntimeUnavailable: Could not find a JavaScript runtime.", "stdout": ""}
near_misses:
  - like: bundle-does-not-fit
