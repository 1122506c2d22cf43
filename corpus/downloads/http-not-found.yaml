schema: 1
id: http-not-found
title: The server has nothing at that URL
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern:
    - '(?:Status code was |HTTP Error |requested URL returned error: |awaiting response\.\.\. |:\d\d ERROR )(?P<code>404|410)(?::| and not|$| [a-z])'
    - 'https?://\S+ status(?: code)?: (?P<code>404) Not Found'
unless:
  # The package managers' entries know more about repositories.
  - pattern: '\[Errno 14\]|Curl error \(|Failed to fetch http'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|token from|unable to access|Get|URL:|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])', '^"?(https?://[^\s"]+)"?$']}
  own: {in: url, pattern: '://(localhost|(?:127|10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+|[^./:]+|[^/:]+\.(?:local|lan|internal|test)|[^/]+:\d{4,5})(?::\d+)?(?:/|$)'}
  download: {pattern: '^(dest): |(key at) http|(https?://\S+\.(?:tar\.\w+|tgz|zip|gz|deb|rpm|gpg|asc|key|sh|jar|war|iso|txt))\b'}
  said: {jq: '.json | objects | (.message, .error, .detail, .result) | strings | .[:200]'}
missing: {url: url}
cause: >-
  The server answered %{code} for %{?url:`%{url}`}%{!url:the URL}%{?said: ("%{said}")}. Most often that address has moved
  since the task was written, or the object that it names does not exist.
fix:
  - do: Correct the URL, or create the object first. If a role holds a URL that its publisher has retired, upgrade the role.
  - do: If it is private, send a token that may read it; some servers answer 404 without one.
    unless: {value: {own: .}}
