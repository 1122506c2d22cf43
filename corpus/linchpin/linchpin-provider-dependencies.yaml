schema: 1
id: linchpin-provider-dependencies
title: linchpin's Beaker or Docker provider failed, and linchpin guessed at why
confidence: medium
match:
  pattern:
    - 'Error caught in (?P<provider>beaker) module execution'
    - 'An error occurred with (?P<provider>docker)_(?:container|image) module'
cause: >-
  linchpin prints this after any failure of its %{provider} module, so the real error is the failure
  just before it. On a new install that is usually the provider's missing Python packages.
fix:
  - do: 'Read the earlier failure, which only a verbose run shows:'
    run: linchpin -vvv up
  - do: "If it is an import error, install the provider's packages:"
    run: pip install 'linchpin[%{provider}]'
  - do: Otherwise check access as the same user, with `bkr whoami` or `docker info`.
references:
  - https://github.com/CentOS-PaaS-SIG/linchpin/blob/v2.0.4.1/linchpin/provision/roles/beaker/tasks/provision_resource_group.yml
examples:
  - source: linchpin 2.0.4.1, linchpin/provision/roles/beaker/tasks/provision_resource_group.yml
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "'Error caught in beaker module execution. Might be because of unresolved beaker dependencies. Please run `linchpin setup beaker` or pip install linchpin[beaker] to install beaker dependencies'"}
  - source: linchpin 2.0.4.1, linchpin/provision/roles/docker/tasks/provision_docker_container.yml
    log: |
      fatal: [host1]: FAILED! => {"msg": "An error occurred with docker_container module. It might be caused by either the lack of Docker on the host, dependencies, or daemon access denial."}
near_misses:
  - like: linchpin-beaker-job-timeout
