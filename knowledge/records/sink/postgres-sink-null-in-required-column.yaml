id: postgres-sink-null-in-required-column
area: sink
severity: error
family: bad-data
tags: [sink, postgres]
messages:
  - template: 'db error: ERROR: null value in column "{column}" of relation "{table}" violates not-null constraint'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: null value in column "{column}" violates not-null constraint'
    third_party: PostgreSQL
    generic: true
example: |
  Executor error: Sink error: failed to execute upsert statement: INSERT INTO "public"."orders" ("id", "note") VALUES ($1, $2), parameters: [Some(Builtin(Int32(7))), None]: db error: ERROR: null value in column "note" of relation "orders" violates not-null constraint
meaning: >-
  A row would put NULL in a column that PostgreSQL declares `NOT NULL`. The sink retries that same
  row, so nothing behind it is delivered.
trigger: The sink sends NULL for the column, or leaves out one that has no default.
solutions:
  - risk: read-only
    text: Count the NULLs in the sink's input, if it has this column.
    command: SELECT count(*) FROM <relation> WHERE <column> IS NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the sink does not fill the column, give it a default.
    command: ALTER TABLE <table> ALTER COLUMN <column> SET DEFAULT <default_value>;
    runs_on: the target PostgreSQL
  - risk: changes-cluster
    text: If the sink sends NULL, allow that, which works for any column outside the primary key.
    command: ALTER TABLE <table> ALTER COLUMN <column> DROP NOT NULL;
    runs_on: the target PostgreSQL
related:
  - {id: jdbc-sink-null-in-required-column, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: Provoked on PostgreSQL 15; the row passed once NULL was allowed. Not run through RisingWave.
