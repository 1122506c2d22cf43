schema: 1
id: uri-form-body-invalid
title: The body does not have the shape that a form needs
confidence: high
modules: [uri]
match:
  pattern:
    - 'body must be mapping, cannot be type'
    - 'failed to parse body as form[-_](?:multipart|urlencoded)'
cause: >-
  The request was never sent. With a form as `body_format`, `body` must be a mapping of field names, and in a multipart form each
  value must be text, or a mapping for a file.
fix:
  - do: 'Write it so, with numbers and booleans quoted or passed through `| string`:'
    yaml: |
      body:
        count: "1"
        file: # only with form-multipart
          filename: /path/to/file
  - do: 'For nested data, use `body_format: json` if the server takes it.'
references:
  - https://docs.ansible.com/ansible/latest/collections/ansible/builtin/uri_module.html
examples:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "body must be mapping, cannot be type _AnsibleTaggedStr"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to parse body as form-multipart: value must be a string, or mapping, cannot be type int"}
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "failed to parse body as form_urlencoded: not enough values to unpack (expected 2, got 1)"}
near_misses:
  - recorded: ansible-core 2.20.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "argument 'headers' is of type str and we were unable to convert to dict: dictionary requested, could not parse JSON or key=value"}
