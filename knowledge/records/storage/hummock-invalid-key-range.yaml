id: hummock-invalid-key-range
area: storage
severity: error
family: broken-invariant
tags: [hummock]
messages:
  - template: 'invalid iter key range: {table_id} {left} {right}'
    sites:
      - path: src/storage/src/hummock/store/version.rs
        line: 1017
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/storage/src/hummock/store/version.rs
        line: 1014
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: Other error: invalid iter key range: 93 TableKey { 00210a } TableKey { 002104 }
meaning: >-
  A storage scan was requested with its end before its start. The caller computed the bounds
  wrongly.
trigger: An operator or query opens an iterator on a reversed key range.
situations:
  - A bug in the code that reads this table produced a start key past the end key.
solutions:
  - risk: read-only
    text: >-
      Find the job that owns the table. If no row comes back, try the id in `rw_relations`.
    command: SELECT name, job_name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: interrupts
    text: Move to a current release. If it happens there, report the table and both bounds.
provenance: {origin: model-written, verified: true}
