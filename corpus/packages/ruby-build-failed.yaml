schema: 1
id: ruby-build-failed
title: rbenv, pyenv or RVM could not build the requested version
confidence: medium
modules: [command, shell]
match:
  pattern:
    - '(?:ruby|python|node)-build: definition not found: (?P<version>\S+)'
    - 'BUILD FAILED \(.{1,60} using (?:ruby|python|node)-build'
    - 'Error running ''(?:__rvm_make|requirements_\w+|\./configure)'
cause: >-
  %{?version:The build plugin on %{host} has no recipe for `%{version}`, most likely because its checkout is
  older than that release.}%{!version:Compiling the interpreter failed on %{host}, most often for lack of
  development packages. Otherwise the version is too old for this system (Ruby before 3.1 does not build against
  OpenSSL 3), or memory ran out.}
fix:
  - do: >-
      Update the plugin (`git pull` in its folder, or raise the version that the role pins), and
      pick a name from `install --list`.
    if: version
  - do: >-
      For a compile error, read the log that the output names, and install `build-essential`,
      `libssl-dev`, `libffi-dev`, `libyaml-dev`, `libreadline-dev` and `zlib1g-dev` first, or choose
      a newer version.
references:
  - https://github.com/sous-chefs/ruby_rbenv/issues/90
examples:
  - reported: https://github.com/sous-chefs/ruby_rbenv/issues/90
    log: |
      ruby-build: definition not found: 2.1.2
  - source: ruby-build 20260701, bin/ruby-build
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "rbenv install 2.7.8", "msg": "non-zero return code", "rc": 1, "stderr": "BUILD FAILED (Ubuntu 24.04 on x86_64 using ruby-build 20260701)"}
  - source: rvm 1.29.12, scripts/functions/utility_logging
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "rvm install 2.7.8", "msg": "non-zero return code", "rc": 1, "stderr": "Error running '__rvm_make -j2',"}
near_misses:
  - like: gem-native-extension-failed
