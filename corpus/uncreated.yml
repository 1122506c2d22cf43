# The causes that every signature with `missing:` shares for a well-formed thing that was never made:
# the run's history shows why, or the path shows which step or package makes it.
# They come before a signature's own causes of medium confidence, so each path here is one that its maker always brings.

- when:
    value: {missing_kind: '^(?:service|user|group|program|folder|file)$'}
    ignored: >-
      ^(?P<failed_install>.*?) => (?P<install_error>.*(?:No package (?:matching|\S+ available)|Unable to locate package|no installation
      candidate|Failed to (?:install|download packages|update apt cache)|Depsolve Error|apt-get .* install .* failed|No provider of).*)
    # The failed install has to name the thing: roles also let optional packages fail.
    jq: >-
      ($failed_install + " " + $install_error | ascii_downcase) as $install
      | [$missing | ascii_downcase | sub("^www-data$"; "nginx apache") | scan("[a-z]{3,}") | rtrimstr("d")]
      - ["etc", "usr", "var", "lib", "bin", "sbin", "opt", "run", "log", "local", "conf", "config", "available", "enable", "server", "service", "agent", "main", "data", "app"]
      | any(. as $word | length > 2 and ($install | test("\\b" + $word)))
  unless: &on_controller
    - speaker: [ansible, galaxy]
    - text: Could not find or access
  title: A package's install failed earlier, and the run went on
  confidence: medium
  cause: >-
    The %{missing_kind} `%{missing}` is missing on %{host} because its package was not installed. "%{failed_install}"
    failed earlier, and that failure was ignored or rescued.
  fix:
    - do: Mend "%{failed_install}" first; this task only meets its effect.
    - do: Take `ignore_errors` off that task. If the package is optional, `register` its result and run this task only `when` it succeeded.

- when:
    - check_mode: true
      earlier: &makes '(?P<making_task>.*\b(?:install|packages?\b|creat|add\b|ensure|deploy|copy|unpack|extract).*)'
      value: {missing_kind: '^(?:service|user|group|program|folder)$'}
    - check_mode: true
      earlier: *makes
      value: {missing_kind: '^file$', missing: '^/'}
  unless: *on_controller
  title: A check run did not create what a later task needs
  confidence: medium
  cause: >-
    This is a `--check` run, in which earlier tasks such as "%{making_task}" only report what they would do. Most likely
    that is why %{host} has no %{missing_kind} `%{missing}` yet, and a real run would pass.
  fix:
    - do: 'Run once without `--check`, or let this task fail in check mode alone:'
      yaml: |
        ignore_errors: "{{ ansible_check_mode }}"
    - do: If a real run fails too, check the name, and that an earlier task creates it.

- when:
    value: {missing: '^/home/(?P<home_owner>[\w.-]+)/?$'}
    jq: '$home_owner | test("^(?:backups?|data|logs?|shared?|te?mp|www|wwwroot)$") | not' # folders that are nobody's home
  unless: &not_needed_on_host
    - speaker: [ansible, galaxy]
    - text: Could not find or access
    # The path is a setting, which is often meant for another machine.
    - text: [you probably need to set the interpreter, The module interpreter]
    # The task allows for the path's absence, or wants it gone.
    - task: '\b(?:check|test|see|determine)\w* (?:if|whether|for)\b|\bcheck.*\b(?:exist|present|installed)'
    - command: '^(?:sudo )?(?:/\S+/)?(?:rm|rmdir|unlink) '
  title: The path is the home of an account that the host lacks
  confidence: medium
  cause: >-
    %{host} has no `%{missing}`, so most likely it has no user `%{home_owner}`: the path assumes another machine's account. Otherwise that user
    is created later, or has its home elsewhere.
  fix:
    - do: Set the path, or the role's user variable, to an account that this host has. If `%{home_owner}` is meant to exist, create it first with `ansible.builtin.user`.
    - do: Write `~USER/` for a home, which also holds on macOS and for service accounts.

