schema: 1
id: system-error-translated
title: A program gave the system's error in another language
level: wrapper
confidence: medium
match:
  speaker: program
  pattern:
    - '(?P<said>Datei oder Verzeichnis nicht gefunden|Aucun fichier ou dossier de ce|No existe el fichero o el directorio|File o directory non esistente|Arquivo ou diretório inexistente|Нет такого файла или каталога|没有那个文件或目录|そのようなファイルやディレクトリはありません|그런 파일이나 디렉터리가 없습니다|Nie ma takiego pliku ani katalogu)'
    - '(?P<said>(?P<denied>Keine Berechtigung|Permission non accordée|Permiso denegado|Permesso negato|Permissão negada|Отказано в доступе|权限不够|許可がありません|허가 거부|Brak dostępu))'
    - '(?P<said>(?P<exists>Die Datei existiert bereits|Le fichier existe|El fichero ya existe|File già esistente|Arquivo existe|Файл существует|文件已存在|ファイルが存在します|파일이 있습니다|Plik istnieje))'
also:
  # The words are the program's last, not a remark on the way.
  - jq: '.stderr // "" | tostring | split("\n")[-2:] | any(contains($said))'
values:
  line: {jq: '[.stderr | split("\n")[] | select(contains($said))][0] | .[:240]'}
cause: >-
  A path that the command uses does not exist on %{host}: "%{line}" says "No such file or directory". Most often the step that creates
  it has not run there.
fix:
  - do: Create it in an earlier task, or correct the path. A relative one counts from `chdir`, and one with spaces needs quotes.
  - &english {do: 'For messages in English, set `LC_ALL: C` under the task''s `environment`.'}
causes:
  - when: {value: {denied: .}}
    confidence: medium
    cause: 'The task''s user on %{host} may not use that path: "%{line}" says "Permission denied".'
    fix:
      - do: 'For a path of the system, give the task `become: true`. Otherwise correct its owner or mode; a script needs its execute bit.'
      - *english
  - when: {value: {exists: .}}
    confidence: medium
    cause: 'What the command creates is already on %{host}, usually from an earlier run: "%{line}" says "File exists".'
    fix:
      - do: Give the task `creates:`, or use a module such as `ansible.builtin.file`, which accepts that.
      - *english
references:
  - https://www.gnu.org/software/libc/manual/html_node/Error-Codes.html
examples:
  - source: glibc 2.36, po/zh_CN.po
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /srv/app.conf", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /srv/app.conf: 没有那个文件或目录", "stdout": ""}
  - source: glibc 2.36, po/de.po
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "cat /etc/shadow", "msg": "non-zero return code", "rc": 1, "stderr": "cat: /etc/shadow: Keine Berechtigung", "stdout": ""}
  - source: glibc 2.36, po/ru.po
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "mkdir /srv/app", "msg": "non-zero return code", "rc": 1, "stderr": "mkdir: /srv/app: Файл существует", "stdout": ""}
near_misses:
  - like: file-not-found
