schema: 1
id: http-no-route
title: The host has no network path to the URL
level: family
confidence: medium
modules: [get_url, uri]
match:
  pattern: '(?:urlopen error|at port \d+:) \[Errno (?:101|113|51|65)\] (?P<reason>[\w ]+)'
values:
  url: {default: '%{command_url|}', pattern: ['^url: (\S+)', '(?:error for|url for|certificate for|connecting to|downloading|key at|unable to access|Get|\d--) [''"]?(https?://[^\s''"<>,]*[^\s''"<>,.:])']}
  lookup: {pattern: '(lookup plugin|Failed lookup url)'}
cause: >-
  %{?url:`%{url}`}%{!url:The server} cannot be reached from %{?lookup:the
  controller}%{!lookup:%{host}} (%{reason}). Most often that machine has no direct way out, and
  needs a proxy or a route. "Network is unreachable" can also be just the IPv6 attempt, after IPv4 timed out.
fix:
  - do: Set `https_proxy` under `environment`, use a mirror that it can reach, or give it a route.
  - do: 'Try IPv4 from the same machine:'
    run: ip route; curl -4 -sSI -m 20 %{url|URL}
causes:
  - when: {value: {reason: ^No route}}
    confidence: medium
    cause: >-
      %{?url:`%{url}`}%{!url:The server} cannot be reached from %{?lookup:the
      controller}%{!lookup:%{host}} (%{reason}). Most often the server's firewall rejects the port;
      if it does not answer a ping either, it is off or has another address.
    fix:
      - do: Open the port in the server's firewall, or start the server and correct its address.
      - do: 'Try IPv4 from the same machine:'
        run: ip route; curl -4 -sSI -m 20 %{url|URL}
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/module_utils/urls.py
  - https://github.com/kubernetes-sigs/kubespray/issues/10749
examples:
  - reported: https://github.com/kubernetes-sigs/kubespray/issues/10749
    log: |
      <urlopen error [Errno 113] No route to host>
near_misses:
  - like: http-timed-out
