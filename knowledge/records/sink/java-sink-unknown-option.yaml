id: java-sink-unknown-option
area: sink
severity: error
family: configuration
tags: [sink, config, jdbc]
messages:
  - template: 'sink cannot pass validation: unknown field `{option}`'
    third_party: Jackson
    sites:
      - path: src/connector/src/sink/remote.rs
        line: 265
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Unrecognized field {option} (class com.risingwave.connector.{config_class})'
    third_party: Jackson
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: sink cannot pass validation: unknown field `cassandra.tabel`
meaning: >-
  A sink that runs in Java was given an option that it does not know. The Cassandra sink refuses
  such options, as the JDBC sink did in older releases.
trigger: >-
  The `WITH` options are loaded into the connector's configuration class.
situations:
  - >-
    The option is misspelt, or belongs to another connector or release.
  - >-
    Before v2.3.3, a JDBC sink to Postgres was created with `switch_jdbc_pg_to_native` on (those
    releases prefix it with `stream_`), and the unknown field is `database`.
solutions:
  - risk: read-only
    text: >-
      Correct or remove the named option.
  - risk: interrupts
    text: >-
      If you never wrote `database` and this is a JDBC sink to PostgreSQL, set
      `stream_switch_jdbc_pg_to_native = false` under `[streaming.developer]` and restart the
      compute nodes.
    when: {says: ['`database`', '"database"']}
    before: v2.3.3
known_bugs:
  - {issue: 21525, fixed_in: v2.3.3}
related:
  - {id: source-unknown-with-option, relation: similar}
  - {id: connector-option-missing-field, relation: similar}
provenance: {origin: model-written, verified: true}