causes:
  - when: {value: {url: '://(?:(?:dlcdn|downloads|www(?:-\w+)?)\.apache\.org/(?:dist/)?|(?:[^/]*mirror[^/]*|ftp\.[^/]+)/(?:pub/)?apache/)(?P<apache_path>\S*\d+\.\d+\S*)'}}
    title: Apache's download site has dropped that release
    cause: "`%{url}` is gone. Apache's download site keeps only the current releases, and moves the others to archive.apache.org."
    fix:
      - do: Set the version variable to a current release, or download from `https://archive.apache.org/dist/%{apache_path}`.
  - when: {value: {url: '/pub/epel/(?:epel-release-latest-|RPM-GPG-KEY-EPEL-)?(?P<ended>[567])\b'}}
    title: EPEL for that release has been archived
    cause: '`%{url}` is gone, because EPEL %{ended} has reached its end and was moved to the archive.'
    fix:
      - do: Take the file from `https://archives.fedoraproject.org/pub/archive/epel/`, or move the host to a supported release.
  - when: {value: {url: '-(?P<system>(?-i:Darwin))-'}}
    unless: [{os_family: macos}, {value: {host: '^(?:localhost|127\.0\.0\.1)$'}}]
    confidence: medium
    cause: >-
      `%{url}` does not exist, and names `%{system}`, as `uname` does on a Mac. If %{host} is no Mac, the name came
      from a `pipe` lookup, which runs on the controller.
    fix:
      - do: >-
          Build the name from the host's own facts: `{{ ansible_facts.system | lower }}` and `{{
          ansible_facts.architecture }}`, spelt as the publisher does.
  - when: {value: {url: '/docker/compose/releases/download/(?:[2-9]\.|v1\.)'}}
    confidence: medium
    cause: '`%{url}` does not exist. Compose tags its releases with a `v` from version 2, and without one before.'
    fix:
      - do: Write the version as `v2.x.y` or `1.x.y`; or install the `docker-compose-plugin` package.
  - when: {value: {url: '[-_/.](?:linux|darwin)[-_/](?P<machine>aarch64|armv7l)\b'}}
    confidence: medium
    cause: >-
      The server has nothing at `%{url}`. The name holds `%{machine}`, as `ansible_architecture` gives it, and most likely the publisher
      calls that `arm64` or `armv7`, or has no build of this version for it.
    fix:
      - do: Compare with the release's files, and map the architecture to the publisher's word in the URL.
  - when: {value: {url: '://.*?(?P<gap>[^/]*(?:\w\.\.\w|[-_]\.[a-z]{2,}|\w__(?:linux|amd64)|\w--(?:linux|amd64))[^/]*|/(?:download|releases?)/v?/)'}}
    confidence: medium
    cause: >-
      The URL `%{url}` does not exist, and is malformed at `%{gap}`. The version or another value that it is
      built from is empty or has a stray character.
    fix:
      - do: Correct that variable, so that it names a version which exists.
  - when: {jq: '.content == "404 page not found\n" or (.content_length == "19" and .x_content_type_options == "nosniff")'}
    unless: {value: {url: '://[^/]+:\d{4,5}/|/api/|/v\d/'}}
    confidence: medium
    title: The proxy has no route for that name
    cause: >-
      `%{url|The URL}` got Go's bare "404 page not found", which is most likely Traefik's: no router matches that name, scheme and path. Its container or
      Ingress is not up or healthy yet, or its rule differs.
    fix:
      - do: Wait for the container with `until`. If it lasts, compare its `Host` rule, entry point and `traefik.enable` label with the URL.
  - when: {value: {url: '^https://api\.github\.com/repos/[^/]+/[^/]+/releases/tags/(?P<tag>[^/]+)$'}}
    confidence: medium
    cause: GitHub has no release tagged `%{tag}` at `%{url}`. Most often the tag has a `v` too many or too few.
    fix:
      - do: Write the tag as the project's releases page has it. A private repository also needs a token.
  - when: {value: {url: '^https://api\.github\.com/(?:repos|orgs)/\S+/(?:actions|keys|hooks)\b'}}
    confidence: medium
    cause: GitHub answered 404 for `%{url}`, as it does when the token may not administer that repository or organization. Otherwise the owner or name is wrong.
    fix:
      - do: Use a token of an administrator, with access to it, and check the owner and name. A personal account is not under `/orgs/`.
  - when: {value: {url: '^https://api\.github\.com/repos/(?P<project>[^/]+/[^/]+)/[a-z/]*$'}}
    confidence: medium
    cause: >-
      GitHub's API has nothing at `%{url}`. The repository %{project} has moved, was renamed or is
      private, or has no such release.
    fix:
      - do: >-
          Correct the URL to the repository's present name, or upgrade the role that holds it. For a
          private one, send a token.
  - when:
      - value: {url: '/(?:download|archive|tags)/(?P<tag>v?latest|v?None|vv\d[\d.]*\d)(?:/|\.tar|\.zip)'}
      - value: {url: '/releases/download/(?P<tag>v?(?:master|main|develop|devel|HEAD|stable))/'}
    confidence: medium
    cause: >-
      `%{url}` does not exist, because no release is tagged `%{tag}`. The role puts its version variable into the URL as it stands,
      and a branch or a word will not do there.
    fix:
      - do: Set that variable to a release's number, with no `v` if the role adds one. GitHub's newest file is under `releases/latest/download/`.
  - when: {value: {url: '://[^/]+/(?:\S*/)?(?P<system>linux(?:%20)?mint|pop!?_?os|kali|elementary|zorin|rocky|almalinux|oraclelinux|amazon|redhat)/(?:gpg|[\w.-]+\.(?:repo|list|gpg|asc|key))$'}}
    confidence: medium
    cause: >-
      The vendor has nothing at `%{url}`. The role builds it from the host's distribution, `%{system}`, and the vendor publishes
      only under the name of the one that it derives from.
    fix:
      - do: Override the role's repository and key URL with that name (`ubuntu`, `debian`, `centos` or `rhel`) and its release, or upgrade the role.
  - when: {value: {url: '/(?P<system>(?-i:Ubuntu|Debian|CentOS|Fedora))/(?:gpg|[\w.-]+\.(?:repo|list|gpg|asc|key))$'}}
    confidence: medium
    cause: >-
      The vendor has nothing at `%{url}`. `ansible_distribution` gives `%{system}` with a capital, and the path is in
      lower case.
    fix:
      - do: Write `{{ ansible_facts.distribution | lower }}` in the URL.
  - when: {value: {url: '/(?:prometheus|hashicorp|etcd-io|containernetworking|kubernetes-sigs|containerd)/.*linux[-_]x86_64|://(?:releases\.hashicorp\.com|get\.helm\.sh|dl\.k8s\.io|go\.dev|dl\.google\.com/go)/.*[-_/]x86_64'}}
    confidence: medium
    cause: >-
      `%{url}` does not exist. It holds `x86_64`, as `ansible_architecture` gives it, and this publisher calls that
      `amd64`.
    fix:
      - do: 'Map the fact: `{{ {''x86_64'': ''amd64'', ''aarch64'': ''arm64''}[ansible_facts.architecture] }}`.'
  - when: {value: {url: '://github\.com/[^/]+/[^/]+/releases/download/(?P<tag>v\d[\d.]*\d)/(?:\w+_exporter|prometheus|alertmanager|pushgateway)-v\d|://releases\.hashicorp\.com/\w+/(?P<tag>v\d[\d.]*\d)/'}}
    confidence: medium
    cause: '`%{url}` does not exist: this publisher writes the version without the `v` of `%{tag}` in its file names.'
    fix:
      - do: Give the version variable no leading `v`.
  - when: {value: {url: '/pool/\S+\.deb$|/Packages/\S+\.rpm$|/current/\S*\d\.\d\S*\.(?:iso|qcow2|img)'}}
    confidence: medium
    cause: "`%{url}` is gone: a distribution's mirror keeps only the newest build, and this one has been superseded."
    fix:
      - do: Look up the present file name in that folder and update the URL or the role. Better, install a package by name from its repository.
  - when: {value: {url: '/(?:latest|current|stable)/(?:download/)?[^/]*?[-_]v?(?P<version>\d+\.\d+\.\d+)[^/]*$'}}
    unless: {value: {url: '/rpm/stable/|/stable/[^/]*\.(?:rpm|deb|tgz)$'}}
    confidence: medium
    cause: >-
      `%{url}` asks for version %{version} in a folder that holds only the newest release, and a newer one has
      replaced it.
    fix:
      - do: >-
          Use that version's own folder or tag, or the publisher's archive (on GitHub, `releases/download/TAG/`), or raise the version
          to the newest.
  - when: {value: {url: '/[\w-]+-[\d.-]+\.noarch\.rpm$', item: '-(?:static|libs?|bin)$'}}
    confidence: medium
    cause: >-
      The publisher has no `%{url}`. The loop asks for every package as `noarch`, and most likely `%{item}` holds
      compiled programs, so it is published as `x86_64`; otherwise that version is gone.
    fix:
      - do: Give each item its own architecture in the file name, as the publisher's folder lists it.
  - when: {value: {url: '://(?:raw\.githubusercontent\.com/[^/]+/[^/]+|github\.com/[^/]+/[^/]+/(?:raw|archive))/(?:refs/heads/)?(?P<branch>master|main|devel|develop)\b'}}
    confidence: medium
    cause: >-
      `%{url}` follows the `%{branch}` branch of another project, which has since moved or removed the file, or renamed the branch.
    fix:
      - do: Upgrade the role, or find the file's new place in that repository and use it at a release tag. A private repository needs a token.
  - when: {value: {url: '://(?P<site>[^/]+)/\.well-known/'}}
    confidence: medium
    cause: The web server that answers for %{site} does not serve `%{url}`. That may be another server than the one that the play set up.
    fix:
      - do: Have that server serve or proxy `/.well-known/`, and check that the name's DNS record points to it.
  - when: {value: {url: '/rest/(?:v1|beta)/script/(?P<script>[\w-]+)/run'}}
    confidence: medium
    cause: >-
      Nexus has no stored script `%{script}`. The tasks that upload the scripts were skipped, as when their copies on
      disk are unchanged but the data folder is new.
    fix:
      - do: 'Upload the scripts again; in the nexus3-oss role, set `nexus_force_groovy_scripts_registration: true`.'
  - when: {pattern: '<title>HTTP Status 404 '}
    unless: {value: {url: '\.(?:gz|zip|jar|war)$|/(?:api|rest)/'}}
    confidence: medium
    cause: >-
      Tomcat is up, and has no application at that path. Most often the application failed as it was deployed;
      otherwise its context path, which is the WAR file's name, differs from the URL.
    fix:
      - do: >-
          Read the deployment's error in Tomcat's `catalina.out` and `localhost` logs, and mend it; an application for
          `javax.*` does not run on Tomcat 10.
      - do: Compare the path with the names in `webapps`; `/` is `ROOT.war`.
  - when: {pattern: '(?:token from|log ?in to) https?://', value: {url: '.'}}
    confidence: medium
    cause: >-
      The login address `%{url}` does not exist. Its end is fixed, so the base URL given to the module has a path too
      many or too few.
    fix:
      - do: Set the module's base URL to the address at which a browser shows the application, with the same path.
  - when: {text: Creating and updating scripts is disabled}
    title: Nexus has scripting switched off
    cause: The role configures Nexus through Groovy scripts, and newer Nexus releases refuse to store scripts by default.
    fix:
      - do: 'Upgrade the role, or put this in `etc/nexus.properties` under the data folder and restart Nexus:'
        code: nexus.scripts.allowCreation=true
  - when: {value: {own: ., download: '^$'}, jq: '(.attempts // 0) > 3'}
    confidence: medium
    cause: >-
      A web server runs at `%{url}`, but answered %{code} on every try. Most often the application in it failed to load, or serves
      under another path than the task expects.
    fix:
      - do: Read the application's log for a start-up error, and match the role's URL prefix or context path to it.
  - when: [{value: {own: ., download: '^$'}}, {value: {url: '://api\.|/(?:api|rest)/', download: '^$'}}]
    confidence: medium
    cause: >-
      The service is up, and answered %{code} for `%{url}`%{?said:: "%{said}"}. The object that the URL names does not exist there, or this
      version of the service has another API path than the task was written for.
    fix:
      - do: Create the object first or correct its name. If the path itself is unknown, use a role and a service version that go together.
      - do: If the task only tests whether the object exists, add %{code} to its `status_code`.
  - when: {value: {url: '://[^/]+/\S*?\b(?P<release>(?:ubuntu|debian|fedora|centos|rhel|redhat|rocky|almalinux|el)[/_-]?\d[\d.]*|jammy|noble|focal|bionic|bullseye|bookworm|trixie)\b'}}
    # An image of the OS itself is not built for a release.
    unless: {value: {url: '\.(?:iso|img|qcow2|box|ova)\b'}}
    confidence: medium
    cause: >-
      The publisher has nothing at `%{url}`. Most likely it does not build this version for the OS release in the URL, `%{release}`,
      or names that release differently; otherwise it has withdrawn the version or moved the file.
    fix:
      - do: Compare with the publisher's listing, and set the role's version, or the release's name in its URL, to one that is there. A newer role may do so.
  - when: {value: {download: ., own: '^(?:10|192|172)\.|\.(?:local|lan|internal)$'}}
    confidence: medium
    title: An internal server lacks the file
    cause: '`%{url}` is on a server of your own network, which does not have that file. Most likely the step that fills or mirrors it has not run for this version.'
    fix:
      - do: Put the file on %{own}, or run the step that mirrors it again. If it is there under another version, ask for that one.
  - when: {value: {url: '://[^/]+/.*?(?P<version>\d+(?:\.\d+)+)'}}
    confidence: medium
    cause: >-
      The publisher has no file at `%{url}`. Most likely version %{version} has been withdrawn or was never published under that name, as when
      the role's pinned version is old or the files of a new one are named differently.
    fix:
      - do: >-
          Compare with the publisher's download page, and set the role's version or URL variable to a file that exists, or upgrade
          the role. Mind a leading `v`, and `amd64` against `x86_64`.
  - when: {value: {download: ., url: ., own: '^$'}}
    confidence: medium
    cause: The publisher does not serve `%{url}` (%{code}). Most likely the path has moved, or the file was removed.
    fix:
      - do: Upgrade the role, or set the URL to the one in the publisher's present install guide.
      - do: If the file is private, send a token that may read it.
  - when: {value: {url: '^$'}, pattern: '^dest: \S*/(?P<saved>[^/\s]*\d[._u]\d[^/\s]*)$'}
    confidence: medium
    cause: The publisher no longer serves `%{saved}` at the task's URL (%{code}). Most likely that version has been withdrawn or moved.
    fix:
      - do: Set the role's version or URL variable to a file that the publisher offers today, or upgrade the role.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/ansible/ansible/issues/50436
  - https://github.com/cloudalchemy/ansible-prometheus/issues/208
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["curl", "-fsS", "http://127.0.0.1:8080/x"], "delta": "0:00:00.081475", "end": "2026-12-25 20:33:42.452926", "msg": "non-zero return code", "rc": 22, "start": "2026-12-25 20:33:42.371451", "stderr": "curl: (22) The requested URL returned error: 404", "stderr_lines": ["curl: (22) The requested URL returned error: 404"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/ansible/ansible/issues/50436
    log: |
      fatal: [localhost]: FAILED! => changed=false
        dest: /tmp/albert_gpg
        msg: Request failed
        response: 'HTTP Error 404: Not Found'
        state: absent
        status_code: 404
        url: https://build.opensuse.org/projects/home:user/public_key
  - reported: https://github.com/cloudalchemy/ansible-prometheus/issues/208
    log: |
      fatal: [web1]: FAILED! => {"msg": "An unhandled exception occurred while running the lookup plugin 'url'. Error was a <class 'ansible.errors.AnsibleError'>, original message: Received HTTP error for https://github.com/prometheus/prometheus/releases/download/vroot/sha256sums.txt : HTTP Error 404: Not Found"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["wget", "-nv", "http://127.0.0.1:8080/app.tar.gz"], "delta": "0:00:00.054134", "end": "2026-12-25 21:11:20.384905", "msg": "non-zero return code", "rc": 8, "start": "2026-12-25 21:11:20.330771", "stderr": "http://127.0.0.1:8080/app.tar.gz:\n2026-12-25 21:11:20 ERROR 404: File not found.", "stderr_lines": ["http://127.0.0.1:8080/app.tar.gz:", "2026-12-25 21:11:20 ERROR 404: File not found."], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "content_length": "35", "content_type": "application/json", "elapsed": 0, "json": {"message": "Data source not found"}, "msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "redirected": false, "status": 404, "url": "http://127.0.0.1:18473/api/datasources/name/metrics"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "http://127.0.0.1:18473/releases/download/vlatest/app.tar.gz"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/x", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "http://127.0.0.1:18473/linux/linuxmint/gpg"}
  - reported: https://github.com/geerlingguy/ansible-role-adminer/issues/14
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/opt/adminer/index.php", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://www.adminer.org/latest.php"}
  - reported: https://github.com/idealista/nexus-role/issues/37
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "json": {"name": "security_admin_password", "result": "Creating and updating scripts is disabled"}, "msg": "Status code was 410 and not [204]: HTTP Error 410: Gone", "status": 410, "url": "http://localhost:8081/service/rest/v1/script"}
  - reported: https://github.com/techlib/celus/issues/17
    log: |
      fatal: [host.example.edu]: FAILED! => {"changed": false, "msg": "Failure downloading https://github.com/techlib/celus/releases/download/master/html-root.tar.gz, HTTP Error 404: Not Found"}
  - reported: https://github.com/NVIDIA/ansible-role-nvidia-docker/pull/7
    log: |
      fatal: [rhel-vm]: FAILED! => changed=false
        dest: /etc/yum.repos.d/nvidia-docker.repo
        elapsed: 0
        msg: Request failed
        response: 'HTTP Error 404: Not Found'
        status_code: 404
        url: https://nvidia.github.io/nvidia-docker/redhat7/nvidia-docker.repo
  - reported: https://github.com/ansiblebit/oracle-java/issues/109
    log: |
      fatal: [host1]: FAILED! => {"changed": false, "dest": "/usr/local/src/jdk-8u112-linux-x64.rpm", "msg": "Request failed", "response": "HTTP Error 404: Not Found"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://dl.fedoraproject.org/pub/epel/epel-release-latest-7.noarch.rpm"}
  - reported: https://github.com/gdcc/dataverse-ansible/issues/418
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/apache-maven-3.9.12-bin.tar.gz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "http://mirrors.ibiblio.org/apache/maven/maven-3/3.9.12/binaries/apache-maven-3.9.12-bin.tar.gz"}
  - reported: https://github.com/caddy-ansible/caddy-ansible/issues/16
    log: |
      fatal: [default]: FAILED! => {"changed": false, "dest": "/home/caddy/releases.txt", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://api.github.com/repos/mholt/caddy/git/refs/tags"}
  - reported: https://github.com/gdcc/dataverse-ansible/issues/366
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/dvinstall/update-fields.sh", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://raw.githubusercontent.com/IQSS/dataverse/develop/conf/solr/9.3.0/update-fields.sh"}
  - reported: https://github.com/geerlingguy/ansible-role-kubernetes/pull/35
    log: |
      unable to fetch file. URL: "https://dl.k8s.io/release/stable-1.13..txt", status: 404 Not Found
  - reported: https://github.com/objectrocket/ansible-kafka/pull/9
    log: |
      fatal: [kafka]: FAILED! => {"changed": false, "dest": "/opt/zookeeper-3.4.8.tar.gz", "failed": true, "msg": "Request failed", "response": "HTTP Error 404: Not Found", "state": "absent", "status_code": 404, "url": "http://apache.mirror.anlx.net/zookeeper/stable/zookeeper-3.4.8.tar.gz"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/app-linux-aarch64.tgz"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "http://archive.ubuntu.com/ubuntu/pool/main/o/openssl/libssl1.1_1.1.1f-1ubuntu2.16_amd64.deb"}
  - source: ansible-core 2.14.18, modules/get_url.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "dest": "/tmp/download", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/images/ubuntu-22.04.1.iso"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "connection": "close", "elapsed": 0, "msg": "Status code was 404 and not [200]: HTTP Error 404: File not found", "redirected": false, "status": 404, "url": "http://127.0.0.1:8080/.well-known/matrix/server"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"attempts": 4, "changed": false, "connection": "close", "elapsed": 0, "msg": "Status code was 404 and not [200]: HTTP Error 404: File not found", "redirected": false, "status": 404, "url": "http://127.0.0.1:8080/app/health"}
  - reported: https://github.com/iiab/iiab/issues/1193
    log: |
      fatal: [127.0.0.1]: FAILED! => {"cmd": "/usr/bin/transmission-remote -a http://pantry.learningequality.org/downloads/ka-lite/0.17/content/ka-lite-0.17-resized-videos-.torrent", "msg": "non-zero return code", "rc": 1, "stdout": "Error: gotMetadataFromURL: http error 404: Not Found"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/releases/download/tool-Darwin-arm64"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://github.com/docker/compose/releases/download/2.20.0/docker-compose-linux-x86_64"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/tool/latest/tool-0.29.1-1.x86_64.rpm"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://download.docker.com/linux/Ubuntu/gpg"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://github.com/prometheus/node_exporter/releases/download/v1.7.0/node_exporter-1.7.0.linux-x86_64.tar.gz"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://releases.hashicorp.com/consul/v1.17.0/consul_v1.17.0_linux_amd64.zip"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      failed: [host1] (item=server-static) => {"item": "server-static", "dest": "/tmp/a.rpm", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/rpm/stable/server-static-22.3.3.noarch.rpm"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "http://localhost:8081/service/rest/v1/script/setup_ldap/run"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: ", "status": 404, "url": "http://localhost:8080/app/health", "content": "<!doctype html><html lang=\"en\"><head><title>HTTP Status 404 - Not Found</title>"}
  - reported: https://github.com/scicore-unibas-ch/ansible-modules-guacamole/issues/26
    log: |
      fatal: [host1]: FAILED! => {"msg": "Could not obtain access token from http://192.0.2.206/guacamole/api/tokens: HTTP Error 404: "}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [host1]: FAILED! => {"msg": "Request failed", "dest": "/tmp/file", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/rpm/stable/server-22.3.3.x86_64.rpm"}
  - source: ansible-core 2.20.3, modules/get_url.py
    log: |
      fatal: [localhost]: FAILED! => {"msg": "Request failed", "dest": "/tmp/f", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "https://example.com/releases/download/tool-Darwin-arm64"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "http://localhost:8080/app/api/users/7", "content": "<title>HTTP Status 404 - Not Found</title>"}
  - source: Go 1.26.8, net/http/server.go
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "https://app.example.com/", "content": "404 page not found\n"}
  - source: Go 1.26.8, net/http/server.go
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "http://localhost:9090/ready", "content": "404 page not found\n"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "https://api.github.com/repos/acme/tool/releases/tags/1.2.3"}
  - source: ansible-core 2.20.3, modules/uri.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Status code was 404 and not [200]: HTTP Error 404: Not Found", "status": 404, "url": "https://api.github.com/orgs/acme/actions/runners/registration-token"}
  - reported: https://github.com/hitachienergy/epiphany/issues/3234
    log: |
      fatal: [db1]: FAILED! => {"changed": false, "dest": "/tmp", "msg": "Request failed", "response": "HTTP Error 404: Not Found", "status_code": 404, "url": "http://10.1.11.33/epirepo/files/postgres_exporter-0.10.0.linux-amd64.tar.gz"}
near_misses:
  - like: http-forbidden
  - source: librepo 1.14.5, around the words of curl 7.61.1, lib/http.c
    log: |
      Curl error (22): HTTP response code said error for https://repo.example.com/repodata/repomd.xml [The requested URL returned error: 404 Not Found]
proof:
  setup: |
    start-http
    echo release >www/app.tgz
  broken:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/app.tar.gz
              dest: /tmp/app.tgz
  fixed:
    playbook: |
      - hosts: localhost
        gather_facts: false
        tasks:
          - ansible.builtin.get_url:
              url: http://127.0.0.1:8080/app.tgz
              dest: /tmp/app.tgz
proof_runs:
  - recorded: ansible-core 2.14.18
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that
      the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: File not found", "status_code": 404, "url": "http://127.0.0.1:8080/app.tar.gz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
  - recorded: ansible-core 2.20.3
    log: |
      [WARNING]: No inventory was parsed, only implicit localhost is available
      [WARNING]: provided hosts list is empty, only localhost is available. Note that the implicit localhost does not match 'all'

      PLAY [localhost] ***************************************************************

      TASK [ansible.builtin.get_url] *************************************************
      [ERROR]: Task failed: Module failed: Request failed
      Origin: /home/ci/project/site.yml:4:7

      2   gather_facts: false
      3   tasks:
      4     - ansible.builtin.get_url:
              ^ column 7

      fatal: [localhost]: FAILED! => {"changed": false, "dest": "/tmp/app.tgz", "elapsed": 0, "msg": "Request failed", "response": "HTTP Error 404: File not found", "status_code": 404, "url": "http://127.0.0.1:8080/app.tar.gz"}

      PLAY RECAP *********************************************************************
      localhost                  : ok=0    changed=0    unreachable=0    failed=1    skipped=0    rescued=0    ignored=0
