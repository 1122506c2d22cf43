schema: 1
id: nginx-config-invalid
title: nginx rejects its configuration
confidence: medium
modules: [service, command, template]
match:
  pattern:
    - 'nginx: \[emerg\] (?P<problem>.+)'
    - '\[emerg\] \d+#\d+: (?P<problem>.+)'
    - 'nginx: configuration file \S+ test failed'
unless:
  # A busy port and a missing certificate have their own entries.
  - pattern: 'bind\(\) to .{0,60}Address (?:already )?in use|(?:cannot load certificate|BIO_new_file).{0,300}No such file'
  # nginx ran without root, or SELinux stopped it; the configuration may be right.
  - pattern: '\[emerg\] .{0,300}Permission denied'
values:
  place: {pattern: 'in (/\S+:\d+)'}
  directive: {pattern: 'unknown directive "([^"]+)"'}
  needs:
    of: directive
    table:
      http2: It needs nginx 1.25.1; before that, write `listen 443 ssl http2`
      ssl: nginx 1.25.1 removed it; write `listen 443 ssl`
      stream: It needs the stream module (libnginx-mod-stream, or nginx-mod-stream on Red Hat), loaded at the top of nginx.conf
      more_set_headers: It needs the headers-more module (libnginx-mod-http-headers-more-filter), loaded at the top of nginx.conf
      passenger_root: &passenger It needs Passenger's module (libnginx-mod-http-passenger), loaded at the top of nginx.conf
      passenger_enabled: *passenger
cause: 'nginx on %{host} refused its configuration%{?problem:: %{problem}}.'
fix:
  - do: 'Correct the template or variable behind %{place|the file that the test names}, and test again:'
    run: sudo nginx -t
causes:
  - when: {value: {problem: '^bi(?:nd?\S{0,2})?(?:\.\.\.|…)|^bind\(\) to .{0,40}\.\.\.'}}
    confidence: medium
    title: nginx could not open its port
    cause: The line that systemd cut short is nginx's `bind()` failing on %{host}. Most likely another server, such as Apache, holds port 80 or 443.
    fix:
      - do: 'Find that process, and stop it or change nginx''s port:'
        run: sudo ss -ltnp
  - when: {value: {directive: .}}
    confidence: medium
    cause: >-
      The nginx on %{host} does not know the directive `%{directive}`. %{needs|Most often it belongs to a module that is not installed
      or loaded, or to another version}.
    fix:
      - do: Use what this nginx supports in %{place|the template}, or install and load the module or version that has it.
      - do: Test again with `sudo nginx -t`.
  - when: {pattern: 'duplicate default server'}
    cause: Two sites on %{host} are the default server for one port. The other is most often the distribution's default site.
    fix:
      - do: Remove /etc/nginx/sites-enabled/default, or drop `default_server` from your own site.
  - when: {pattern: 'host not found in upstream "(?P<upstream>[^"]+)"'}
    confidence: medium
    cause: nginx resolves every upstream's name as it starts, and `%{upstream}` does not resolve on %{host}.
    fix:
      - do: Correct the name, or create its DNS record or container before nginx starts.
  - when: {pattern: '"(?:server|upstream|map|location)" directive is not allowed here in \S*(?:ansible-tmp|/tmp/)'}
    cause: '`validate` gave one site''s file to `nginx -t -c`, which takes only a whole nginx.conf.'
    fix:
      - do: Drop `validate` from the task, and run `nginx -t` in the next one.
  - when: {pattern: 'open\(\) "[^"]*/ansible-(?:module)?tmp-[^/"]+/(?P<included>[^"]+)" failed \(2:'}
    title: A relative include cannot be found under validate
    cause: '`validate` checks a temporary copy, and nginx looks for the relative include `%{included}` beside that copy.'
    fix:
      - do: Write the include's full path, or drop `validate` and run `nginx -t` in the next task.
  - when: {pattern: 'socket\(\) \[::\]:\d+ failed \(97'}
    cause: A site listens on `[::]`, and IPv6 is switched off on %{host}.
    fix:
      - do: Remove the `listen [::]` lines, also from the default site, or switch IPv6 on.
  - when: {pattern: 'open\(\) "(?P<absent>[^"]+)" failed \(2:'}
    confidence: medium
    cause: nginx's configuration on %{host} names `%{absent}`, and that file or its folder does not exist.
    fix:
      - do: Create it in an earlier task, or remove the line or the dangling link in sites-enabled that names it.
references:
  - https://github.com/spurin/diveintoansible/issues/22
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["nginx", "-t"], "msg": "non-zero return code", "rc": 1, "stderr": "2026/12/25 19:04:39 [emerg] 1894#1894: unknown directive \"http2\" in /etc/nginx/nginx.conf:1\nnginx: configuration file /etc/nginx/nginx.conf test failed", "stdout": ""}
  - reported: https://github.com/geerlingguy/ansible-role-nginx/issues/39
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to validate: rc:1 error:nginx: [emerg] open() \"/root/.ansible/tmp/ansible-tmp-1452489701.48-215325050721011/fastcgi_params\" failed (2: No such file or directory) in /etc/nginx/sites-enabled/vhosts.conf:29\nnginx: configuration file /root/.ansible/tmp/ansible-tmp-1452489701.48-215325050721011/source test failed"}
  - reported: https://github.com/openfoodfoundation/ofn-install/issues/198
    log: |
      Jul 16 09:03:27 staging.example.org nginx[6715]: nginx: [emerg] bi...
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["nginx", "-t", "-e", "stderr", "-c", "/srv/dup.conf"], "msg": "non-zero return code", "rc": 1, "stderr": "2026/12/31 07:19:07 [emerg] 18490#18490: a duplicate default server for 0.0.0.0:80 in /srv/dup.conf:1\nnginx: configuration file /srv/dup.conf test failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"cmd": ["nginx", "-t", "-e", "stderr", "-c", "/srv/inc.conf"], "msg": "non-zero return code", "rc": 1, "stderr": "2026/12/31 07:19:08 [emerg] 18697#18697: open() \"/etc/nginx/snippets/tls.conf\" failed (2: No such file or directory) in /srv/inc.conf:1\nnginx: configuration file /srv/inc.conf test failed"}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "failed to validate", "stderr": "2026/12/31 07:19:10 [emerg] 19044#19044: \"server\" directive is not allowed here in /root/.ansible/tmp/ansible-tmp-1798701548.9489858-18737-143286126835508/source:1\nnginx: configuration file /root/.ansible/tmp/ansible-tmp-1798701548.9489858-18737-143286126835508/source test failed\n"}
  - source: nginx 1.22.1
    log: |
      nginx: [emerg] host not found in upstream "app" in /etc/nginx/conf.d/shop.conf:9
  - source: nginx 1.22.1
    log: |
      nginx: [emerg] socket() [::]:80 failed (97: Address family not supported by protocol)
near_misses:
  - like: web-server-port-in-use
  - like: web-server-certificate-missing
  - source: nginx 1.31.5, src/core/ngx_cycle.c and src/core/nginx.c
    log: |
      nginx: [emerg] open() "/run/nginx.pid" failed (13: Permission denied)
      nginx: configuration file /etc/nginx/nginx.conf test failed
