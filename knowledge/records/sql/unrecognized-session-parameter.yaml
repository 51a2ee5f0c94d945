id: unrecognized-session-parameter
area: sql
severity: error
family: configuration
tags: [session, config]
messages:
  - template: Unrecognized config entry `{name}`
    sites:
      - path: src/common/src/session_config/mod.rs
        line: 59
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unrecognized configuration parameter "{name}"
    generic: true
    sites:
      - path: src/common/src/error.rs
        line: 137
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to get/set session config
    2: Unrecognized config entry `work_mem`
meaning: >-
  The server has no session setting of that name. RisingWave knows only some of PostgreSQL's
  settings, and no custom ones such as `app.tenant`. Inside a connector's error, `unrecognized
  configuration parameter` usually comes from the external PostgreSQL server.
trigger: '`SET`, `SHOW`, `current_setting` or a connection option names an unknown setting.'
situations:
  - A driver, pooler or dump script sets PostgreSQL options when it connects.
  - The setting belongs to another release, or is a system parameter and not a session one.
solutions:
  - risk: read-only
    text: List the session settings of this release.
    command: SHOW ALL;
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      Look for the name among the system parameters, which are cluster-wide and not changed with
      `SET`.
    command: SHOW PARAMETERS;
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      If RisingWave has no such setting, remove it from the client's start-up SQL or connection
      options.
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      See that server's version, and check that the connector supports it. Older versions lack some
      settings, and an extension's settings exist only while it is loaded.
    command: SELECT version();
    runs_on: the connector's PostgreSQL
    when: {says: [connector error, sink error, cannot pass validation]}
known_bugs:
  - {issue: 7556}
related:
  - {id: invalid-session-parameter-value, relation: similar}
references:
  - title: View and configure runtime parameters
    url: https://docs.risingwave.com/operate/view-configure-runtime-parameters
provenance: {origin: model-written, verified: true}
