schema: 1
id: systemd-instance-missing
title: A template unit needs an instance
confidence: high
modules: [systemd, service]
match:
  pattern: '(?:Failed to \w+ \S+ )?Unit name (?P<template>\S+@)\S* is missing the instance name'
cause: '`%{template}` is a template, and systemd starts only its instances. The part after `@` is missing, or its variable is empty.'
fix:
  - do: Name the instance, as in `%{template}NAME`.
references:
  - https://www.freedesktop.org/software/systemd/man/latest/systemd.unit.html
examples:
  - source: libsystemd-shared 252.39, libsystemd-core-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service worker@: Failed to start worker@.service: Unit name worker@.service is missing the instance name."}
near_misses:
  - source: systemd 252, libsystemd-core-252.so
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Unable to start service a b: Failed to start a b.service: Unit name a b.service is not valid."}
