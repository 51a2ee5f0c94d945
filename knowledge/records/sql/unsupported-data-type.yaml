id: unsupported-data-type
area: sql
severity: error
family: unsupported-operation
tags: [binder, data-type]
messages:
  - template: 'unsupported data type: {type}'
    generic: true
    sites:
      - path: src/frontend/src/binder/expr/mod.rs
        line: 1067
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/common/src/types/mod.rs
        line: 1097
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: unsupported data type: NUMERIC(12,2)
meaning: >-
  RisingWave cannot use this type here. After `Feature is not yet implemented`, the SQL names a type
  that it lacks; for a bound parameter, an array, struct, map or vector was sent in binary form.
  Some connectors and WASM UDFs use the same words for a type that they cannot convert.
trigger: A column, cast or bound parameter has a type outside the supported set.
situations:
  - DDL copied from PostgreSQL has `NUMERIC(p,s)`, `UUID`, `JSON`, `TIME WITH TIME ZONE` or an enum.
  - A tool's catalog query casts to a type such as `regtype`.
  - A driver sends an array parameter, as with JDBC's `setArray`.
solutions:
  - risk: read-only
    text: >-
      If it is a bound array parameter, pass it as a string such as `{1,2,3}` and convert it in SQL
      with `$1::varchar::bigint[]`.
  - risk: changes-cluster
    text: >-
      If the SQL names the type, run it again with `NUMERIC` without a precision, `VARCHAR` for
      UUIDs and enums, and `JSONB` for JSON.
related:
  - {id: char-type-unsupported, relation: similar}
  - {id: serial-type-unsupported, relation: similar}
  - {id: unsupported-parameter-oid, relation: similar}
references:
  - title: Overview of data types
    url: https://docs.risingwave.com/sql/data-types/overview
provenance: {origin: model-written, verified: true}
