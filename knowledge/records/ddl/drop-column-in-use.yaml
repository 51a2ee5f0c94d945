id: drop-column-in-use
area: ddl
severity: error
family: conflict
tags: [ddl, schema-change]
messages:
  - template: "unable to drop the column due to being referenced by downstream materialized views or sinks"
    sites:
      - path: src/meta/src/stream/stream_graph/fragment.rs
        line: 1935
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Invalid parameter: unable to drop the column due to being referenced by downstream materialized views or sinks
meaning: >-
  The change would remove a column that a downstream streaming job reads. The table is left as it
  was. A job that outputs `SELECT *` reads the columns that existed at its creation, although its
  SQL names none.
trigger: >-
  `ALTER TABLE ... DROP COLUMN`, or a schema refresh in which a table loses a column.
situations:
  - >-
    A field was removed upstream, in a schema registry or a CDC table, while a view still selects
    it.
solutions:
  - risk: read-only
    text: Find the jobs that read this relation.
    command: >-
      SELECT r.name, r.definition FROM rw_catalog.rw_depend d JOIN rw_catalog.rw_relations r ON r.id
      = d.objid WHERE d.refobjid = '<table>'::regclass;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Create versions of the downstream jobs without the column, and move readers over.
  - risk: destructive
    text: Drop the jobs that still read the column, then repeat the change.
    loses: The old jobs with their state, and the column's values.
related:
  - {id: drop-blocked-by-dependants, relation: similar}
provenance: {origin: model-written, verified: true}
