schema: 1
id: dkms-build-failed
title: A DKMS driver does not build for the host's kernel
confidence: medium
modules: [apt, dnf]
match:
  pattern:
    - 'Bad return status for module build on kernel: (?P<kernel>\S+)'
    - 'Your kernel headers for kernel (?P<kernel>\S+) cannot be found'
values:
  log: {pattern: 'Consult (\S+make\.log)'}
  headers: {pattern: 'Your kernel (headers) for kernel'}
cause: >-
  %{?headers:The headers for kernel %{kernel} are not installed on %{host}, so DKMS cannot compile the
  driver.}%{!headers:DKMS could not compile a driver for kernel %{kernel} on %{host}. Most often the driver
  version is too old for that kernel; otherwise the matching headers or compiler are missing.}
fix:
  - do: Use a driver release that supports this kernel, or remove the driver's package.
    unless: {value: {headers: .}}
  - do: >-
      Install the headers for that exact kernel (`linux-headers-%{kernel}` or `kernel-devel`), and
      reboot first if a kernel upgrade is pending.
  - do: Read the compiler's error in %{log|make.log under /var/lib/dkms}.
references:
  - https://github.com/Open-CAS/open-cas-linux/issues/817
examples:
  - reported: https://github.com/Open-CAS/open-cas-linux/issues/817
    log: |
      Error! Bad return status for module build on kernel: 5.4.0-72-generic (x86_64)
      Consult /var/lib/dkms/open-cas-linux-modules/21.03.1.0498.release/build/make.log for more information.
  - source: dkms 3.0.10
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "cmd": "dkms autoinstall", "msg": "non-zero return code", "rc": 1, "stderr": "Error! Your kernel headers for kernel 6.1.0-18-amd64 cannot be found at /lib/modules/6.1.0-18-amd64/build or /lib/modules/6.1.0-18-amd64/source."}
near_misses:
  - like: dpkg-script-failed
