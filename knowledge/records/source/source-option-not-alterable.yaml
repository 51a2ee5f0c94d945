id: source-option-not-alterable
area: source
severity: error
family: unsupported-operation
tags: [source, config, ddl]
messages:
  - template: "Field '{field}' is not allowed to be altered on the fly for connector: {connector}"
    sites:
      - path: src/connector/src/allow_alter_on_fly_fields.rs
        line: 431
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'No allow_alter_on_fly fields registered for connector: {connector}'
    sites:
      - path: src/connector/src/allow_alter_on_fly_fields.rs
        line: 425
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: Field 'topic' is not allowed to be altered on the fly for connector: kafka
meaning: >-
  `ALTER` cannot change this option on a live source, and nothing was altered. For example, a Kafka
  source's SASL password can be changed, but its topic cannot.
trigger: >-
  `ALTER SOURCE` or `ALTER TABLE ... CONNECTOR WITH` names an option outside the connector's short
  list.
situations:
  - Moving a source to another topic or cluster.
  - Changing where a Kafka source starts to read.
solutions:
  - risk: read-only
    text: Get the current definition.
    command: SELECT definition FROM rw_catalog.rw_sources WHERE name = '<source_name>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: Create a second source or table with the new value, and build the dependent jobs on it.
  - risk: destructive
    text: Once a replacement and its jobs have caught up, drop the old source or table.
    loses: Its offsets, its dependants and, for a table, rows that upstream no longer has.
related:
  - {id: alter-source-on-table, relation: similar}
provenance: {origin: model-written, verified: true}
