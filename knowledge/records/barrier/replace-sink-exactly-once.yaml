id: replace-sink-exactly-once
area: barrier
severity: error
family: unsupported-operation
tags: [sink, ddl, iceberg]
messages:
  - template: REPLACE SINK does not support exactly-once sinks yet
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 926
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: REPLACE SINK does not support exactly-once sinks yet
meaning: >-
  The existing sink is exactly-once, and such sinks cannot be replaced. The check reads the old
  sink's options, so following the hint and adding `is_exactly_once = false` to the new definition
  changes nothing.
trigger: >-
  The sink being replaced has `is_exactly_once = 'true'`, or is an Iceberg sink that was created
  with the option unset and sink decoupling on.
situations:
  - An Iceberg sink was created with default options.
solutions:
  - risk: read-only
    text: Review the present definition.
    command: >-
      SHOW CREATE SINK <sink_name>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Stop writes to the upstream and let the sink commit, then drop it and create its successor
      `FROM` a table or materialized view with `snapshot = 'false'`.
    loses: >-
      Any change made between the drop and the create, and whatever the old sink had not committed.
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
