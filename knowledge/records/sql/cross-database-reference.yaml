id: cross-database-reference
area: sql
severity: error
family: unsupported-operation
tags: [binder, catalog]
messages:
  - template: 'cross-database references are not implemented: "{name}"'
    sites:
      - path: src/frontend/src/binder/relation/mod.rs
        line: 185
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: cross-database references are not implemented: "analytics.public.orders"
meaning: >-
  The statement names an object in a database other than the session's, in a place where that is not
  allowed. In the name of a table or similar object, the first of three dotted parts is the
  database.
trigger: A three-part object name begins with something other than the current database.
situations:
  - >-
    `CREATE` or `DROP` is sent over a connection to the default database, `dev`.
  - A migration tool qualifies names with another database than the one it connects to.
solutions:
  - risk: read-only
    text: See where the session is.
    command: SELECT current_database();
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Connect to the database that holds the object, or leave off the first part if it was a
      mistake.
related:
  - {id: catalog-object-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
