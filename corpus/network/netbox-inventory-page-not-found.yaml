schema: 1
id: netbox-inventory-page-not-found
title: The NetBox inventory asked for an address that NetBox does not serve
confidence: medium
modules: [nb_inventory]
match:
  pattern:
    - '<title>Page Not Found (?:\||-) NetBox'
cause: >-
  NetBox answered with its "Page Not Found" page. Either NetBox was upgraded and this netbox.netbox
  still asks for an API path that has gone (such as /api/docs/), or the configured address has an
  extra path.
fix:
  - do: 'Upgrade the collection:'
    run: 'ansible-galaxy collection install --upgrade netbox.netbox'
  - do: 'Set `api_endpoint` to the part of the address before /api.'
references:
  - https://github.com/netbox-community/ansible_modules/issues/1183
  - https://github.com/netbox-community/ansible_modules/blob/v3.22.0/plugins/inventory/nb_inventory.py
examples:
  - reported: https://github.com/netbox-community/ansible_modules/issues/1183
    log: |
      [WARNING]:  * Failed to parse /home/ansible/inventory-dyn-datacenter.yaml with auto plugin:      <!DOCTYPE html> <html   lang="en"   data-netbox-url-name=""   >   <head>     <meta charset="UTF-8" />           <title>Page Not Found | NetBox</title>
near_misses:
  - like: script-is-an-error-page
