# Socket Mode. For HTTP mode, see docs/operating.md.
display_information:
  name: rwbot
  description: Explains RisingWave errors and checks backfill state
  background_color: "#12305c"
features:
  app_home:
    home_tab_enabled: false
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: rwbot
    always_online: true
  slash_commands:
    - command: /rw-error
      description: Look up a RisingWave error, privately
      usage_hint: an error, or keywords
      should_escape: false
    - command: /rw-check
      description: Check a dump of backfill state rows, privately
      usage_hint: a pasted dump, or nothing to upload a file
      should_escape: false
    - command: /rw-status
      description: Ask the RisingWave cluster how it is, privately
      should_escape: false
  shortcuts:
    - name: Explain this error
      type: message
      callback_id: explain_error
      description: Explain the RisingWave error in this message
    - name: Check state rows
      type: message
      callback_id: check_state_rows
      description: Say whether recovery would accept the state rows in this message
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - channels:read
      - chat:write
      - commands
      - files:read
      - groups:history
      - groups:read
      - im:history
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
  interactivity:
    is_enabled: true
  org_deploy_enabled: false
  socket_mode_enabled: true
  token_rotation_enabled: false