- when:
    value: {missing: '^/(?:etc/kubernetes/(?:(?:admin|kubelet)\.conf|pki/(?:ca|sa|apiserver)\.\w+|manifests/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd)\.yaml)|var/lib/kubelet/(?:config\.yaml|kubeadm-flags\.env))$'}
  unless: *not_needed_on_host
  title: kubeadm has not set up this node
  confidence: medium
  cause: >-
    kubeadm writes `%{missing}`, and %{host} does not have it. Most likely `kubeadm init` or `join` failed or was skipped there, even if its
    task passed; a worker never gets the control plane's files.
  fix:
    - do: Make that kubeadm command run and succeed on %{host} first. Look at its output, and at any `creates`, `when` or `ignore_errors` on its task.
    - do: For a control plane's file, keep the task on such a node, or `delegate_to` one, with `become`.

- when:
    value: {missing: '^/(?:var/lib/rancher/(?P<distribution>k3s|rke2)/server/(?:node-)?token|etc/rancher/(?P<distribution>k3s|rke2)/(?:k3s|rke2)\.yaml)$'}
  unless: *not_needed_on_host
  title: The cluster's first server has not started
  confidence: medium
  cause: >-
    %{distribution} writes `%{missing}` once it has started as a server, and %{host} does not have it. Most likely its install or start failed
    or was skipped, or this node is an agent.
  fix:
    - do: Mend the first failure on the server node, or read its service's log, and keep it within any `--limit`. If it is only slow, wait longer for the file.
    - do: Read the file on a server node (`delegate_to`), with `become`.

- when:
    value: {missing: '/secrets/initialAdminPassword$'}
  unless: *not_needed_on_host
  title: Jenkins has no initial password
  confidence: medium
  cause: >-
    Jenkins writes `%{missing}` during its first start, and deletes it once the setup is done. On %{host} it is still starting,
    has failed to, or is set up already.
  fix:
    - do: On a new install, see that Jenkins starts, and wait for the file with `become`. Once it is set up, skip the task.

- when:
    value: {missing: '^/var/lib/(?:pgsql/(?:[\d.]+/)?|postgres/)data(?:/(?:pg_hba|postgresql)\.conf|/?)$'}
  unless: *not_needed_on_host
  title: PostgreSQL's data folder is not initialised at that path
  confidence: medium
  cause: >-
    %{host} has no `%{missing}`. On Red Hat and Arch, installing PostgreSQL does not fill its data folder, so most likely `initdb` has not run. Otherwise
    the path is another package's: PostgreSQL's own RPMs use /var/lib/pgsql/VERSION/data, and Debian /etc/postgresql/VERSION/main.
  fix:
    - do: Run `postgresql-setup --initdb` (or `postgresql-VERSION-setup initdb`) before this task, with `creates`, and use the folder that it fills.
    - do: Only root and `postgres` can see into that folder, so the task needs `become`.

- when:
    value: {missing: '^/(?:etc|usr/lib|var/lib)/postgresql/(?P<wanted_version>\d[\d.]*)/(?:main(?:/(?:(?:postgresql|pg_hba|pg_ident)\.conf|conf\.d))?|bin(?:/(?:initdb|pg_ctl|postgres|pg_upgrade))?)/?$'}
  unless: *not_needed_on_host
  title: That version of PostgreSQL is not installed
  confidence: medium
  cause: >-
    `%{missing}` comes with the server of PostgreSQL %{wanted_version}, which %{host} does not have. Most likely the release installs another version than
    the path names, or the server is not installed on this host.
  fix:
    - do: 'Set the role''s version variable to one that this lists. If it lists none, install that version first (`pg_createcluster` if it is installed), or keep the task off this host:'
      run: pg_lsclusters

