schema: 1
id: wordpress-not-found
title: WP-CLI found no WordPress in the folder
confidence: medium
match:
  pattern: 'This does not seem to be a WordPress install'
cause: >-
  `wp` ran in a folder without WordPress's core files, most often because `chdir` or `--path` is wrong.
  Otherwise `wp-cli.yml` is missing from the deployed folder, or the download or `composer install` has not run.
fix:
  - do: >-
      Point `chdir` or `--path` at the folder with `wp-load.php`. In Trellis, check `local_path`,
      `repo` and `repo_subtree_path`.
  - do: Run `composer install` or `wp core download` there before this task.
references:
  - https://github.com/roots/trellis/issues/805
examples:
  - reported: https://github.com/roots/trellis/issues/805
    log: |
      Error: This does not seem to be a WordPress install.
      Pass --path=`path/to/wordpress` or run `wp core download`.
near_misses:
  - like: application-not-set-up
