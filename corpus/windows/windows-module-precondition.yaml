schema: 1
id: windows-module-precondition
title: A Windows module stopped at one of its own checks
confidence: medium
match:
  pattern: '(?P<known>Force format must be specified to format non-pristine volumes|Partition size is not supported by disk|Specified partition size exceeds size supported|error retrieving the disk using disk_number|hotfix package is not applicable for this server|patch does not apply to any installed MSI packages|Please specify product_id when using state=absent|Failed to find network adapter\(s\) that are IP enabled|When state=present, value must be defined and not an empty string|switching domains is not implemented|domain_admin_user must be in domain|because the new name is not valid|Unable to locate certificate at|Unable to retrieve website with name|must be in the XML duration format|must be in the format ''YYYY-MM-DDThh:mm:ss'')'
values:
  meaning:
    of: known
    table:
      Force format must be specified to format non-pristine volumes: The volume already holds files, and `win_format` will not erase them unasked.
      Partition size is not supported by disk: The disk has less free space than `partition_size`.
      Specified partition size exceeds size supported: 'The partition cannot grow that far: the disk is too small, or a recovery partition lies behind it.'
      error retrieving the disk using disk_number: The host has no disk of that number.
      hotfix package is not applicable for this server: The update is for another Windows build, is superseded, or needs a servicing stack update first.
      patch does not apply to any installed MSI packages: The product or version that this patch is for is not installed.
      Please specify product_id when using state=absent: '`win_package` cannot tell from a URL which product to remove.'
      Failed to find network adapter(s) that are IP enabled: The host has no connected adapter of that name.
      When state=present, value must be defined and not an empty string: '`win_environment` got an empty `value`, which Windows cannot store.'
      switching domains is not implemented: The host is a member of another domain.
      domain_admin_user must be in domain: The account is written without its domain.
      because the new name is not valid: A computer's name may hold only letters, digits and hyphens, and not only digits.
      Unable to locate certificate at: The host's store has no certificate with that thumbprint.
      Unable to retrieve website with name: IIS has no site of that name.
      must be in the XML duration format: A trigger's interval or delay is not written as an ISO 8601 duration.
      must be in the format 'YYYY-MM-DDThh:mm:ss': A trigger's boundary is not a full date and time.
  remedy:
    of: known
    table:
      Force format must be specified to format non-pristine volumes: 'Check the drive letter, and skip the task on a volume in use. `force: true` formats it and destroys its data.'
      Partition size is not supported by disk: 'Set `partition_size: -1` to use what is free, or enlarge the disk.'
      Specified partition size exceeds size supported: 'Enlarge the disk and rescan it, or set `partition_size: -1`.'
      error retrieving the disk using disk_number: Attach the disk first, and take its number from `win_disk_facts`.
      hotfix package is not applicable for this server: Use the package for this build, and install its prerequisites first.
      patch does not apply to any installed MSI packages: Install that version first.
      Please specify product_id when using state=absent: Set `product_id` to the product's key under HKLM:\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall.
      Failed to find network adapter(s) that are IP enabled: Set `adapter_names` to a name that `Get-NetAdapter` lists, or to `'*'`.
      When state=present, value must be defined and not an empty string: 'Give the variable a value, or use `state: absent`.'
      switching domains is not implemented: 'Leave that first, with `state: workgroup` and a reboot, then join.'
      domain_admin_user must be in domain: Write `domain_admin_user` as `admin@example.com`.
      because the new name is not valid: Pass the short name, such as `inventory_hostname_short`, of at most 15 characters and without underscores.
      Unable to locate certificate at: Import it first with `win_certificate_store` into LocalMachine, and pass the thumbprint that it returns, with the same store name.
      Unable to retrieve website with name: Create the site first, and use its name as `Get-Website` shows it.
      must be in the XML duration format: Write it like `PT15M`, `PT1H` or `P1D`.
      must be in the format 'YYYY-MM-DDThh:mm:ss': Write it in quotes, like `'2030-01-31T09:00:00'`.
cause: '%{meaning}'
fix:
  - do: '%{remedy}'
references:
  - https://github.com/ansible-collections/ansible.windows/blob/3.3.0/plugins/modules/win_package.ps1
examples:
  - source: community.windows 3.1.0, plugins/modules/win_format.ps1
    log: |
      fatal: [win1]: FAILED! => {"changed": false, "msg": "Force format must be specified to format non-pristine volumes"}
near_misses:
  - like: windows-adapter-not-found
