# The causes that every signature with `missing:` shares. Each is a shape which shows
# that the value is wrong in itself, so that creating or installing it would not help.

- when:
    value: {missing: '^[^{]*(?:\{[^{]*)?\}\}'}
  title: A Jinja expression lacks an opening brace
  cause: The %{missing_kind} is `%{missing}`. The expression in it does not start with `{{`, so Ansible left it as text.
  fix:
    - do: Write two braces on each side, in the task or in the variable that holds it.

- when:
    value: {missing: '\{\{|\}\}|\{%'}
  title: A Jinja expression was never rendered
  cause: >-
    The %{missing_kind} is `%{missing}`, with its Jinja braces unrendered. Ansible does not render braces
    inside another expression's, nor text from a `file` lookup, a command's output or an `!unsafe` value.
  fix:
    - do: "Inside an expression, drop the inner braces and join with `~`: `{{ base ~ '/app' }}`."
    - do: If the text comes from a file, load it with `include_vars` or the `template` lookup.

- when:
    jq: '$missing | test("^None$|(^|/)None(/|$)|://None\\b")' # Python's spelling alone: a folder may be called "none"
  confidence: medium
  title: A value was never set
  cause: >-
    The %{missing_kind} is `%{missing}`, and `None` is how Python writes no value. A variable or setting behind it is empty,
    or the code that was to look it up found nothing and went on.
  fix:
    - do: Give that variable a value. A key with nothing after its colon is `None`, and `default` replaces it only as `default('x', true)`.
      unless: {value: {missing_kind: '^program$'}}
    - do: Install the program that the rest of the command is meant for, or put it on the task's `PATH`.
      when: {value: {missing_kind: '^program$'}}
    - do: If none of your settings gives it, upgrade the role or collection that does.

- when:
    value: {missing: '\$\(|`.+`'}
  title: A command substitution was not run
  cause: >-
    The %{missing_kind} is the literal text `%{missing}`: no shell ran the command substitution. Only the
    `shell` module has one; `command` and other modules' options take such text as it stands.
  fix:
    - do: Use a variable or fact in its place, such as `{{ ansible_facts.user_id }}`, or `register` the command's output first.
    - do: Or run the command with `ansible.builtin.shell`.
      when: {command: .}

- when:
    value: {missing: '(?:\$\{|(?:^|[/._:-])\$)(?P<unset_variable>[a-z_]\w*)'}
  unless:
    value: {missing: '\\|/\$(?:metadata|batch|count|value|ref)\b'} # Windows' and OData's own names
  title: An environment variable was not expanded
  cause: >-
    The %{missing_kind} is the literal text `%{missing}`: the environment variable `%{unset_variable}` was not
    expanded. Only paths and commands expand one, and only if it is set for the task, which reads no `.profile` or `.bashrc`.
  fix:
    - do: Write the value itself, or an Ansible variable, in place of `$%{unset_variable}`.
    - do: 'Or set it on the task:'
      when: {value: {missing_kind: '^(?:file|folder|program)$'}}
      yaml: |
        environment:
          %{unset_variable}: VALUE

- when:
    jq: '.cmd | strings | split($missing) | length > 1 and (.[0] | test("\\$\\{?\\w+\\}?$"))'
    value: {missing: ^/}
    command: '\$\{?(?P<unset_variable>\w+)\}?/'
  title: An environment variable is empty
  cause: >-
    The command starts the path with `$%{unset_variable}`, which is not set for the task, so only `%{missing}`
    was left. Tasks read no `.profile` or `.bashrc`, and sudo drops most variables.
  fix:
    - do: Set `%{unset_variable}` under the task's `environment`, or write an Ansible variable in its place.

- when:
    value: {missing: '\\[rn]$|[\r\n]\z'}
  title: A value ends in a line break
  cause: >-
    The %{missing_kind} `%{missing}` ends in a line break, which is taken as part of it. It comes from a
    block scalar (`|` or `>`), a file's content or a file with Windows line endings.
  fix:
    - do: Pass the value through `| trim`, write `>-` for `>`, or save its file with Unix line endings.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '\A/\S+\n/'}
  title: Several paths were taken for one
  cause: The %{missing_kind}'s name is several paths, one a line. Most likely it is the `stdout` of a search that found more than one.
  fix:
    - do: Loop over the result's `stdout_lines`, or narrow the search to the one that you mean.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '(?P<braces>\{[\w.*/-]*,[\w.,*/-]+\})'}
  title: A list in braces was not expanded
  cause: >-
    The %{missing_kind} is the literal text `%{missing}`. Bash expands `%{braces}` where it is not quoted; modules, `command` and
    Debian's `/bin/sh` do not.
  fix:
    - do: 'Loop over the names, or use `ansible.builtin.shell` with `executable: /bin/bash`.'

