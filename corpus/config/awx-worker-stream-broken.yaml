schema: 1
id: awx-worker-stream-broken
title: AWX lost the output of the job's container
level: wrapper
confidence: medium
match:
  pattern: 'Failed to JSON parse a line from worker stream'
cause: >-
  The execution environment's container ended or stopped sending before the job was over. It failed to start or was
  killed, or Kubernetes rotated its log in the middle of a long job.
fix:
  - do: >-
      If the job ran for a while, raise the kubelet's `containerLogMaxSize`, upgrade AWX, and check whether its pod was
      OOMKilled.
  - do: >-
      If it fails at once, read the text after "invalid JSON data", and check that the image can be pulled and has
      ansible-runner.
references:
  - https://github.com/ansible/ansible-runner
examples:
  - source: ansible-runner 764790f, src/ansible_runner/streaming.py
    log: |
      Failed to JSON parse a line from worker stream. Error: Expecting value: line 1 column 1 (char 0) Line with invalid JSON data: b''
near_misses:
  - like: worker-found-dead
