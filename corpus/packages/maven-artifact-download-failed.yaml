schema: 1
id: maven-artifact-download-failed
title: maven_artifact could not fetch or verify the artifact
level: family
confidence: medium
modules: [maven_artifact]
match:
  pattern:
    - 'Failed to download artifact (?P<artifact>\S+:\S+) because of '
    - 'Failed to retrieve the maven metadata file'
    - 'Checksum does not match: we computed \S+ but the repository states'
unless:
  # The network and TLS entries advise better.
  - pattern: 'urlopen error|Connection failure'
values:
  checksum: {pattern: '(Checksum does not match)'}
  reason: {pattern: 'because of (HTTP Error \d+|.{1,120}?)(?:: |for URL|$)'}
cause: >-
  The repository did not deliver %{?artifact:`%{artifact}`}%{!artifact:maven-metadata.xml, which `latest` and
  snapshot versions need}%{?reason: (%{reason})}. Most often the coordinates are wrong, or it is in another
  repository; a 401 or 403 means that credentials are needed.
fix:
  - do: >-
      Open the address in the message, and compare `group_id`, `artifact_id`, `version`,
      `classifier` and `extension` (`jar` by default) with what is published.
  - do: >-
      Set `repository_url` (Maven Central by default) to the repository that holds it, with
      `username` and `password`. Snapshots and releases are usually kept apart.
causes:
  - when: {pattern: 'HTTP Error 501.*for URL http://'}
    title: The repository no longer takes plain HTTP
    cause: The task uses an `http://` repository, which answered 501. Maven Central has taken only HTTPS since January 2020, and the coordinates are not at fault.
    fix:
      - do: 'Write the address with `https://`; old Ansible has the plain one as its default:'
        yaml: |
          repository_url: https://repo1.maven.org/maven2
  - when: {value: {checksum: .}}
    confidence: medium
    cause: >-
      The artifact does not match the checksum file beside it. Most often the download was cut off or a snapshot
      was replaced meanwhile.
    fix:
      - do: 'Run again. If it persists, upgrade community.general: old versions misread that file.'
references:
  - https://github.com/ansible/ansible/issues/43149
  - https://github.com/ansible/ansible/issues/43766
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/maven_artifact.py
examples:
  - source: community.general 12.4.0, plugins/modules/maven_artifact.py
    log: |
      Failed to download artifact com.example:app:1.0 because of HTTP Error 404: Not Foundfor URL https://repo.example.com/com/example/app/1.0/app-1.0.jar
  - source: community.general 12.4.0, plugins/modules/maven_artifact.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Checksum does not match: we computed ab12ab12ab12ab12ab12ab12ab12ab12 but the repository states cd34cd34cd34cd34cd34cd34cd34cd34"}
  - source: community.general 12.4.0, plugins/modules/maven_artifact.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to retrieve the maven metadata file: /com/example/shop/maven-metadata.xml because of HTTP Error 404: Not Found"}
  - source: community.general 6.6.2, plugins/modules/maven_artifact.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to download artifact junit:junit:4.11 because of HTTP Error 501: HTTPS Requiredfor URL http://repo1.maven.org/maven2/junit/junit/4.11/junit-4.11.jar"}
near_misses:
  - like: http-not-found
  - source: community.general 12.4.0, plugins/modules/maven_artifact.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to retrieve the maven metadata file: /com/example/shop/maven-metadata.xml because of Request failed: <urlopen error [Errno 111] Connection refused>"}
