schema: 1
id: variable-name-misspelt
title: A variable's name has a common misspelling
confidence: medium
match:
  pattern:
    - '''(?P<variable>(?:\w+_)?(?P<slip>pasword|passowrd|passwrod|passord|tokn|toekn|verison|versoin|vesion|adress|addres|enviroment|environement|envrionment|pacakge|pakage|packge|pacakges|pakages|databse|datbase|sever|serivce|servcie|sevice|usernmae|usename|nmae|naem|direcotry|directoy|confg|conifg|domian|defualt|deafult|ngnix|ngix|reslut|resutl|ouput|outptu|hostanme|ansibe|anisble|ansbile|asnible|invetory|inventroy|lenght|privte|secert)(?:_\w+)?)'' is undefined'
values:
  meant: {nearest: variable, among: project_variables}
  spelt:
    of: slip
    table: {pasword: password, passowrd: password, passwrod: password, passord: password, tokn: token, toekn: token, verison: version, versoin: version, vesion: version,
      adress: address, addres: address, enviroment: environment, environement: environment, envrionment: environment, pacakge: package, pakage: package, packge: package,
      pacakges: packages, pakages: packages, databse: database, datbase: database, sever: server, serivce: service, servcie: service, sevice: service, usernmae: username,
      usename: username, nmae: name, naem: name, direcotry: directory, directoy: directory, confg: config, conifg: config, domian: domain, defualt: default,
      deafult: default, ngnix: nginx, ngix: nginx, reslut: result, resutl: result, ouput: output, outptu: output, hostanme: hostname, ansibe: ansible,
      anisble: ansible, ansbile: ansible, asnible: ansible, invetory: inventory, inventroy: inventory, lenght: length, privte: private, secert: secret}
cause: Nothing sets `%{variable}`, and its `%{slip}` looks like a misspelling of `%{spelt}`.
fix:
  - do: 'Spell it as where it is defined. To find the use:'
    run: grep -rnw %{variable} .
  - do: If it is spelt so everywhere, define it for this host.
causes:
  - when: {value: {meant: .}}
    cause: '`%{variable}` is not defined for this host. The project defines `%{meant}`; did you mean that?'
    fix:
      - do: Write `%{meant}` in place of `%{variable}`.
probes:
  - {ask: ignored-keyword, with: {variable: '%{variable|}'}}
  - {ask: skipped-vars-file, with: {name: '%{variable|}'}}
  - {ask: skipped-play, with: {variable: '%{variable|}'}}
  - {ask: macro, with: {name: '%{variable|}'}}
  - ask: undefined-variable
    with: {name: "%{variable}"}
references:
  - https://github.com/ansible/ansible/blob/v2.14.18/lib/ansible/template/__init__.py
  - https://github.com/ansible/ansible/blob/v2.20.3/lib/ansible/_internal/_templating/_engine.py
examples:
  - recorded: ansible-core 2.14.18
    log: |
      fatal: [web1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'db_pasword' is undefined. 'db_pasword' is undefined\n\nThe error appears to be in '/home/ci/project/site.yml': line 77, column 7, but may\nbe elsewhere in the file depending on the exact syntax problem.\n\nThe offending line appears to be:\n\n\n    - debug:\n      ^ here\n"}
near_misses:
  - like: undefined-variable
