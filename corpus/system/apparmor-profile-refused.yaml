schema: 1
id: apparmor-profile-refused
title: apparmor_parser cannot load or remove the profile
confidence: medium
match:
  pattern:
    - 'AppArmor parser error for (?P<file>/\S+?)(?: in (?:profile )?(?P<inner>/\S+))? at line (?P<line>\d+): (?P<fault>.{1,160})'
    - 'apparmor_parser: Unable to remove "(?P<profile>[^"]+)"\. Profile doesn''t exist'
cause: >-
  AppArmor on %{host} cannot read line %{line} of `%{inner|%{file}}`: "%{fault}". Most often a rule lacks its closing comma, or the profile was written for a
  newer AppArmor, with includes or rules that this one does not have.
fix:
  - do: 'Correct that line or the one before it, and test the profile without loading it:'
    run: sudo apparmor_parser -QT %{file}
causes:
  - when: {value: {profile: .}}
    title: The AppArmor profile is not loaded
    cause: The command unloads the profile `%{profile}`, which is not loaded on %{host}, as after an earlier run.
    fix:
      - do: Run it only when `aa-status` lists the profile, or allow for that answer in `failed_when`.
references:
  - https://manpages.debian.org/bookworm/apparmor/apparmor_parser.8.en.html
examples:
  - source: apparmor 3.0.8, sbin/apparmor_parser
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apparmor_parser -r /etc/apparmor.d/app", "msg": "non-zero return code", "rc": 1, "stderr": "AppArmor parser error for /etc/apparmor.d/app in profile /etc/apparmor.d/app at line 7: syntax error, unexpected TOK_ID, expecting TOK_END_OF_RULE"}
  - source: apparmor 3.0.8, sbin/apparmor_parser
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "apparmor_parser -R /etc/apparmor.d/usr.sbin.mysqld", "msg": "non-zero return code", "rc": 1, "stderr": "apparmor_parser: Unable to remove \"/usr/sbin/mysqld\".  Profile doesn't exist"}
near_misses:
  - like: machine-lacks-facility
