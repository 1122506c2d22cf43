schema: 1
id: openstack-request-failed
title: An OpenStack service refused a request or could not be found
level: family
confidence: medium
match:
  pattern:
    - '(?:BadRequest|Conflict|Http|NotFound|Forbidden)Exception: (?P<code>\d{3})'
    - 'openstack\.exceptions\.\w+'
    - 'Error in creating instance'
    - 'Could not find versioned identity endpoints'
    - 'endpoint for \S+ service (?:\S+ \S+ )*(?:region )?not found'
    - 'Quota exceeded for (?:resources|cores|instances|ram)'
    - 'Could not find (?:any matching flavor|flavor \S+|network by net-name)'
    - 'No (?:Image|Flavor|Network|Subnet|SecurityGroup|Keypair) found for'
    - 'Network .{1,120} is not a valid network in'
    - 'Cloud \S* ?does not have an? [\w-]+ service'
    - 'Could not find image \S+ with exclude'
    - '\(HTTP (?P<code>[45]\d\d)\) \(Request-ID: req-'
    - 'More than one \w+ exists with the name'
    - 'No \w+ with a name or ID of '''
    - 'Unable to establish connection to https?://\S+:(?:5000|35357|8774|9696|9292|8776)'
unless:
  # A refused login has its own entry.
  - text: 'The request you have made requires authentication'
values:
  quota: {pattern: '(Quota exceeded|OverQuota|LimitExceeded|Maximum number of [\w ]{1,30} exceeded)'}
  endpoint: {pattern: '(identity endpoints|endpoint for|does not have an? [\w-]+ service|Unable to establish connection)'}
  said: {pattern: '(?:Exception: \d{3}: (?:Client Error for url: \S+ )?|^)((?:Could not find|No \w+ (?:found for|with a)|More than one \w+ exists) .{3,160}?)\.?$'}
  answer: {pattern: 'Exception: \d{3}: (?:Client Error for url: \S+ )?(.{3,200}?)\.?$'}
cause: >-
  %{?quota:The project has used up a quota.}%{!quota:%{?endpoint:The SDK could not reach or find a service:
  `auth_url`, `region_name` or `interface` is wrong, or the service is down.}%{!endpoint:OpenStack refused
  the request%{?code: with %{code}}%{?answer:: "%{answer}"}%{!answer:%{?said:: "%{said}"}}.%{!answer: Most
  often an image, flavor or network has no such name in this project, or not a unique one.}}}
fix:
  - do: Correct the option or resource that this answer names.
    when: {value: {answer: ., quota: '^$', endpoint: '^$'}}
  - do: >-
      Delete unused servers, volumes, ports and floating IPs, or ask for more; `openstack limits
      show --absolute` shows the use.
    if: quota
  - do: Compare `auth_url`, `region_name` and `interface` with the cloud's RC file, and test that address with curl.
    if: endpoint
  - do: >-
      With the same credentials, check the names that the task uses, and use ids where a name is not
      unique:
    run: openstack catalog list; openstack image list; openstack flavor list; openstack network list
causes:
  - when: {pattern: 'disk is too small for requested image|Only volume-backed servers are allowed'}
    confidence: medium
    cause: The flavor has no disk, or one that is smaller than the image.
    fix:
      - do: 'Choose a larger flavor, or set `boot_from_volume: true` and a `volume_size`.'
  - when: {pattern: 'CERTIFICATE_VERIFY_FAILED'}
    confidence: medium
    cause: >-
      The SDK reached the cloud, but does not trust the CA that signed its certificate. It uses its own bundle, not
      always the system's.
    fix:
      - do: >-
          Name the CA's file as `cacert` in clouds.yaml, `ca_cert` on the task or `OS_CACERT`; in Kolla, set
          `openstack_cacert` and `kolla_copy_ca_into_containers`.
  - when: {value: {code: '403', quota: '^$'}, pattern: 'policy|not authorized|Access was denied|, Forbidden$'}
    confidence: medium
    cause: >-
      OpenStack accepted the login, but its policy does not let this user do that%{?answer:: "%{answer}"}. The user
      lacks a role on the project, or the option is for administrators only.
    fix:
      - do: 'Have the role granted, or use the credentials of a user who has it:'
        run: openstack role add --user USER --project PROJECT member
  - when: {pattern: 'Additional properties are not allowed \(u?''(?P<field>\w+)'''}
    confidence: medium
    cause: >-
      The API does not know `%{field}` in the microversion that the request used. The cloud is older than the SDK or
      module expects, or no microversion was asked for.
    fix:
      - do: >-
          Leave `%{field}` out, or set a newer one, such as `compute_api_version` in clouds.yaml, or use an
          openstacksdk of the cloud's age.
  - when: {pattern: 'No more IP addresses available'}
    confidence: medium
    cause: That network has no free address left in its allocation pool.
    fix:
      - do: Release unused floating IPs or ports, or have the pool enlarged.
  - when: {pattern: 'External network \S+ is not reachable from subnet'}
    confidence: medium
    cause: No router joins the server's subnet to the external network, so it can have no floating IP.
    fix:
      - do: First create a router with that external `network`, and the subnet under `interfaces`.
  - when: {pattern: 'Invalid key_name provided'}
    confidence: medium
    cause: >-
      The user that the task logs in as has no key pair of that name. Key pairs belong to one user and one
      region, not to the project.
    fix:
      - do: Upload it first with openstack.cloud.keypair, with the same credentials and region, or correct `key_name`.
  - when: {pattern: 'One or more ports have an IP allocation'}
    confidence: medium
    cause: Servers, routers or load balancers still have ports in that subnet.
    fix:
      - do: 'Detach or delete them first, if the subnet is meant to go:'
        run: openstack port list --fixed-ip subnet=SUBNET
