id: sqlserver-server-error
area: sink
severity: error
family: external-system
tags: [sink, cdc, sql-server]
messages:
  - template: 'on server {server} executing {procedure} on line {line} (code: {code}, state: {state}, class: {class})'
    third_party: tiberius
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1152
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: SQL Server error: Token error: 'Cannot insert the value NULL into column' on server db1 executing  on line 1 (code: 515, state: 2, class: 16)
meaning: >-
  SQL Server itself returned an error to RisingWave. The quoted text is the server's message, and
  `code` is its error number.
trigger: >-
  The server rejects a sign-in, a sink's batch of statements or a CDC query.
situations:
  - >-
    2627 is a duplicate key, which an append-only sink can hit when it replays rows.
  - >-
    515 is NULL in a required column; 2628 is text too long for its column.
  - >-
    A sink sends `timestamptz` as a `bigint` of microseconds, which does not fit a date column.
solutions:
  - risk: read-only
    text: >-
      Read the quoted text, and look `code` up in SQL Server's list of errors. The server's own log
      has more on a refused sign-in.
  - risk: read-only
    text: Compare any column or constraint that the quoted text names with the sink's query.
    when: {role: [sink]}
  - risk: changes-cluster
    text: If a row is at fault, widen the target column or allow NULL there.
    when: {role: [sink]}
  - risk: changes-cluster
    text: >-
      If access was refused, give the login `SELECT` on the captured table and on the `cdc` schema.
    when: {role: [source]}
related:
  - {id: sqlserver-login-failed, relation: similar}
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