- when:
    value: {missing: '^/etc/php/?(?P<wanted_version>\d[\d.]*)/(?P<php_part>fpm|apache2|cli|cgi)(?:/(?:php\.ini|php-fpm\.conf|conf\.d|pool\.d(?:/www\.conf)?))?/?$'}
  unless: *not_needed_on_host
  title: That version or part of PHP is not installed
  confidence: medium
  cause: >-
    `%{missing}` comes with PHP %{wanted_version}'s package for `%{php_part}`, which is not installed on %{host}. The play has not installed it,
    or the host has another PHP version than the path names.
  fix:
    - do: 'Install that part (such as `php-fpm`) before this task, or skip the task if it is not used. If this lists another version, set the role''s to that:'
      run: ls -d /etc/php*/*

- when:
    value: {missing: '^/etc/mysql/(?:mysql|mariadb)\.conf\.d(?:/(?:mysqld|50-server)\.cnf)?/?$'}
  unless: *not_needed_on_host
  title: The path is that of the other database server
  confidence: medium
  cause: >-
    %{host} has no `%{missing}`. MySQL's packages have mysql.conf.d/mysqld.cnf, and MariaDB's, which Debian installs in its place, mariadb.conf.d/50-server.cnf.
    Most likely the host has the other server, or none yet.
  fix:
    - do: Install the server first, and use its own path. Both read /etc/mysql/conf.d; on Red Hat systems it is /etc/my.cnf.d.

- when:
    value: {missing: '^/etc/(?:httpd(?:/conf(?:/httpd\.conf|\.d)?)?|apache2(?:/apache2\.conf|/ports\.conf|/(?:sites|conf)-(?:available|enabled))?)/?$'}
  unless: *not_needed_on_host
  title: Apache is not installed, or has another layout on this OS
  confidence: medium
  cause: >-
    `%{missing}` comes with Apache's package, which most likely is not installed on %{host} yet. Otherwise the path is another OS's:
    Debian and Ubuntu have /etc/apache2 with sites-available, and Red Hat systems /etc/httpd with conf.d.
  fix:
    - do: Install Apache before this task (`--check` installs nothing), and choose the path by `ansible_facts.os_family`.

- when:
    value: {missing: '^/usr/(?:lib|lib64)/jvm/[^/]*\d[^/]*(?:/(?:jre/)?bin(?:/java)?)?/?$'}
  unless: *not_needed_on_host
  title: That Java is not installed
  confidence: medium
  cause: >-
    %{host} has no `%{missing}`. A JDK's folder is named after its version, build and architecture, so most likely another one is installed than
    the path names, or none.
  fix:
    - do: 'Set the path, or `JAVA_HOME`, to one that this lists, or install that JDK first:'
      run: ls /usr/lib/jvm

- when:
    value: {missing: '^/usr/(?:local/)?lib(?:64)?/python(?P<wanted_version>\d\.\d+)/(?:EXTERNALLY-MANAGED|(?:site|dist)-packages/?)$'}
  unless: *not_needed_on_host
  title: The path names another Python version
  confidence: medium
  cause: '`%{missing}` is a path of Python %{wanted_version}, and most likely %{host} has another version. Otherwise an earlier run removed it.'
  fix:
    - do: Build the path from `ansible_facts.python.version`, or upgrade the role.
    - do: 'To remove a file, use `ansible.builtin.file` with `state: absent`, which allows for its absence.'
      when: {text: EXTERNALLY-MANAGED}

- when:
    value: {missing: '^/boot/(?:config|vmlinuz|System\.map)-(?P<kernel_release>\d\S+)$'}
  unless: *not_needed_on_host
  title: The files of that kernel are not installed
  confidence: medium
  cause: >-
    `%{missing}` comes with the package of kernel %{kernel_release}, which is not installed on %{host}. Most likely it still runs a kernel that an
    upgrade removed, or is a container or board whose kernel comes from outside.
  fix:
    - do: 'Reboot into an installed kernel, or skip the task in a container. To compare:'
      run: uname -r; ls /boot

- when:
    value: {missing: '^(?P<virtualenv>/.*/\.?(?:v|virtual)?env(?:[\d_.-][\w.-]*)?)/bin/(?:activate|python3?|pip3?)$'}
    command: . # as a module's interpreter, such a path is more often another machine's
  unless: *not_needed_on_host
  title: The virtualenv does not exist
  confidence: medium
  cause: >-
    %{host} has no `%{missing}`, so the virtualenv `%{virtualenv}` was not created there, or only in part. Otherwise the Python that it was
    made with has been removed.
  fix:
    - do: Create it before this task, with the `pip` module's `virtualenv` or `python3 -m venv` (Debian needs `python3-venv`). Delete a half-made or outdated one first.