references:
  - https://github.com/openstack/keystoneauth/blob/5.0.0/keystoneauth1/access/service_catalog.py
  - https://github.com/openstack/openstacksdk/blob/0.101.0/openstack/resource.py
  - https://github.com/openstack/keystoneauth/blob/5.0.0/keystoneauth1/identity/generic/base.py
  - https://github.com/openstack/ansible-collections-openstack/blob/2.5.0/plugins/modules/server.py
examples:
  - source: keystoneauth1 5.0.0, keystoneauth1/identity/generic/base.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find versioned identity endpoints when attempting to authenticate. Please check that your auth_url is correct."}
  - source: openstack.cloud 2.5.0, plugins/modules/server.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find any matching flavor"}
  - source: openstack.cloud 2.5.0, plugins/modules/server.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find image centos7 with exclude (deprecated)"}
  - source: openstacksdk at 94758e92b, openstack/resource.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "More than one SecurityGroup exists with the name 'default'."}
  - reported: https://github.com/ansible/ansible-modules-core/issues/2008
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error fetching server list: Cloud  does not have a compute service"}
  - source: openstacksdk at 94758e92b, openstack/resource.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "No Network found for private"}
  - reported: https://github.com/os-migrate/os-migrate/commit/3edc278aaca222d48b587caa9e8c9f1d3162d98d
    log: |
      openstack.exceptions.BadRequestException: BadRequestException: 400: Client Error for url: http://192.0.2.10/compute/v2.1/os-keypairs, Invalid input for field/attribute keypair.
  - source: ansible-modules-core at 00911a75ad, cloud/openstack/_nova_compute.py, and nova 26.2.2, nova/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Error in creating instance: Quota exceeded for cores: Requested 2, but already used 20 of 20 cores"}
  - reported: https://github.com/openstack/kolla-ansible/commit/0012dec4556bb455930caabb9017b147848610af
    log: |
      EndpointNotFound: public endpoint for network service not found
  - source: openstacksdk 0.101.0, openstack/cloud/_compute.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Network private is not a valid network in mycloud:RegionOne"}
  - source: keystoneauth1 5.0.0, keystoneauth1/exceptions/http.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Conflict (HTTP 409) (Request-ID: req-5b4b4aea-e8ab-4588-8475-fc96549d7f53)"}
  - reported: https://github.com/openstack/kolla-ansible/commit/c14636c61fcc4d4682db1a0328628c6743de2f95
    log: |
      No user with a name or ID of 'heat_domain_admin' exists.
  - source: keystoneauth1 5.0.0, keystoneauth1/session.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Unable to establish connection to https://cloud.example.com:5000/v3/auth/tokens"}
  - source: keystoneauth 5.0.0, keystoneauth1/identity/generic/base.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not find versioned identity endpoints when attempting to authenticate. Please check that your auth_url is correct. SSL exception connecting to https://192.0.2.9:5000: [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed"}
  - source: openstacksdk 0.101.0, openstack/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ForbiddenException: 403: Client Error for url: https://cloud.example.com/v2.0/networks, Forbidden"}
  - source: openstacksdk 0.101.0, openstack/exceptions.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "BadRequestException: 400: Client Error for url: https://cloud.example.com/v2.1/servers, Additional properties are not allowed ('tags' was unexpected)"}
  - source: neutron-lib 3.1.0, neutron_lib/exceptions/__init__.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ConflictException: 409: Client Error for url: https://cloud.example.com/v2.0/floatingips, No more IP addresses available on network 1234."}
  - source: neutron-lib 3.1.0, neutron_lib/exceptions/l3.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "NotFoundException: 404: Client Error for url: https://cloud.example.com/v2.0/floatingips, External network 1234 is not reachable from subnet 5678."}
  - source: nova 26.2.2, nova/api/openstack/compute/servers.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "BadRequestException: 400: Client Error for url: https://cloud.example.com/v2.1/servers, Invalid key_name provided."}
  - source: nova 26.2.2, nova/exception.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ForbiddenException: 403: Client Error for url: https://cloud.example.com/v2.1/servers, Only volume-backed servers are allowed for flavors with zero disk."}
  - source: neutron-lib 3.1.0, neutron_lib/exceptions/__init__.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "ConflictException: 409: Client Error for url: https://cloud.example.com/v2.0/subnets/5678, Unable to complete operation on subnet 5678: One or more ports have an IP allocation from this subnet."}
near_misses:
  - like: openstack-login-rejected
  - like: aws-resource-not-found
  - source: keystoneauth1 5.0.0, keystoneauth1/exceptions/http.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "The request you have made requires authentication. (HTTP 401) (Request-ID: req-5b4b4aea-e8ab-4588-8475-fc96549d7f53)"}
