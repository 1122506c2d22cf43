schema: 1
id: windows-module-exception
title: A Windows module hit an error that it does not handle
level: wrapper
confidence: medium
match:
  pattern: 'Unhandled exception while executing module: (?P<reason>.{1,200})'
values:
  known: {pattern: '(not enough space on the disk|or both are too long|NonInteractive mode|directory is not empty|user name or password is incorrect|Invalid namespace|Invalid class|does not contain a method named|when that file already exists|has dependent services|marked for deletion|because it is disabled|null-valued expression)'}
  meaning:
    of: known
    table:
      'not enough space on the disk': 'The drive is full.'
      'or both are too long': 'The path is over the 260 characters that this call allows.'
      'NonInteractive mode': 'A cmdlet asked a question, which nobody can answer under Ansible.'
      'directory is not empty': 'Most often a running program is still writing to it.'
      'user name or password is incorrect': 'A login made from the host was refused; it is not Ansible''s own.'
      'Invalid namespace': 'The Windows feature that provides this WMI namespace is not installed.'
      'Invalid class': 'This Windows lacks that WMI class: its feature is not installed, or WMI is damaged.'
      'does not contain a method named': 'The host''s PowerShell or .NET is older than the code expects, or an option has another type.'
      'when that file already exists': 'Something of that name exists already, often from an earlier run.'
      'has dependent services': 'Other running services depend on this one.'
      'marked for deletion': 'Windows has not finished deleting it, because a program still holds it open.'
      'because it is disabled': 'The service is disabled.'
      'null-valued expression': 'The module used an object that it had looked up and not found.'
  remedy:
    of: known
    table:
      'not enough space on the disk': 'Free space on it, or enlarge it; Ansible also writes to the TEMP folder on C:.'
      'or both are too long': 'Use a shorter folder, or turn on `LongPathsEnabled`.'
      'NonInteractive mode': 'Give the value that it asks for, or `-Force`; for PowerShell modules, install the NuGet provider first.'
      'directory is not empty': 'Stop that program or service first, and run again.'
      'user name or password is incorrect': 'Correct the task''s user and password; for a share or another server, use `become_method: runas` with a password.'
      'Invalid namespace': 'Install that role and its management tools with `win_feature` first.'
      'Invalid class': 'Install the feature, or check WMI with `winmgmt /verifyrepository`.'
      'does not contain a method named': 'Check the types of the options, and update the host to PowerShell 5.1 and .NET 4.8.'
      'when that file already exists': 'Remove or rename the existing one, or skip the task when it is there.'
      'has dependent services': 'Set `force_dependent_services: true` on `win_service`, or stop those first.'
      'marked for deletion': 'Close the Services console and end the old process, or reboot, and run again.'
      'because it is disabled': 'Set `start_mode: auto` or `manual` on `win_service`.'
      'null-valued expression': 'Check that what the task names exists and that no option is empty, and upgrade the collection, which may report it properly.'
cause: 'A cmdlet or .NET call inside the module failed: %{reason}'
fix:
  - do: >-
      Deal with what that names, often an empty option or a missing feature or object. With -vvv the stack
      trace names the cmdlet; try it on the host with the same values.
  - do: >-
      If it works only in a desktop session, run the task with `become: true` and `become_method:
      runas`.
  - do: 'Upgrade the Windows collections:'
    run: ansible-galaxy collection install --upgrade ansible.windows community.windows
causes:
  - when: {text: does not contain a method named 'new'}
    title: The host's PowerShell is older than 5
    cause: The module uses `::new()`, which came with PowerShell 5, and %{host} has an older PowerShell.
    fix:
      - do: Install Windows Management Framework 5.1 on the host, and reboot.
      - do: Or use an older release of the module's collection.
  - when: {value: {meaning: .}}
    confidence: medium
    cause: '%{meaning} Windows said: "%{reason}"'
    fix:
      - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/community.windows/issues/533
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/executor/powershell/module_wrapper.ps1
  - https://github.com/Orange-Cyberdefense/GOAD/issues/390
examples:
  - reported: https://github.com/ansible-collections/community.windows/issues/533
    log: |
      Unhandled exception while executing module: Error sending message to session Console : Error 2147500058
  - source: ansible-core 2.20.3, lib/ansible/executor/powershell/module_wrapper.ps1, with Windows' error text in impacket 0.10.0, impacket/system_errors.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unhandled exception while executing module: The directory is not empty."}
  - reported: https://github.com/ansible/ansible/issues/79437
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Unhandled exception while executing module: Method invocation failed because [System.Collections.Generic.List`1[[System.String, mscorlib]]] does not contain a method named 'new'."}
near_misses:
  - like: jinja2-too-new
