id: relation-still-being-created
area: ddl
severity: error
family: conflict
tags: [ddl, catalog]
messages:
  - template: table is in creating procedure
    sites:
      - path: src/meta/src/manager/catalog/mod.rs
        line: 718
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  QueryError: internal error: table is in creating procedure
meaning: >-
  An earlier statement is still creating a relation with this name. The name is reserved meanwhile.
trigger: The same `CREATE` is sent again before the first has completed.
situations:
  - A client timed out during a long backfill and retried.
  - The first attempt is stuck because barriers are not completing.
solutions:
  - risk: read-only
    text: Watch the first attempt; if its progress moves, wait for it.
    command: SELECT * FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the first attempt is stuck, take its id from `SHOW JOBS` where your release has that,
      cancel it and create it again.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: The backfill that the first attempt has done so far.
related:
  - {id: catalog-name-exists, relation: similar}
provenance: {origin: model-written, verified: true}
