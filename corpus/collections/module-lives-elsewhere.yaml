schema: 1
id: module-lives-elsewhere
title: The module for this job has another name and collection
confidence: medium
match:
  pattern: 'couldn.t resolve module/action ''(?P<name>(?:ansible\.builtin\.|community\.general\.)?(?P<word>aur|yay|paru|brew|brew_cask|kubectl|docker-compose|docker|podman|virsh|mysql|psql|rsync|firewall-cmd))'''
also:
  - value: {word: .}
values:
  instead:
    of: word
    table:
      aur: kewlfft.aur.aur
      yay: kewlfft.aur.aur
      paru: kewlfft.aur.aur
      brew: community.general.homebrew
      brew_cask: community.general.homebrew_cask
      kubectl: kubernetes.core.k8s
      docker-compose: community.docker.docker_compose_v2
      docker: community.docker.docker_container
      podman: containers.podman.podman_container
      virsh: community.libvirt.virt
      mysql: community.mysql.mysql_query
      psql: community.postgresql.postgresql_query
      rsync: ansible.posix.synchronize
      firewall-cmd: ansible.posix.firewalld
  collection: {pattern: '^(\w+\.\w+)\.', in: instead}
cause: Ansible finds no module `%{name}`. The usual one for this job is `%{instead}`, from the %{collection} collection.
fix:
  - do: 'Install that collection, and write `%{instead}` with the options that `ansible-doc` gives for it:'
    run: ansible-galaxy collection install %{collection}
  - do: If the project has its own `%{word}` in library/, fetch its git submodules. If it is a role, list it under `roles:`.
probes:
  - {ask: module, with: {name: '%{name}'}}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/parsing/mod_args.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'aur'. This often indicates a misspelling, missing collection, or incorrect module path.
  - recorded: ansible-core 2.14.18
    log: |
      ERROR! couldn't resolve module/action 'brew'. This often indicates a misspelling, missing collection, or incorrect module path.
near_misses:
  - like: module-prefix-doubled
