schema: 1
id: ecr-repository-missing
title: Amazon ECR has no such repository
confidence: high
match:
  pattern: 'name unknown: The repository with name ''(?P<name>[^'']+)'' does not exist in the registry'
cause: >-
  This account's ECR has no repository `%{name}` in that region. By default ECR does not create one on the first push.
fix:
  - do: Create it first with community.aws.ecs_ecr, in the region that the image's address names.
references:
  - https://docs.aws.amazon.com/AmazonECR/latest/userguide/repository-create.html
examples:
  - source: moto at 0af643a5db, moto/ecr/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "docker push registry.example.com/app", "rc": 1, "stderr": "name unknown: The repository with name 'app' does not exist in the registry with id '111111111111'", "msg": "non-zero return code"}
near_misses:
  - like: image-access-denied