- when:
    value: {missing: '^[–—]-?[a-z]'}
  title: An option starts with a typographic dash
  cause: '`%{missing}` starts with a long dash, as text from a web page or word processor does, so it was taken for a %{missing_kind} and not an option.'
  fix:
    - do: Retype it with plain hyphens, and the command's quotes too.

- when:
    value: {missing: '^ansible_(?:user_(?:id|dir|[ug]id)|ssh_user|env\.\w+|facts\.\w+|hostname|host|fqdn)$|^inventory_hostname$|^\w+\.stdout$'}
  confidence: medium
  title: A variable's name was taken as text
  cause: The %{missing_kind} is the literal text `%{missing}`, the name of a variable. Without `{{ }}` it is not replaced by its value.
  fix:
    - do: 'Write `"{{ %{missing} }}"`.'

- when:
    value: {missing: '^\[u?[''"].*[''"]\]|^\[\S+,$|^\{\w+:$|/\[u?[''"]|^\{u?[''"]\w+[''"]: |/\{u?[''"]\w+[''"]: '}
  title: A list or dictionary was used as text
  cause: >-
    The %{missing_kind} is `%{missing}`: a whole list or dictionary was turned into text where one value belongs.
  fix:
    - do: Loop over the list, or take the one field that you mean, such as `.stdout` of a registered result or `.path` of a found file.

- when:
    - value: {missing: '^\w+://\w+://|\.service\.service$|^/[^~]*/~/'}
    - jq: '$missing | (split("/") - ["", ".."]) as $p | any(range(2; ($p | length) / 2 + 0.5); $p[:.] == $p[.:2 * .])'
  title: A prefix was added twice
  cause: >-
    The %{missing_kind} `%{missing}` was joined from a prefix or suffix and a value that was already complete.
  fix:
    - do: Remove the repeated part from either the variable or the place that uses it.

- when:
    value: {missing_kind: '^program$', missing: '^[^\s/,]+ \S|^/\S+ +(?:-|/|\w+$)'}
  title: A whole command line was taken for a program's name
  cause: >-
    Ansible looked for one program named `%{missing}`, arguments and all. The whole command is a single
    item of `argv`, is quoted as one word, or was given to an option that takes only the program.
  fix:
    - do: Give the program alone, and each argument as an `argv` item of its own or in the module's option for arguments, such as `extra_args`.

- when:
    value: {missing_kind: '^(?:user|group|package|service|host)$', missing: '^[^\s\\@]+,?\x20+[a-z][^\\@]*$|^[\w.-]+,[\w.-]+$'}
  unless:
    value: {missing: '^domain '} # Active Directory's groups have spaces
  confidence: medium
  title: Several names were taken for one
  cause: >-
    `%{missing}` was taken as the name of one %{missing_kind}. It is several words in one string.
  fix:
    - do: Give one name, or a YAML list or a `loop` for several.

- when:
    value: {missing: '^"[^"]+"$|^\x20\S|\S\x20\z'} # a line break there is a wrapped log's
  confidence: medium
  title: A value has stray quotes or spaces
  cause: >-
    The %{missing_kind} `%{missing}` has quotes or a space around it, which are taken as part of it.
  fix:
    - do: Remove the inner quotes or the space where the value is set, or pass it through `| trim`.

- when:
    value: {missing_kind: '^(?:user|group)$', missing: '^\w[\w.-]*:[\w.-]*$'}
  title: A user and a group were given as one
  cause: >-
    `%{missing}` was taken as the name of one %{missing_kind}. Only the `chown` command takes `user:group`.
  fix:
    - do: Give the two in `owner` and `group`.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '\*'}
    speaker: module
  title: A wildcard was taken as a name
  cause: >-
    The module looked for a %{missing_kind} that is literally called `%{missing}`. It does not expand wildcards.
  fix:
    - do: Loop over the matches, from `find` for files on the host or `with_fileglob` for files on the controller.

