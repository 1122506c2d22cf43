schema: 1
id: netbox-rule-broken
title: The data breaks one of NetBox's rules
level: family
confidence: medium
match:
  pattern: '\{"\w+":[\[{].*?(?P<known>does not exist for this object type|Missing required custom field|Invalid value for custom field|does not belong to site|without assigning a rack)'
values:
  meaning:
    of: known
    table:
      does not exist for this object type: The custom field is not defined, or is not assigned to this kind of object.
      Missing required custom field: A custom field is required for this kind of object.
      Invalid value for custom field: The value does not fit the custom field's type or choices.
      does not belong to site: The rack is in another site than the device.
      without assigning a rack: '`position` and `face` need a `rack`.'
  remedy:
    of: known
    table:
      does not exist for this object type: Create it first with `netbox_custom_field`, and use its name, not its label.
      Missing required custom field: Give it under `custom_fields`.
      Invalid value for custom field: Pass the field's own type, such as a number or one of its choices; an object field takes an ID.
      does not belong to site: Correct `site`, or identify the rack by a mapping with its name and site.
      without assigning a rack: Add `rack`, or leave both out with `default(omit)`.
cause: NetBox refused the data. %{meaning}
fix:
  - do: '%{remedy}'
references:
  - https://github.com/netbox-community/netbox/blob/43fe81f9e8/netbox/dcim/models/devices.py
examples:
  - source: NetBox at 43fe81f9e8, netbox/translations/en/LC_MESSAGES/django.po
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "msg": "{\"__all__\":[\"Missing required custom field 'owner'.\"]}"}
near_misses:
  - like: netbox-address-conflict
