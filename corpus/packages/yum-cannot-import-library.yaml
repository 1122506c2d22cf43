schema: 1
id: yum-cannot-import-library
title: yum cannot load its own Python libraries
confidence: medium
match:
  pattern: 'required to run yum\. The error leading to this problem was: (?P<reason>.{1,200})'
cause: >-
  yum on %{host} cannot start: "%{reason}". Most often `LD_LIBRARY_PATH` or a hand-built curl, OpenSSL or Python has taken the place of the system's own.
fix:
  - do: Take `LD_LIBRARY_PATH` and `PYTHONHOME` out of the task's environment, and remove such a build's entry from /etc/ld.so.conf.d.
  - do: If a system package was changed, put it back with `rpm -Uvh --replacepkgs`, and point /usr/bin/python at `python2`.
references:
  - https://github.com/rpm-software-management/yum/blob/master/bin/yum
examples:
  - source: yum at 4ed25525, bin/yum
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "yum install -y shop", "msg": "non-zero return code", "rc": 1, "stderr": "There was a problem importing one of the Python modules\nrequired to run yum. The error leading to this problem was:\n\n   /usr/lib64/python2.7/site-packages/pycurl.so: undefined symbol: CRYPTO_num_locks"}
near_misses:
  - like: yum-module-needs-python2
