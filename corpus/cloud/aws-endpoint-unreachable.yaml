schema: 1
id: aws-endpoint-unreachable
title: The AWS endpoint cannot be reached, often because the region is wrong
confidence: medium
match:
  pattern:
    - '(?:Could not connect to the|Connect timeout on) endpoint URL: "(?P<url>[^"]+)"'
    - 'Region (?P<region>\S+) does not seem to be available for aws module'
values:
  zone: {pattern: '\.([a-z]{2}-[a-z]+-\d[a-z])\.amazonaws'}
cause: >-
  boto could not reach %{url|the region's endpoint}. %{?zone:`%{zone}` is an availability zone, not a
  region: drop its last letter.}%{!zone:Check the region in that address first: one that is misspelt, too
  new for this boto or without this service has no endpoint. If it is right, the machine has no DNS or route
  to AWS.}
fix:
  - do: Check `region` (such as us-east-1, with no zone letter) and any `endpoint_url`.
  - do: If `%{region}` is right, the old boto library does not know it; move to the current amazon.aws modules, which use boto3.
    if: region
  - do: >-
      Test from the machine that runs the task; behind a proxy set HTTPS_PROXY, and in a private
      subnet add NAT or a VPC endpoint:
    run: curl -I %{url|https://ec2.us-east-1.amazonaws.com}
causes:
  - when: {value: {url: '.'}}
    unless: {value: {url: 'amazon|\.aws\b|\.gov\b|//169\.254\.'}}
    confidence: medium
    cause: >-
      boto could not connect to %{url}. That is no AWS address but the task's own endpoint, so its name, port or
      scheme is wrong, or the service there is down.
    fix:
      - do: >-
          Correct `endpoint_url`, with its port (9000 for MinIO), and test it from the machine that runs the task:
        run: curl -I %{url}
references:
  - https://github.com/boto/botocore/blob/1.29.27/botocore/exceptions.py
examples:
  - source: botocore 1.29.27, botocore/exceptions.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not connect to the endpoint URL: \"https://ec2.us-east-1a.amazonaws.com/\""}
  - source: ansible 2.9.27, lib/ansible/module_utils/ec2.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Region eu-south-2 does not seem to be available for aws module boto.ec2. If the region definitely exists, you may need to upgrade boto or extend with endpoints_path"}
  - source: botocore 1.29.27, botocore/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not connect to the endpoint URL: \"https://minio.example.com/bucket\""}
near_misses:
  - like: aws-no-region
