schema: 1
id: opkg-cannot-install
title: OpenWrt's opkg could not install a package
confidence: medium
modules: [opkg]
match:
  pattern: 'opkg_install_cmd: Cannot install package (?P<pkg>[\w.+-]*\w)'
also:
  - text: [Unknown package, Only have]
cause: opkg could not install `%{pkg}` on %{host}. Most often it has no package lists, which OpenWrt keeps in memory and loses at each boot.
fix:
  - do: 'Run `opkg update` first (`update_cache: true`). If it still fails, look the name up with `opkg find`.'
causes:
  - when: {pattern: 'Only have (?P<free>\d+)kb available on filesystem (?P<folder>[^\s,]+)'}
    title: The device has no room for the package
    cause: '%{folder} on %{host} has only %{free} kB free, too little for `%{pkg}`.'
    fix:
      - do: Remove other packages, build it into the image, or move the overlay to external storage.
references:
  - https://openwrt.org/docs/guide-user/additional-software/opkg
examples:
  - source: opkg at 38eccbb, libopkg/opkg_install.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "opkg install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Unknown package 'shop'.\nCollected errors:\n * opkg_install_cmd: Cannot install package shop."}
  - source: opkg at 38eccbb, libopkg/opkg_install.c
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "opkg install shop", "msg": "non-zero return code", "rc": 1, "stderr": "Collected errors:\n * verify_pkg_installable: Only have 212kb available on filesystem /overlay, pkg shop needs 1024\n * opkg_install_cmd: Cannot install package shop."}
near_misses:
  - like: apk-cannot-select-packages
