id: evaluation-context-missing
area: expression
severity: error
family: unsupported-operation
tags: [planner]
messages:
  - template: Context {name} not found
    generic: true
    sites:
      - path: src/expr/core/src/error.rs
        line: 102
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Context not found
    generic: true
    sites:
      - path: src/expr/src/error.rs
        line: 73
        commit: 01659936e12307e28e13287dcc3ca899b7f701e3
        release: v0.19.0
example: |
  ERROR:  QueryError: Expr error: Context not found
meaning: >-
  A function was evaluated in a place that lacks something it reads from its surroundings. `EPOCH`
  means that `proctime()` ran with no current epoch. Other names mostly stand for session state,
  such as the catalog or the time zone.
trigger: The function is computed by a part of the system that was not given that context.
situations:
  - A function that looks things up in the catalog is evaluated away from the frontend.
solutions:
  - risk: read-only
    text: >-
      Run `EXPLAIN` on the statement and find the call. If it is `proctime()` in a one-off query,
      report the plan.
  - risk: read-only
    text: >-
      For catalog look-ups, join `pg_class` or `rw_relations` instead of calling a function for each
      row.
    unless: {says: [Context EPOCH]}
  - risk: changes-cluster
    text: >-
      To read processing times later, store them: declare `t timestamptz AS proctime()` on a table
      and query that.
related:
  - {id: proctime-outside-ddl, relation: similar}
provenance: {origin: model-written, verified: true}
