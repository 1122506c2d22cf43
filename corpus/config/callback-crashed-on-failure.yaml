schema: 1
id: callback-crashed-on-failure
title: The output callback crashed while printing a failure
confidence: medium
match:
  text: but the log does not show the error
  warning: 'Failure using method \(v2_runner_(?:item_)?on_(?:failed|unreachable)\) in callback plugin.*?(?:callback\.(?P<callback>\w+)|$)'
cause: >-
  A task failed on %{host}, and the callback%{?callback: `%{callback}`} crashed while printing it, so its error is lost. Most often
  the callback was written for an older Ansible, and lacks an option that the default one now reads.
fix:
  - do: 'Run again with the default callback to see the error:'
    run: export ANSIBLE_STDOUT_CALLBACK=default
  - do: Upgrade the callback. One of your own that extends the default needs `default_callback` under `extends_documentation_fragment`.
references:
  - https://github.com/shadow-robot/aurora/issues/610
examples:
  - reported: https://github.com/shadow-robot/aurora/issues/610
    log: |
      TASK [installation/net-tools : Make sure net-tools are available (arp, ifconfig, netstat, rarp, nameif, route)] ***
      [WARNING]: Failure using method (v2_runner_on_failed) in callback plugin (<ansi
      ble.plugins.callback.custom_retry_runner.CallbackModule_custom_retry_runner
      object at 0x7fb49cabc700>): 'show_task_path_on_failure'

      PLAY RECAP ***
      10.9.11.1                  : ok=5    changed=0    unreachable=0    failed=1    skipped=9    rescued=0    ignored=0
near_misses:
  - like: callback-not-loaded