- when:
    value: {missing_kind: '^program$', missing: '^/etc/init\.d/(?P<init_script>[\w.-]+)$'}
  title: The service has no init script
  confidence: medium
  cause: '%{host} has no `%{missing}`. Current packages ship a systemd unit in its place; otherwise the service is not installed.'
  fix:
    - do: 'Use `ansible.builtin.service` with `name: %{init_script}`, after the task that installs it.'

- when:
    value: {missing: '^/(?:var/)?run/reboot-required'}
  title: No reboot is pending
  confidence: medium
  cause: '`%{missing}` exists only while Debian or Ubuntu waits for a reboot. %{host} needs none, and the task does not allow for that.'
  fix:
    - do: Test for the file with `ansible.builtin.stat`, and act `when` its `stat.exists` is true.

- when:
    value: {missing: '^/(?:var/)?run/.*(?:\.sock(?:et)?(?:\.\d+)?|/[\w.-]*-sock|_socket)$'}
    jq: '[.msg, .stderr] | tostring | test("\\b(?:bind|listen)"; "i") | not' # the service itself lacks the socket's folder
  unless: *not_needed_on_host
  title: The service behind the socket is not running
  confidence: medium
  cause: The socket `%{missing}` exists only while its service runs, and on %{host} that service is still starting, is stopped or has crashed.
  fix:
    - do: 'Start the service before this task, and wait for the socket. If it does not stay up, read why:'
      run: sudo journalctl -u SERVICE -n 50
    - do: If it runs, it keeps its socket elsewhere; `ss -xl` shows where.

- when:
    value: {missing: '^/(?:var/)?run/user/(?P<user_id>\d+)(?:/bus|/)?$'}
  unless: *not_needed_on_host
  title: The user has no login session
  confidence: medium
  cause: systemd makes `%{missing}` only while user %{user_id} is logged in or lingers. `become_user` switches user without logging in.
  fix:
    - do: 'Before this task, have systemd keep a session for that user, or connect as that user:'
      run: sudo loginctl enable-linger %{user_id}

- when:
    value: {missing: '^/(?:var/)?run/systemd/resolve/(?:stub-)?resolv\.conf$'}
  unless: *not_needed_on_host
  title: systemd-resolved is not running
  confidence: medium
  cause: systemd-resolved writes `%{missing}`, and is not running on %{host}. Debian, Red Hat systems and containers do not start it by default.
  fix:
    - do: Use /etc/resolv.conf on such hosts, or install and start `systemd-resolved` before this task.

- when:
    value: {missing: '^/etc/letsencrypt/(?:options-ssl-(?:nginx|apache)\.conf|ssl-dhparams\.pem)$'}
  unless: *not_needed_on_host
  title: certbot's plugin for the web server has not run
  confidence: medium
  cause: Only certbot's nginx or Apache plugin writes `%{missing}`, and that has not run on %{host}. `--webroot`, `--standalone` and the DNS plugins do not.
  fix:
    - do: Put your own TLS settings in the site in place of that file, or run certbot with `--nginx` or `--apache` before the site uses it.

- when:
    value: {missing: '/initial_root_password$|(?:nexus3|nexus-data)/admin\.password$'}
  unless: *not_needed_on_host
  title: The application has no initial password
  confidence: medium
  cause: >-
    `%{missing}` is written during the first start and deleted later: by GitLab after a day, and by Nexus once the password is changed.
    On %{host} that start has not finished, or the application is set up already.
  fix:
    - do: On a new install, wait for the file with `become`. Keep the password elsewhere, and skip the task on later runs.
