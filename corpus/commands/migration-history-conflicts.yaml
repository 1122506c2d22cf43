schema: 1
id: migration-history-conflicts
title: The migrations do not fit each other or the database
confidence: medium
match:
  pattern:
    - '(?P<branches>Conflicting migrations detected|Multiple head revisions are present)'
    - 'Migration (?P<early>\S+) is applied before its dependency (?P<needed>\S+)'
    - 'Can''t locate revision identified by ''(?P<revision>[^'']+)'
cause: >-
  The database records the migration `%{revision|}`, which the deployed code does not have. A newer version or another branch was
  deployed to it before.
fix:
  - do: Deploy a version that has that migration. To go back, first downgrade the database with that version, after a backup.
causes:
  - when: {value: {branches: .}}
    cause: Two branches of the code each added a migration after the same one, so there is no single order to apply them in.
    fix:
      - do: In the repository, run `manage.py makemigrations --merge` or `alembic merge heads`, commit the result, and deploy again.
      - do: If the repository has only one of them, the other was generated on %{host}; stop running `makemigrations` there.
  - when: {value: {early: .}}
    cause: >-
      The database has `%{early}` applied but not `%{needed}`, which the code now puts before it. Most often a custom user model
      was added after the first `migrate`.
    fix:
      - do: >-
          Back the database up, then create what `%{needed}` makes and record it as applied. A database that holds nothing of
          value can be made afresh.
references:
  - https://docs.djangoproject.com/en/stable/topics/migrations/
examples:
  - source: Django 3.2.25, django/core/management/commands/migrate.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "python manage.py migrate", "msg": "non-zero return code", "rc": 1, "stderr": "CommandError: Conflicting migrations detected; multiple leaf nodes in the migration graph: (0002_a, 0002_b in shop).", "stdout": ""}
  - source: Django 3.2.25, django/db/migrations/loader.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "python manage.py migrate", "msg": "non-zero return code", "rc": 1, "stderr": "django.db.migrations.exceptions.InconsistentMigrationHistory: Migration admin.0001_initial is applied before its dependency users.0001_initial on database 'default'.", "stdout": ""}
  - source: Alembic 1.8.1, alembic/script/base.py
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "alembic upgrade head", "msg": "non-zero return code", "rc": 255, "stderr": "FAILED: Can't locate revision identified by '3f2a9c1b7d04'", "stdout": ""}
near_misses:
  - like: django-schema-behind
