schema: 1
id: aws-instance-not-matched
title: ec2_instance matched no instance, and has no image to create one
confidence: medium
modules: [ec2_instance]
match:
  pattern: 'You must include an image_id or image\.id parameter to create an instance'
cause: The module found no instance that fits the task, so it tried to create one, and has no image for that.
fix:
  - do: To change an existing instance, give `instance_ids`, or correct `name`, `filters` and `region`.
  - do: To create one, set `image_id`.
references:
  - https://docs.ansible.com/ansible/latest/collections/amazon/aws/ec2_instance_module.html
examples:
  - source: amazon.aws 10.2.0, plugins/modules/ec2_instance.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "You must include an image_id or image.id parameter to create an instance, or use a launch_template."}
near_misses:
  - like: aws-no-default-vpc
