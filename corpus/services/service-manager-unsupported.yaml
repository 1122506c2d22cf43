schema: 1
id: service-manager-unsupported
title: The service module found no init system that it can drive
confidence: medium
modules: [service]
match:
  pattern:
    - 'failed determining the current service state'
    - 'Unable to determine service status'
    - 'system which openrc did not boot'
    - '(?:get_service_tools|service_enable|get_service_status|service_control) not implemented on target platform'
    - 'Could not detect which service manager to use'
    - 'cannot detect command to enable service'
    - 'failed determining service state, possible typo'
cause: >-
  The service module recognises no service manager on %{host}. Most often it is a container without an init
  system.
fix:
  - do: >-
      In a container, skip the task or run the program directly. Elsewhere name the manager with `use: systemd`
      or `use: sysvinit`.
  - do: On macOS use `community.general.launchd` or `community.general.homebrew_services`.
causes:
  - when: {pattern: 'not implemented on target platform'}
    confidence: medium
    cause: The service module has no support for the operating system of %{host}, which is most often macOS.
    fix:
      - do: On macOS use `community.general.launchd` or `community.general.homebrew_services`.
  - when: {pattern: 'typo or init system'}
    confidence: medium
    cause: >-
      The service module found no init script or unit by this name on %{host}. Most often the name is wrong for
      this OS, or its package is not installed yet.
    fix:
      - do: 'Install the package first, and use a name that this lists:'
        run: ls /etc/init.d; systemctl list-unit-files --type=service
      - do: In a container without an init system, skip the task or run the program directly.
  - when: {pattern: 'failed determining (?:service state|the current service state)|Unable to determine service status'}
    confidence: medium
    title: The service's init script reports no usable status
    cause: >-
      The module asked for the service's status on %{host}, and could make nothing of the answer. Most often its init script has a
      faulty or no `status` action; otherwise there is no script by that name.
    fix:
      - do: 'Repair the script until this exits with 0 when the service runs and 3 when it is stopped:'
        run: sudo service SERVICE status; echo $?
      - do: Or give the task a `pattern`, which it looks for in the process list instead.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/service.py
examples:
  - source: ansible-core 2.20.3, modules/service.py
    log: |
      get_service_tools not implemented on target platform
  - source: ansible-core 2.20.3, modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed determining service state, possible typo of service name?"}
  - source: ansible-core 2.20.3, modules/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "cannot detect command to enable service nginx, typo or init system potentially unknown"}
  - source: ansible-core 2.20.3, modules/sysvinit.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to determine service status"}
  - source: ansible-core 2.20.3, plugins/action/service.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not detect which service manager to use. Try gathering facts or setting the \"use\" option."}
  - source: ansible 1.0, library/service
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed determining the current service state => state stays unchanged"}
  - source: OpenRC 0.45.2, sh/openrc-run.sh
    log: |
      fatal: [web1]: FAILED! => {"msg": " * You are attempting to run an openrc service on a\n * system which openrc did not boot."}
near_misses:
  - like: service-state-unknown
