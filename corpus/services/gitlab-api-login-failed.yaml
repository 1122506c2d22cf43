schema: 1
id: gitlab-api-login-failed
title: A GitLab module could not log in
confidence: medium
modules: [gitlab_project, gitlab_runner, gitlab_user]
match:
  pattern: 'Failed to connect to GitLab server: (?P<code>40[134]|50[23])\b'
cause: >-
  GitLab refused the module's `api_token`. It is wrong, revoked or expired, or is a runner's or deploy token, which the
  API does not take.
fix:
  - do: Create a personal, group or project access token with the `api` scope, and give that as `api_token`.
causes:
  - when: {value: {code: '403'}}
    confidence: medium
    cause: GitLab knows the token, but does not let it ask who its user is. Most often it lacks the `api` scope; otherwise the account is blocked or must first change its password.
    fix:
      - do: Create a token with the `api` scope, for an account that can log in.
  - when: {value: {code: '404'}}
    confidence: medium
    cause: There is no GitLab API under `api_url`. The module adds `/api/v4` itself.
    fix:
      - do: Give only the server's address, such as `https://gitlab.example.com`, with no API, group or project path.
  - when: {value: {code: '^5'}}
    confidence: medium
    retryable: true
    cause: GitLab's web server answers, but the application is not up. It takes minutes after a start or `gitlab-ctl reconfigure`.
    fix:
      - do: Wait for `/users/sign_in` with `uri` and `until` before this task. If it never comes, run `gitlab-ctl status` and check the free memory.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/module_utils/gitlab.py
examples:
  - source: community.general 12.4.0, plugins/module_utils/gitlab.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to GitLab server: 401: 401 Unauthorized"}
  - source: community.general 12.4.0, plugins/module_utils/gitlab.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to GitLab server: 403: insufficient_scope"}
  - source: community.general 12.4.0, plugins/module_utils/gitlab.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to GitLab server: 404: 404 Not Found"}
  - source: community.general 12.4.0, plugins/module_utils/gitlab.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to GitLab server: 502: Bad Gateway"}
near_misses:
  - source: community.general 12.4.0, plugins/modules/github_release.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Failed to connect to GitHub: 401 Bad credentials"}
