id: postgres-sink-value-does-not-fit
area: sink
severity: error
family: bad-data
tags: [sink, postgres, data-type]
messages:
  - template: 'db error: ERROR: value too long for type {type}'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: numeric field overflow'
    third_party: PostgreSQL
    generic: true
example: |
  Executor error: Sink error: failed to execute upsert statement: INSERT INTO "public"."orders" ("id", "note") VALUES ($1, $2), parameters: [Some(Builtin(Int32(7))), None]: db error: ERROR: value too long for type character varying(20)
meaning: >-
  A string or number from the sink is too big for its PostgreSQL column. PostgreSQL does not name
  the column, and the sink stays at this row until it fits.
trigger: A value passes the length or precision that the target declares and RisingWave does not.
solutions:
  - risk: read-only
    text: List the columns that have a limit.
    command: >-
      SELECT column_name, character_maximum_length, numeric_precision, numeric_scale FROM
      information_schema.columns WHERE table_name = '<target_table>';
    runs_on: the target PostgreSQL
  - risk: changes-cluster
    text: >-
      Remove the limit by making the column `text`, or plain `numeric`. This briefly locks the
      table, and is refused while a view uses the column.
    command: ALTER TABLE <target_table> ALTER COLUMN <column> TYPE <wider_type>;
    runs_on: the target PostgreSQL
related:
  - {id: jdbc-sink-value-does-not-fit, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15; the string passed once its column was text. Not run through
    RisingWave.
