schema: 1
id: wordpress-database-unreachable
title: WordPress cannot use its database
level: family
confidence: medium
match:
  pattern: 'Error establishing a database connection'
cause: >-
  WordPress could not log in to its database. Most often the name, user, password or host in `wp-config.php` or
  `.env` is not what was provisioned. A server that is down, and a multisite whose tables are not installed yet,
  give the same message.
fix:
  - do: 'Try those settings on %{host}:'
    run: mysql -h DB_HOST -u DB_USER -p DB_NAME
  - do: >-
      After changing a password or site name, provision the database again before deploying. For a
      new multisite, run `wp core multisite-install` first.
references:
  - https://github.com/roots/trellis/issues/338
  - https://github.com/creame/trellis-simple-sync/issues/2
examples:
  - reported: https://github.com/creame/trellis-simple-sync/issues/2
    log: |
      Error: Error establishing a database connection. This either means that the
      username and password information in your `wp-config.php` file is incorrect
near_misses:
  - like: connection-refused
