id: postgres-sink-deadlock
area: sink
severity: error
family: conflict
tags: [sink, postgres]
messages:
  - template: 'db error: ERROR: deadlock detected'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: failed to execute upsert statement: INSERT INTO "public"."orders" ("id", "note") VALUES ($1, $2), parameters: [Some(Builtin(Int32(7))), None]: db error: ERROR: deadlock detected
meaning: >-
  PostgreSQL rolled back the sink's transaction because it and another each waited for the other's
  locks. The sink sends the rows again, so a rare deadlock costs only a retry.
trigger: Two transactions lock the same rows or tables in opposite orders.
solutions:
  - risk: read-only
    text: >-
      Search PostgreSQL's log for `deadlock detected`. The entry has the statements of both parties.
  - risk: changes-cluster
    text: If both statements come from this sink, run it with a single writer.
    command: ALTER SINK <sink_name> SET PARALLELISM = 1;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If the other party is an application or a second sink, keep its writes off this sink's rows,
      or shorten its transactions.
related:
  - {id: jdbc-sink-lock-conflict, relation: similar}
  - {id: postgres-sink-statement-failed, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: Provoked on PostgreSQL 15; no step was tried. Not run through RisingWave.
