schema: 1
id: gcp-request-failed
title: Google Cloud refused a request
level: family
confidence: medium
match:
  pattern:
    - 'GCP returned error: '
    - 'ZONE_RESOURCE_POOL_EXHAUSTED'
    - 'Quota ''\w+'' exceeded\. Limit'
    - 'The resource ''projects/[^'']+'' was not found'
    - 'libcloud\.common\.google\.\w+Error'
    - 'googleapiclient\.errors\.HttpError'
    - 'ERROR: \(gcloud\.[\w.-]+\)'
    - 'Unexpected response: \(.+\)\. Detail: '
unless:
  # gcloud's own login and usage errors never reached the API.
  - pattern: 'unrecognized arguments|Invalid choice|active account selected'
values:
  code: {pattern: '''code'': (\d+)'}
  meaning: {of: code, table: {"400": "A field has an invalid value; references to other resources must be the registered result or a selfLink, not a bare name.", "401": "The credentials were not accepted.", "403": "A permission, scope, quota or billing account is missing.", "404": "The project, zone, image or other resource does not exist; old image families are withdrawn.", "409": "A resource of that name exists already."}}
  missing: {pattern: 'The resource ''([^'']+)''(?: of type ''\w+'')? was not found'}
  quota: {pattern: 'Quota ''(\w+)'' exceeded'}
  said: {pattern: '(?:''message'': u?["'']|ERROR: \(gcloud\.[\w.-]+\) )(.{3,200}?)\.?(?:["''][,}]|$)'}
  sold_out: {pattern: '(ZONE_RESOURCE_POOL_EXHAUSTED)'}
cause: >-
  Google Cloud refused the request%{?code: with %{code}}%{?said:: "%{said}"}. %{?quota:The project has used
  up its %{quota} quota.}%{!quota:%{?missing:`%{missing}` does not exist: it is misnamed, in another project
  or zone, or was deleted or withdrawn.}%{!missing:%{?sold_out:The zone has run out of that machine
  type.}%{!sold_out:%{meaning|}}}}
fix:
  - do: >-
      Read `message` in the error, and check `project` (the id), `zone` and the resource that it
      names with `gcloud`; `gcloud compute images list` shows current images.
  - do: >-
      For a quota or an exhausted zone, try another zone or machine type, or request an increase.
references:
  - https://github.com/ansible-collections/google.cloud/blob/v1.11.0/plugins/module_utils/gcp_utils.py
  - https://github.com/StreisandEffect/streisand/issues/1486
examples:
  - source: google.cloud 1.11.0, plugins/module_utils/gcp_utils.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "GCP returned error: {'error': {'code': 404, 'message': 'Not Found'}}"}
  - reported: https://github.com/StreisandEffect/streisand/issues/1486
    log: |
      An exception occurred during task execution. To see the full traceback, use -vvv. The error was: libcloud.common.google.GoogleBaseError: u"The resource '123456789012-compute@developer.gserviceaccount.com' of type 'serviceAccount' was not found."
  - source: gcloud 528.0.0, googlecloudsdk/api_lib/compute/utils.py
    log: |
      fatal: [host1]: FAILED! => {"cmd": "gcloud compute instances create web", "msg": "non-zero return code", "rc": 1, "stderr": "code: ZONE_RESOURCE_POOL_EXHAUSTED"}
  - source: openshift/hive at c02e51732, pkg/controller/clusterprovision/installlogmonitor_test.go
    log: |
      fatal: [host1]: FAILED! => {"msg": "Quota 'SSD_TOTAL_GB' exceeded. Limit: 500.0 in region asia-northeast2."}
  - source: libcloud at 6e39117d6, libcloud/test/compute/fixtures/gce/global_images_family_notfound.json
    log: |
      fatal: [host1]: FAILED! => {"msg": "The resource 'projects/demo/global/images/family/coreos-stable' was not found"}
  - source: google-api-python-client 1.7.12, googleapiclient/errors.py
    log: |
      googleapiclient.errors.HttpError: <HttpError 400 when requesting https://www.googleapis.com/compute/v1/projects/demo/zones returned "Bad Request">
  - reported: https://github.com/GoogleCloudPlatform/gcpdiag/blob/06ec8584ec5919df53a4e6841ad2ad74a5f045b2/website/content/en/rules/composer/WARN/2024_003.md
    log: |
      ERROR: (gcloud.beta.composer.environments.restart-web-server) FAILED_PRECONDITION: Cannot update environment in state ERROR. Environment must be in RUNNING state.
  - source: community.google 1.0.0, plugins/module_utils/gcp.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unexpected response: (The resource 'projects/demo/global/networks/web' was not found). Detail: Traceback (most recent call last):"}
near_misses:
  - like: gcp-credentials
  - like: gcp-permission-denied
