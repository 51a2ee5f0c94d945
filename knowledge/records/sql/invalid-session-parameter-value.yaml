id: invalid-session-parameter-value
area: sql
severity: error
family: configuration
tags: [session, config]
messages:
  - template: Invalid value `{value}` for `{name}`
    sites:
      - path: src/common/src/session_config/mod.rs
        line: 52
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/error.rs
        line: 171
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to get/set session config
    2: Invalid value `fast` for `query_mode`
meaning: >-
  The named setting exists but does not accept this value. Usually it is a session setting, which
  keeps its old value; the next line of the error, if any, gives the reason. A CDC source option can
  be refused in the same words.
trigger: A value cannot be parsed or fails that setting's check.
situations:
  - >-
    A unit is given to a setting that takes a bare number, such as
    `idle_in_transaction_session_timeout`.
  - A client asks for a time zone or another option in a form that only PostgreSQL accepts.
  - >-
    `debezium.max.queue.size` or `cdc.source.wait.streaming.start.timeout` is not an unsigned
    integer.
solutions:
  - risk: read-only
    text: See the setting's current value, as a model of the form, and its description.
    command: SELECT setting, short_desc FROM pg_settings WHERE name = '<name>';
    runs_on: RisingWave
    unless: {says: [cdc.source.wait.streaming.start.timeout, debezium.max.queue.size]}
  - risk: read-only
    text: >-
      Repeat the `SET` with a value of the type and unit that the setting takes, or leave it as it
      is.
    unless: {says: [cdc.source.wait.streaming.start.timeout, debezium.max.queue.size]}
  - risk: changes-cluster
    text: Repeat the `CREATE` or `ALTER SOURCE` with a whole number and no unit for this CDC option.
    when: {says: [cdc.source.wait.streaming.start.timeout, debezium.max.queue.size]}
related:
  - {id: statement-timeout-unit-required, relation: similar}
  - {id: invalid-time-zone, relation: similar}
  - {id: client-encoding-not-utf8, relation: similar}
provenance: {origin: model-written, verified: true}
