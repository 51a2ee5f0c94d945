id: cannot-cast-type
area: sql
severity: error
family: schema-mismatch
tags: [binder, data-type]
messages:
  - template: cannot cast type "{from_type}" to "{to_type}"{context}
    sites:
      - path: src/frontend/src/expr/type_inference/cast.rs
        line: 168
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/expr/function_call.rs
        line: 177
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    cannot cast type "character varying" to "jsonb" in Assign context
meaning: >-
  There is no cast between the two types that is allowed in this position. `Implicit` and `Assign`
  contexts permit fewer casts than a written one; in `Explicit` context a written cast was refused
  too.
trigger: >-
  A value is inserted, assigned, passed or cast to a type that its own type does not convert to.
situations:
  - A driver binds a string to a `jsonb`, timestamp or numeric column.
  - An epoch number is cast straight to a timestamp.
  - The columns of an `INSERT ... SELECT` are in another order than the target's.
solutions:
  - risk: read-only
    text: >-
      Try a written cast, as in `$1::jsonb`. With the PostgreSQL JDBC driver,
      `stringtype=unspecified` lets the server type string parameters.
    unless: {says: [in Explicit context]}
  - risk: read-only
    text: >-
      Where a written cast is refused too, use a function: `to_timestamp(ms / 1000.0)` for epoch
      milliseconds, `to_jsonb(x)` for JSON, `jsonb_populate_record` for a struct.
  - risk: read-only
    text: >-
      For an `INSERT` or a sink into a table, compare the order of the selected columns with the
      table's.
    command: DESCRIBE <table>;
    runs_on: RisingWave
    unless: {says: [in Explicit context]}
related:
  - {id: types-cannot-be-matched, relation: similar}
references:
  - title: Casting
    url: https://docs.risingwave.com/sql/data-types/casting
provenance: {origin: model-written, verified: true}
