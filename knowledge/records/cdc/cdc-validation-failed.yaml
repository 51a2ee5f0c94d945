id: cdc-validation-failed
area: cdc
severity: error
family: external-system
tags: [cdc, ddl]
symptom: true
messages:
  - template: source cannot pass validation
    generic: true
    sites:
      - path: src/connector/src/source/cdc/enumerator/mod.rs
        line: 146
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  1: failed to create source worker
  2: failed to create SplitEnumerator
  3: source cannot pass validation
meaning: >-
  The meta node's check of a CDC definition against the upstream database failed, and the text after
  this says why. `Internal error:` there marks a Java exception, often from connecting or signing
  in.
trigger: A CDC source or table is created, or the meta node sets up an existing one again.
situations:
  - The database cannot be reached from the meta node with the given address and credentials.
  - Its replication settings, the user's rights or the table's definition do not pass.
solutions:
  - risk: read-only
    text: >-
      If the last line is vague, search the meta node's log for `Internal error on source
      validation` or `Source validation failed` to get the Java stack trace.
    unless: {says: [Internal error on source validation, Source validation failed]}
  - risk: read-only
    text: >-
      Connect with the database's own client from the meta node's network, using exactly the values
      in `WITH`.
related:
  - {id: mongodb-cdc-connect-failed, relation: follows-from}
  - {id: postgres-jdbc-connection-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
