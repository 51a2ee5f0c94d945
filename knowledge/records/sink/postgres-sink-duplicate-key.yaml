id: postgres-sink-duplicate-key
area: sink
severity: error
family: conflict
tags: [sink, postgres]
messages:
  - template: 'db error: ERROR: duplicate key value violates unique constraint "{constraint}"'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: duplicate key value violates unique constraint "orders_pkey"
meaning: >-
  A row of the sink repeats a value that must be unique in the PostgreSQL table. An upsert settles
  conflicts on `primary_key` only, and an append-only sink on nothing, so it can collide with rows
  that it resends after a failure.
trigger: The `postgres` sink writes a row that clashes in a primary key or unique index.
solutions:
  - risk: read-only
    text: See which table and columns the index covers.
    command: SELECT indexdef FROM pg_indexes WHERE indexname = '<constraint>';
    runs_on: the target PostgreSQL
  - risk: changes-cluster
    text: >-
      If it is the primary key and the sink is append-only, create a successor with `type =
      'upsert'`. If it is another index, replace it with one that is not unique, or make the query
      unique on its columns.
  - risk: destructive
    text: When a successor is writing, remove the stuck sink.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: What it had queued, including deletes that a new sink will not send.
related:
  - {id: jdbc-sink-duplicate-key, relation: similar}
  - {id: postgres-sink-statement-failed, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: Provoked on PostgreSQL 15; the index query was run there. Not run through RisingWave.
