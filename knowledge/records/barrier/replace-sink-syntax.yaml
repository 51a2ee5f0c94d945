id: replace-sink-syntax
area: barrier
severity: error
family: invalid-statement
tags: [sink, ddl, parser]
messages:
  - template: REPLACE SINK should be used instead of CREATE OR REPLACE SINK
    sites:
      - path: src/sqlparser/src/parser.rs
        line: 1973
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: REPLACE SINK does not support IF NOT EXISTS
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 845
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by:
    sql parser error: REPLACE SINK should be used instead of CREATE OR REPLACE SINK
meaning: >-
  No single statement both creates a missing sink and replaces an existing one. `REPLACE SINK` needs
  the sink to exist, and takes neither a `CREATE OR` prefix nor `IF NOT EXISTS`.
trigger: One of those two forms is used for a sink.
situations:
  - A migration tool generates the same idempotent DDL for sinks as for views.
solutions:
  - risk: read-only
    text: Test for the sink first.
    command: >-
      SELECT id FROM rw_catalog.rw_sinks WHERE name = '<sink_name>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Run `CREATE SINK` if the sink does not exist, and otherwise `REPLACE SINK ... FROM` a table or
      materialized view. Replacement is refused for `AS SELECT`, `INTO`, exactly-once sinks and
      `auto.schema.change`.
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
