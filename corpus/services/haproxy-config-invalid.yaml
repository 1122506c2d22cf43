schema: 1
id: haproxy-config-invalid
title: HAProxy refuses its configuration
confidence: medium
match:
  pattern: '\[ALERT\].{0,60}parsing \[(?P<place>[^\]]+)\] ?: (?P<problem>.{1,200}?)\.?$'
cause: 'HAProxy on %{host} refuses %{place}: "%{problem}".'
fix:
  - do: 'Correct the template or variable behind that line, and test again:'
    run: sudo haproxy -c -f /etc/haproxy/haproxy.cfg
causes:
  - when: {text: Missing LF on last line}
    title: HAProxy's file does not end in a line break
    cause: The last line of HAProxy's configuration on %{host} has no line break, which HAProxy refuses. A template that ends in an indented Jinja tag gives that.
    fix:
      - do: End the template with an empty line, and do not indent its last `{% endfor %}` or `{% endif %}`.
  - when: {pattern: 'unknown keyword ''(?P<keyword>[^'']+)'''}
    confidence: medium
    cause: The HAProxy on %{host} does not know `%{keyword}` in that section (%{place}). Most often it is for another version; otherwise it is misspelt, or a line break was lost before it.
    fix:
      - do: Use what `haproxy -v`'s version supports there, or upgrade the role.
  - when: {pattern: 'unable to (?:stat|load) SSL'}
    confidence: medium
    title: HAProxy cannot load its certificate
    cause: HAProxy on %{host} cannot load the certificate named at %{place}. It is not there yet, or lacks the private key.
    fix:
      - do: Write the certificate and its key into that one PEM file before this task.
references:
  - https://docs.haproxy.org/2.6/configuration.html
examples:
  - source: haproxy 2.6.12, sbin/haproxy
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "haproxy -c -f /etc/haproxy/haproxy.cfg", "msg": "non-zero return code", "rc": 1, "stderr": "[ALERT]    (812) : config : parsing [/etc/haproxy/haproxy.cfg:20]: Missing LF on last line, file might have been truncated at position 5."}
  - source: haproxy 2.6.12, sbin/haproxy
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "haproxy -c -f /etc/haproxy/haproxy.cfg", "msg": "non-zero return code", "rc": 1, "stderr": "[ALERT]    (812) : config : parsing [/etc/haproxy/haproxy.cfg:9] : unknown keyword 'reqadd' in 'frontend' section"}
  - source: haproxy 2.6.12, sbin/haproxy
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "haproxy -c -f /etc/haproxy/haproxy.cfg", "msg": "non-zero return code", "rc": 1, "stderr": "[ALERT]    (812) : config : parsing [/etc/haproxy/haproxy.cfg:8] : 'bind *:443' : unable to stat SSL certificate from file '/etc/ssl/shop.pem' : No such file or directory."}
near_misses:
  - like: nginx-config-invalid
