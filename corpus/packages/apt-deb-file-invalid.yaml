schema: 1
id: apt-deb-file-invalid
title: The file given to deb is missing or is not a Debian package
confidence: medium
modules: [apt]
match:
  pattern:
    - 'Unable to install package: (?:E:)?(?P<reason>Could not open file \S+|Invalid archive signature|read, still have|.*could not locate member|.*No debian archive)'
    - 'Unable to install package: E:.{0,60} \S+ - open \(2: ' # in the host's language
    - 'is not a Debian format archive'
    - 'E: Could not read meta data from \S+\.deb'
    - '(?:E|Error): Unsupported file \S+ given on commandline'
    - 'dpkg: error: cannot access archive'
values:
  file: {pattern: ['Could not open file (\S+)', '(\S+) - open \(2: ']}
cause: The file that the task gave apt on %{host} is not a whole Debian package. Most often its download saved an error page or was cut short.
fix:
  - do: 'Check what the file is, and correct the download''s address or version if it is HTML or empty:'
    run: file FILE.deb
  - do: If it is whole but compressed with zstd, this dpkg or python-apt is too old; use the build for this release.
causes:
  - when: {value: {file: '^(?:https?|ftp)://'}}
    confidence: medium
    cause: The apt module on %{host} opened the address %{file} as if it were a file. Ansible before 2.1 does not download a `deb:`.
    fix:
      - do: Upgrade Ansible, or download the file with `get_url` and give `deb:` its path.
  - when: {pattern: 'Could not open file| - open \(2: |cannot access archive|Unsupported file'}
    confidence: medium
    cause: '%{file|The .deb} is not on %{host}. `deb:` takes a path on the managed host, not on the controller, and no wildcards.'
    fix:
      - do: Correct the name if the file there has another; or copy or download it to that very path in an earlier task, or give `deb:` its URL.
      - do: 'Under `--check` that earlier task fetches nothing: add `when: not ansible_check_mode`.'
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/modules/apt.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to install package: E:Invalid archive signature"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Unable to install package: E:Could not open file /tmp/agent.deb - open (2: No such file or directory)"}
  - recorded: dpkg 1.21.23
    log: |
      dpkg-deb: error: '/tmp/app.deb' is not a Debian format archive
      dpkg: error processing archive /tmp/app.deb (--install):
       dpkg-deb --control subprocess returned error exit status 2
      Errors were encountered while processing:
       /tmp/app.deb
  - recorded: dpkg 1.21.23
    log: |
      dpkg: error: cannot access archive '/tmp/agent.deb': No such file or directory
  - recorded: apt 2.6.1
    log: |
      E: Unsupported file /tmp/agent.deb given on commandline
  - recorded: apt 2.6.1
    log: |
      E: read, still have 1 to read but none left
      E: Internal error, could not locate member control.tar{.zst,.lz4,.gz,.xz,.bz2,.lzma,}
      E: Could not read meta data from /tmp/app.deb
      E: The package lists or status file could not be parsed or opened.
  - reported: https://github.com/tier4/AutowareArchitectureProposal.proj/issues/120
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "failed": true, "msg": "Unable to install package: E:Could not open file http://developer.download.nvidia.com/compute/cuda/repos/ubuntu1804/x86_64/cuda-repo-ubuntu1804_10.2.89-1_amd64.deb - open (2: No such file or directory)"}
  - reported: https://github.com/jekhokie/raspberry-noaa-v2/issues/1008
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to install package: E:Impossibile aprire il file /home/pi/software/satdump_1.2.1-d5fd2f41__armhf.deb - open (2: File o directory non esistente)"}
near_misses:
  - like: package-wrong-architecture
  - like: apt-deb-compression-unsupported
