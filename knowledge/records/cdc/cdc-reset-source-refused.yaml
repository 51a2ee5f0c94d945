id: cdc-reset-source-refused
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, ddl, source]
messages:
  - template: "reset CDC table using RESET SOURCE statement"
    sites:
      - path: src/frontend/src/handler/reset_source.rs
        line: 37
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "RESET SOURCE only supports CDC sources"
    sites:
      - path: src/frontend/src/handler/reset_source.rs
        line: 46
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Not supported: RESET SOURCE only supports CDC sources
  HINT: This operation is only for CDC sources when offset has expired
meaning: >-
  `ALTER SOURCE ... RESET` applies only to a CDC source made with `CREATE SOURCE`. The `RESET TABLE`
  that one hint suggests is not a statement in v3.0.3.
trigger: The name belongs to a non-CDC source, or to a table with its own connector.
situations:
  - Someone tries to rewind a Kafka source, or to revive a MongoDB table.
solutions:
  - risk: read-only
    text: Check what kind of object it is.
    command: SELECT name, connector, associated_table_id FROM rw_catalog.rw_sources;
    runs_on: RisingWave
  - risk: destructive
    text: To start a table with its own connector over, drop it and create it again.
    loses: Its stored rows and dependants; what upstream no longer has does not come back.
provenance: {origin: model-written, verified: true}
