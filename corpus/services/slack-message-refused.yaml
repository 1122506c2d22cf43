schema: 1
id: slack-message-refused
title: Slack did not accept the task's token or channel
modules: [slack]
match:
  pattern:
    - '^(?:.*failed: )?Slack API error'
    - 'Slack has updated its webhook API'
    - 'failed to send .* to https://\S*slack\S*\[obscured\]: HTTP Error 4\d\d'
values:
  error: {jq: '.error | strings'}
cause: >-
  Slack refused the message%{?error: with `%{error}`}. Most often the token or webhook is wrong or revoked, or lacks the
  `chat:write` scope.
fix:
  - do: >-
      Copy `token` again from the Slack app: the bot token (`xoxb-...`), or the three parts of a webhook's address after
      `/services/`.
causes:
  - when: {value: {error: 'channel'}}
    confidence: medium
    cause: 'Slack answered `%{error}`: the app is not a member of that channel, or `channel` names none that it can see.'
    fix:
      - do: Invite the app to the channel with `/invite`, and give the channel's id as `channel`.
  - when: {pattern: 'updated its webhook API'}
    cause: >-
      `token` has the form of neither a webhook's token nor a bot's. It is empty, cut short, or the webhook's whole
      address.
    fix:
      - do: Give only the three parts after `/services/` (`T.../B.../...`), or a bot token that starts with `xoxb-`.
  - when: [{value: {error: 'blocks|attachments|no_text|too_long'}}, {text: 'HTTP Error 400'}]
    confidence: medium
    title: Slack did not accept the message's content
    cause: 'Slack refused the message itself%{?error: (`%{error}`)}. Its text is empty or too long, or `blocks` or `attachments` are malformed.'
    fix:
      - do: Check that `msg` is not empty, and give `blocks` and `attachments` as lists in Slack's format.
references:
  - https://github.com/ansible-collections/community.general/blob/12.4.0/plugins/modules/slack.py
examples:
  - source: community.general 12.4.0, plugins/modules/slack.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to send {\"text\": \"done\"} to https://hooks.slack.com/services/[obscured]: HTTP Error 403: Forbidden"}
  - source: community.general 12.4.0, plugins/modules/slack.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "error": "not_in_channel", "msg": "Slack API error"}
  - source: community.general 12.4.0, plugins/modules/slack.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "Slack has updated its webhook API. You need to specify a token of the form XXXX/YYYY/ZZZZ in your playbook"}
  - source: community.general 12.4.0, plugins/modules/slack.py
    log: |
      fatal: [web1]: FAILED! => {"msg": "Slack API error", "error": "invalid_blocks"}
  - source: community.general 12.4.0, plugins/modules/slack.py
    log: |
      fatal: [web1]: FAILED! => {"changed": false, "msg": "failed to send {} to https://hooks.slack.com/services/[obscured]: HTTP Error 400: Bad Request"}
near_misses:
  - like: mail-refused
