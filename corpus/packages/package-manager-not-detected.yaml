schema: 1
id: package-manager-not-detected
title: Ansible could not tell which package manager the host uses
confidence: medium
modules: [package, yum, dnf]
match:
  pattern:
    - 'Could not detect which major revision of (?:yum|dnf) is in use'
    - 'Could not detect (?:which package manager to use|a package manager)'
    - 'Could not find a matching action for the "\w+" package manager'
    - 'Could not find a module for (?:unknown|\{\{|yum|dnf|apt|pacman|zypper|apk|homebrew)'
values:
  manager: {jq: .ansible_facts.pkg_mgr}
cause: >-
  Ansible found no package backend for %{host}. Most often it does not know this OS, so `ansible_pkg_mgr` is
  `unknown`. For EL7 and Amazon Linux 2, ansible-core 2.17 removed the yum backend.
fix:
  - do: Use the host's own module (apt, dnf, apk), or name it in `use`.
  - do: >-
      For yum hosts stay on ansible-core 2.16. For pacman, zypper, apk and Homebrew, install
      community.general.
  - do: 'See what was detected:'
    run: ansible %{host} -m setup -a filter=ansible_pkg_mgr
causes:
  - when: {pattern: '(?:matching action for the "|find a module for )(?P<backend>apk|pacman|zypper|homebrew|pkgng|portage|opkg|xbps|macports|openbsd_pkg)\b'}
    title: The module for the host's package manager is not installed
    cause: '%{host} uses %{backend}, whose module is in community.general, and the controller does not have that collection.'
    fix:
      - do: 'Install it, and add it to requirements.yml:'
        run: ansible-galaxy collection install community.general
  - when: {pattern: 'matching action for the "unknown"|find a module for unknown'}
    confidence: medium
    cause: '%{host} has no package manager that Ansible knows, as on a NAS, an appliance or an immutable system, so `package` has nothing to call.'
    fix:
      - do: 'Skip the task there with `when: ansible_facts.pkg_mgr != ''unknown''`, and provide the software in that system''s own way.'
      - do: If it does have apt, dnf or apk, name that in `use`, or upgrade ansible-core to one that knows this release.
  - when: {jq: '.ansible_facts.pkg_mgr | IN("apt", "apk", "pacman", "zypper", "homebrew")'}
    cause: A yum or dnf task ran on %{host}, whose package manager is %{manager}.
    fix:
      - do: 'Use `ansible.builtin.package`, or limit the task with `when: ansible_facts.os_family == ''RedHat''`.'
  - when: {jq: '.ansible_facts.pkg_mgr == "yum"'}
    confidence: medium
    cause: '%{host} uses yum, as EL7 and Amazon Linux 2 do, and ansible-core 2.17 removed the yum backend.'
    fix:
      - do: Run ansible-core 2.16 for this host.
  # The action returns the fact whenever its own run of setup found one, unless the task is delegated.
  - when: {text: major revision of, jq: '(.msg | type) == "array" and .ansible_facts == null', value: {delegate: '^$'}}
    confidence: medium
    title: The yum action could not gather the package manager's fact
    cause: >-
      The task ran `setup` on %{host} to choose between yum and dnf, and got no answer; this message hides why. Most often no module can run there
      as the task's user, because sudo refuses or the Python interpreter is missing.
    fix:
      - do: 'Mend the error that this shows, such as sudo rights, a become password or `ansible_python_interpreter`:'
        run: ansible %{host} --become -m setup -a filter=ansible_pkg_mgr
      - do: If it names another manager than yum or dnf, use `ansible.builtin.package`.
  - when: {os_family: [debian, suse, alpine, arch, macos], text: major revision of}
    confidence: medium
    cause: A yum or dnf task ran on %{host}, which is not a Red Hat system.
    fix:
      - do: 'Use `ansible.builtin.package`, or limit the task with `when: ansible_facts.os_family == ''RedHat''`.'
  - when: {machine: controller, text: major revision of}
    confidence: medium
    cause: A yum or dnf task ran on the controller itself, which most likely is not a Red Hat system.
    fix:
      - do: Run the task on the host that it is meant for, or use `ansible.builtin.package`.
references:
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/dnf.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/plugins/action/package.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"ansible_facts": {"pkg_mgr": "apt"}, "changed": false, "msg": ["Could not detect which major revision of yum is in use, which is required to determine module backend.", "You should manually specify use_backend to tell the module whether to use the yum (yum3) or dnf (yum4) backend})"]}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not find a module for unknown."}
  - source: ansible-core 2.20.3, plugins/action/package.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find a matching action for the \"unknown\" package manager."}
  - source: ansible-core 2.20.3, plugins/action/package.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not detect a package manager. Try using the \"use\" option."}
  - source: ansible 2.9.27, plugins/action/package.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not detect which package manager to use. Try gathering facts or setting the \"use\" option."}
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": ["Could not detect which major revision of yum is in use, which is required to determine module backend.", "You should manually specify use_backend to tell the module whether to use the yum (yum3) or dnf (yum4) backend})"]}
  - source: ansible-core 2.20.3, plugins/action/dnf.py
    log: |
      fatal: [web1]: FAILED! => {"ansible_facts": {"pkg_mgr": "yum"}, "changed": false, "msg": "Could not detect which major revision of dnf is in use, which is required to determine module backend."}
  - source: ansible-core 2.20.3, plugins/action/dnf.py
    log: |
      fatal: [ubuntu22]: FAILED! => {"changed": false, "msg": "Could not detect which major revision of dnf is in use, which is required to determine module backend."}
  - source: ansible-core 2.20.3, plugins/action/dnf.py
    log: |
      fatal: [localhost]: FAILED! => {"changed": false, "msg": "Could not detect which major revision of dnf is in use, which is required to determine module backend."}
  - source: ansible-core 2.20.3, plugins/action/package.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find a matching action for the \"apk\" package manager."}
  - reported: https://github.com/bpbradley/ansible-role-komodo/issues/69
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Could not find a matching action for the \"unknown\" package manager."}
near_misses:
  - like: package-facts-no-manager