- when:
    value: {missing: '(?:^|/)item(?:\[[^\]]+\]|\.(?:\d|name|path|src|dest|key|value))$'}
  confidence: medium
  title: A loop's variable was taken as text
  cause: >-
    The %{missing_kind} is the literal text `%{missing}`: the loop variable `item` was not evaluated. It lacks
    `{{ }}`, or stands in quotes inside an expression.
  fix:
    - do: "Write it in braces, as in `\"{{ item }}\"`, and without quotes as a lookup's or filter's argument."

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '(?P<before_gap>[a-z][\w.-]*[a-z\d][_-])\.[a-z][^/]*(?:/|$)'}
  title: A variable in a name is empty
  cause: >-
    The %{missing_kind} is `%{missing}`, with a gap after `%{before_gap}`. The variable that belongs there, such as a version or release, is empty.
  fix:
    - do: Set that variable, or mend the task or fact that should give it its value.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '^~(?P<home_of>[a-z_][\w.-]*)(?:/|$)'}
  unless: # these do not always expand it
    - speaker: [program, ansible]
    - text: Could not find or access
  title: The path starts in the home of a user who does not exist
  cause: There is no user `%{home_of}` on %{host}, so the path `%{missing}` was not expanded to a home folder.
  fix:
    - do: Use the account that this host has in place of `%{home_of}`, or create that user in an earlier task.

- when:
    value: {missing_kind: '^(?:user|group)$', missing: '^\.{0,2}/'}
    command: .
  title: A path was taken for a user or group
  cause: >-
    The command took the path `%{missing}` for the %{missing_kind}, whose name must come before the paths. That name is an
    empty variable, or stands after the path.
  fix:
    - do: Put the %{missing_kind} before the path. If a shell variable is there already, set it under the task's `environment`, or use an Ansible variable.

- when:
    value: {missing_kind: '^program$', missing: '^(?P<before_colon>[\w./-]{2,}):$'}
  title: A program's name ends in a colon
  cause: The command starts with `%{missing}`, and the colon is taken as part of the program's name. It is a typo, or a YAML key that became part of the command's text.
  fix:
    - do: Remove the colon after `%{before_colon}`, or move that key out of the command.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '^/(?:home/[^/]+|root|tmp|opt(?:/[^/]+)?)//?(?P<inner_path>(?-i:Users)/[^/]+/.+)|^/(?:home/[^/]+|root)//?(?P<inner_path>home/[^/]+/.+)'}
  unless: {text: Could not find or access} # `fetch` builds such paths on purpose
  title: A whole path was joined to a folder
  cause: >-
    The %{missing_kind} `%{missing}` is a folder joined to another absolute path, `/%{inner_path}`. That is a whole path, such
    as `with_fileglob` and `playbook_dir` give, where only its last part was meant.
  fix:
    - do: Pass it through `basename`, as in `{{ item | basename }}`, or leave out the folder before it.

- when:
    value: {missing_kind: '^(?:file|folder)$', missing: '^/home//(?:\.|$|(?:bin|Desktop|Documents|Downloads)(?:/|$))'} # a name there may be the user's
  title: The user's name in a path is empty
  cause: The %{missing_kind} is `%{missing}`, with nothing between the slashes after `/home`. The variable for the user's name is empty.
  fix:
    - do: Set that variable. `lookup('env', 'USER')` reads the controller, and is empty in containers and many CI jobs.

- when:
    value: {missing: '^/home/root(?:/|$)'}
  title: root's home is not under /home
  cause: The path `%{missing}` is built from `/home/` and a user's name. Here that user is root, whose home is /root.
  fix:
    - do: Use the account's real home, as in `~USER/`, or set the user's variable to the ordinary account that was meant.

- when:
    value:
      missing_kind: '^(?:file|folder)$'
      missing: '^(?:etc/(?:apache2|apt|default|docker|httpd|nginx|ssh|sysconfig|systemd|[\w.]+\.d)|usr/(?:s?bin|lib|local|share)|var/(?:lib|www))(?:/|$)'
    speaker: module
  unless:
    - pattern: 'Could not find or access|^Source \S+ not found' # a role's files often mirror the host's folders
    - text: archive # and so do an archive's members
  title: A path lacks its leading slash
  cause: The %{missing_kind} `%{missing}` has no slash at its start, so it is not counted from the root folder.
  fix:
    - do: Write `/%{missing}`.
