schema: 1
id: ec2-instance-has-no-image
title: ec2_instance would launch an instance, and has no image
modules: [ec2_instance]
match:
  pattern: 'You must include an image_id or image\.id parameter to create an instance'
cause: No instance matched the task's `name` or `filters`, so the module set out to launch one, and it has no image.
fix:
  - do: To act on an existing instance, give its `instance_ids` and check `region`. To launch one, add `image_id`.
references:
  - https://github.com/ansible-collections/amazon.aws/blob/10.2.0/plugins/modules/ec2_instance.py
examples:
  - source: amazon.aws 10.2.0, plugins/modules/ec2_instance.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "You must include an image_id or image.id parameter to create an instance, or use a launch_template."}
near_misses:
  - like: aws-parameter-invalid
