id: pg-cdc-table-already-in-publication
area: cdc
severity: error
family: conflict
tags: [cdc, postgres]
messages:
  - template: "relation \"{table}\" is already member of publication \"{publication}\""
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 734
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INTERNAL: ERROR: relation "events" is already member of publication "rw_publication"
meaning: >-
  RisingWave tried to add a table to a publication that already has it. It decides from
  `pg_publication_tables`, which lists only the leaves of a partitioned table unless
  `publish_via_partition_root` is on.
trigger: >-
  `ALTER PUBLICATION ... ADD TABLE` runs during validation of a CDC table.
situations:
  - >-
    On an older release, a partitioned table is ingested again through a publication without that
    option.
  - Two `CREATE TABLE` statements for the same upstream table ran at once.
solutions:
  - risk: read-only
    text: Compare the real members with what `pg_publication_tables` shows.
    command: >-
      SELECT prrelid::regclass, pubviaroot FROM pg_publication_rel r JOIN pg_publication p ON p.oid
      = r.prpubid WHERE pubname = '<publication>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: If two statements ran at once, run the failed one again.
  - risk: changes-cluster
    text: >-
      For a partitioned table, use a source whose publication was created `WITH
      (publish_via_partition_root = true)`.
related:
  - {id: pg-cdc-publication-not-via-root, relation: similar}
references:
  - title: Fix for partitioned tables
    url: https://github.com/risingwavelabs/risingwave/pull/18456
provenance: {origin: model-written, verified: true}
