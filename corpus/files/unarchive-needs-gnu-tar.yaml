schema: 1
id: unarchive-needs-gnu-tar
title: GNU tar is not installed on the host
confidence: high
modules: [unarchive]
match:
  pattern:
    - 'detected as tar type \w+\. GNU tar required'
    - 'Unable to find required ''gtar'' or ''tar'' binary'
    - 'Commands "gtar" and "tar" not found'
unless:
  # A zip file needs unzip, not tar.
  - pattern: 'Failed to find handler for "[^"]*\.zip"'
cause: >-
  `unarchive` needs GNU tar on %{host}, where this task runs, and finds only another kind. The BSD tar of
  macOS and BusyBox's tar do not count.
fix:
  - do: >-
      On macOS, also when the task is delegated to your own Mac, install it and check that `gtar` is
      on the task's `PATH`:
    run: brew install gnu-tar
  - do: >-
      Elsewhere install the `tar` package (`gtar` on BSD) before this task, and `unzip` for zip
      files.
causes:
  - when: {pattern: 'Unable to find required ''gtar'' or ''tar''|"gtar" and "tar" not found'}
    title: tar is not installed on the host
    cause: 'There is no `tar` on %{host}, which `unarchive` needs. Minimal installs of EL8, EL9 and Amazon Linux, and many containers, leave it out.'
    fix:
      - do: 'Install it before this task, with `unzip` too for zip files:'
        yaml: |
          - ansible.builtin.package:
              name: [tar, gzip]
            become: true
  - when: {text: detected as tar type None}
    title: The machine's tar is not GNU tar
    cause: >-
      `unarchive` needs GNU tar on %{host}%{?delegate:, to which the task is delegated}, and the `tar` there is another kind, as
      BusyBox's in Alpine images is.
    fix:
      - do: Install the `tar` package (`apk add tar`) on the controller, or in the image that runs Ansible.
        when: {machine: controller}
      - do: Install the `tar` package (`gtar` on BSD) on %{host} before this task.
        unless: {machine: controller}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/unarchive.py
  - https://github.com/ansible/ansible/issues/35455
examples:
  - reported: https://github.com/ansible/ansible/issues/35455
    log: |
      FAILED! => {"changed": false, "msg": "Failed to find handler for \"/root/.ansible/tmp/ansible-tmp-1517223206.85-97800010944286/source\". Make sure the required command to extract the file is installed. Commands \"gtar\" and \"tar\" not found. Command \"unzip\" not found."}
  - source: ansible-core 2.20.3, lib/ansible/modules/unarchive.py
    log: |
      fatal: [mac1]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/tmp/app.tar.gz\". Make sure the required command to extract the file is installed.\nCommand \"/usr/bin/tar\" detected as tar type bsd. GNU tar required."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/srv/app.tar.gz\". Make sure the required command to extract the file is installed.\nUnable to find required 'gtar' or 'tar' binary in the path\nCommand \"/usr/bin/unzip\" could not handle archive:   End-of-central-directory signature not found.  Either this file is not\n  a zipfile, or it constitutes one disk of a multi-part archive.  In the\n  latter case the central directory and zipfile comment will be found on\n  the last disk(s) of this archive.\nunzip:  cannot find zipfile directory in one of /srv/app.tar.gz or\n        /srv/app.tar.gz.zip, and cannot find /srv/app.tar.gz.ZIP, period.\n"}
  - reported: https://github.com/cloudalchemy/ansible-prometheus/issues/294
    log: |
      fatal: [centos7 -> localhost]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/root/.ansible/tmp/ansible-tmp-1589987489.6133811-51729961650313/source\". Make sure the required command to extract the file is installed. Command \"/usr/bin/unzip\" could not handle archive. Command \"/bin/tar\" detected as tar type None. GNU tar required."}
near_misses:
  - like: unarchive-cannot-read-archive
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Failed to find handler for \"/srv/app.zip\". Make sure the required command to extract the file is installed.\nUnable to find required 'unzip' binary in the path.\nUnable to find required 'unzip' or 'unzip' binary in the path.\nUnable to find required 'gtar' or 'tar' binary in the path"}
