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
      proxy_ssl: It belongs to the stream module, and in `http` a `proxy_pass` to `https://` does its job
      brotli: It needs the Brotli module (libnginx-mod-http-brotli-filter), loaded at the top of nginx.conf
      geoip_country: It needs the GeoIP module (libnginx-mod-http-geoip), loaded at the top of nginx.conf
      geoip2: It needs the GeoIP2 module (libnginx-mod-http-geoip2), loaded at the top of nginx.conf
      lua_package_path: &lua It needs the Lua module (libnginx-mod-http-lua) or OpenResty
      lua_shared_dict: *lua
      rtmp: It needs the RTMP module (libnginx-mod-rtmp), loaded at the top of nginx.conf
      modsecurity: It needs the ModSecurity connector, loaded at the top of nginx.conf
      http3: It needs nginx 1.25, built with HTTP/3
      ssl_reject_handshake: It needs nginx 1.19.4
  meant: {nearest: directive, choices: [user, server, listen, location, server_name, root, index, include, proxy_pass, proxy_set_header, try_files, return, upstream, worker_processes, access_log, error_log, ssl_certificate, ssl_certificate_key, client_max_body_size]}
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
  - when: {jq: '$meant != "" and $meant != $directive and (($meant | length) - ($directive | length) | fabs) <= 1', value: {needs: '^$'}}
    confidence: medium
    title: A directive is misspelt
    cause: nginx on %{host} knows no directive `%{directive}`. Most likely `%{meant}` was meant.
    fix:
      - do: Correct it in the template behind %{place|the file}.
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
  - when: {pattern: 'no "ssl_certificate(?:_key)?" is defined'}
    title: A TLS site has no certificate
    cause: >-
      A site on %{host} listens with `ssl`%{?place: (%{place})}, but names no certificate or key. Most often the template leaves them out until one has been issued or its variable is set.
    fix:
      - do: Obtain the certificate first (as with certbot), and set `ssl_certificate` and `ssl_certificate_key` or the role's variables for them. Until then, serve port 80 alone.
  - when: {pattern: 'get(?:pw|gr)nam\("(?P<account>[^"]+)"\) failed'}
    title: nginx's user does not exist
    cause: nginx.conf on %{host} names the account `%{account}`, which does not exist. Debian's and Ubuntu's own package uses `www-data`, and most others `nginx`.
    fix:
      - do: Set `user` in the template, or the role's variable for it, to this system's account.
  - when: {value: {problem: 'you should increase (?P<size>\w+_size)'}}
    title: One of nginx's hash tables is too small
    cause: A name in the configuration on %{host} is too long, or there are too many, for nginx's `%{size}`.
    fix:
      - do: Double `%{size}` in the `http` block of nginx.conf.
  - when: {pattern: 'invalid number of arguments in "(?P<counted>\w+)"|directive "(?P<counted>\w+)" is not terminated'}
    confidence: medium
    title: A directive lacks its value or its semicolon
    cause: '`%{counted}`%{?place: at %{place}} has too few or too many values. Most often a variable in it came out empty or holds a space, or its `;` is missing; a shell also empties `$host` and its like.'
    fix:
      - do: Read that line on %{host}, and correct the value or add the semicolon in the template.
  - when: {pattern: '"(?:server|http|events|user|worker_processes|pid|stream|upstream|location)" directive is not allowed here|no "events" section'}
    confidence: medium
    title: A block is in the wrong file or place
    cause: >-
      nginx on %{host} refused the layout: %{problem}. Most often a site's `server` block was written over nginx.conf, or a whole nginx.conf into a site's file;
      otherwise a brace is missing above it.
    fix:
      - do: Keep `user`, `events`, `http` and `stream` in nginx.conf, `server` blocks in conf.d or sites-enabled, and `location` inside a `server`.
  - when: {pattern: 'duplicate location "(?P<location>[^"]+)"'}
    confidence: medium
    title: A server block has the same location twice
    cause: One `server` block on %{host} has `location %{location}` twice%{?place:, the second at %{place}}. Often the template has it, and a variable or an included file adds it again.
    fix:
      - do: Merge the two, or remove one, in the template or its variables.
  - when: {pattern: 'directive is duplicate|duplicate (?:listen options|upstream)|is already bound to key'}
    confidence: medium
    title: nginx reads a setting twice
    cause: 'nginx on %{host} reads a setting twice: %{problem}. Most often the stock nginx.conf, or an old copy of the site that is still included, has it too.'
    fix:
      - do: 'Find both, and remove one:'
        run: sudo grep -rn SETTING /etc/nginx/
  - when: {pattern: 'is not binary compatible|module "\S+" version \d+ instead of|dlopen\(\) "\S+" failed'}
    confidence: medium
    title: A module does not fit this nginx
    cause: 'nginx on %{host} cannot load a module: %{problem}. It is not installed, or was built for another nginx, as when nginx.org''s packages and the distribution''s are mixed.'
    fix:
      - do: Install the module from the same source and version as nginx, or remove its `load_module` line or its link in modules-enabled.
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
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] unknown directive \"lisen\" in /etc/nginx/conf.d/shop.conf:2"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] no \"ssl_certificate\" is defined for the \"listen ... ssl\" directive in /etc/nginx/conf.d/shop.conf:1"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] getpwnam(\"nginx\") failed in /etc/nginx/nginx.conf:1"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] could not build server_names_hash, you should increase server_names_hash_bucket_size: 64"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] invalid number of arguments in \"server_name\" directive in /etc/nginx/conf.d/shop.conf:3"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] \"server\" directive is not allowed here in /etc/nginx/nginx.conf:1"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] duplicate upstream \"app\" in /etc/nginx/conf.d/shop.conf:1"}
  - source: nginx 1.22.1, sbin/nginx
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -t", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] module \"/etc/nginx/modules/ngx_stream_module.so\" is not binary compatible in /etc/nginx/nginx.conf:1"}
  - reported: https://github.com/nginx/ansible-role-nginx/issues/178
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "nginx -T", "msg": "non-zero return code", "rc": 1, "stderr": "nginx: [emerg] duplicate location \"/\" in /etc/nginx/conf.d/default_dynamic.conf:22", "stdout": ""}
near_misses:
  - like: web-server-port-in-use
  - like: web-server-certificate-missing
  - source: nginx 1.31.5, src/core/ngx_cycle.c and src/core/nginx.c
    log: |
      nginx: [emerg] open() "/run/nginx.pid" failed (13: Permission denied)
      nginx: configuration file /etc/nginx/nginx.conf test failed
