id: stored-definition-unreadable-panic
area: ddl
severity: critical
family: broken-invariant
tags: [ddl, panic, catalog]
messages:
  - template: should contains only one statement
    sites:
      - path: src/meta/src/controller/rename.rs
        line: 42
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to parse relation definition
    sites:
      - path: src/meta/src/controller/rename.rs
        line: 38
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/meta/src/controller/rename.rs:74:45:
  failed to parse relation definition: ParserError("Expected WITH, found: EOF")
meaning: >-
  An `ALTER` had to rewrite an object's stored SQL, and that text was empty or would not parse.
  During a rename this can crash the meta node. `Panicked when handling the request` means that a
  frontend caught it.
trigger: An object is altered or renamed, and its own definition or a dependant's is read back.
situations:
  - >-
    A dependant's definition was stored in a form that does not parse back.
  - On an old release, `ALTER SOURCE ... ADD COLUMN` was run on a table with a connector.
solutions:
  - risk: read-only
    text: >-
      Stop any script that retries the statement. Inspect the stored SQL of the object and its
      dependants.
    command: SELECT name, relation_type, definition FROM rw_catalog.rw_relations;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For a table with a connector, use `ALTER TABLE` and not `ALTER SOURCE`. In place of a rename,
      create a view with the new name.
related:
  - {id: alter-source-on-table, relation: similar}
  - {id: frontend-request-panicked, relation: similar}
references:
  - title: The fix for tables with a connector
    url: https://github.com/risingwavelabs/risingwave/pull/14922
provenance: {origin: model-written, verified: true}
