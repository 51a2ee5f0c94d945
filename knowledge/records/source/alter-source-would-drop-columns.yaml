id: alter-source-would-drop-columns
area: source
severity: error
family: unsupported-operation
tags: [source, ddl, schema-change, schema-registry]
messages:
  - template: 'this altering statement will drop columns, which is not supported yet: {columns}'
    sites:
      - path: src/frontend/src/handler/alter_source_with_sr.rs
        line: 247
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: Feature is not yet implemented: this altering statement will drop columns, which is not supported yet: (age: integer)
meaning: >-
  The new schema lacks columns that the source has, and a source's refresh may only add. The source
  keeps its present columns.
trigger: >-
  `ALTER SOURCE ... REFRESH SCHEMA`, or a new `FORMAT ... ENCODE`, resolves to a schema without the
  listed name and type.
situations:
  - A field was removed or renamed upstream.
  - A field's type changed, which counts as dropping the old column.
solutions:
  - risk: read-only
    text: Compare the listed columns with the subject's latest version.
  - risk: changes-cluster
    text: Register a version that keeps those fields beside the new ones, and refresh again.
  - risk: changes-cluster
    text: >-
      If the columns must go, create a new source from the new schema and build new dependent jobs
      on it.
provenance: {origin: model-written, verified: true}
