id: sink-primary-key-column-not-found
area: sink
severity: error
family: not-found
tags: [sink, planner]
messages:
  - template: "Sink primary key column not found: {column}. Please use ',' as the delimiter for different primary key columns."
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 172
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Invalid input syntax: Sink primary key column not found: OrderId. Please use ',' as the delimiter for different primary key columns.
meaning: >-
  A name in `primary_key` is not among the sink's output columns. The option is split at commas and
  letter case counts.
trigger: >-
  Planning a `CREATE SINK`; the same lookup also serves an Iceberg table's partition columns.
situations:
  - The option has capitals, but the unquoted column was folded to lower case.
  - The query renamed or left out the column, or the names are separated by spaces.
solutions:
  - risk: read-only
    text: List the input's columns as they are stored.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Write the output names, without quotes or brackets, as in `primary_key = 'order_id,line_no'`.
  - risk: read-only
    text: If the name is an Iceberg partition column, add it to the sink's select list.
related:
  - {id: sink-upsert-needs-primary-key, relation: similar}
provenance: {origin: model-written, verified: true}
