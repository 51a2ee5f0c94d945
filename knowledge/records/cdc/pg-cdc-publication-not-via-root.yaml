id: pg-cdc-publication-not-via-root
area: cdc
severity: error
family: configuration
tags: [cdc, postgres]
messages:
  - template: "Table '{table}' has partitions, which requires publication '{publication}' to be created with `publish_via_partition_root = true`. \nHint: you can run `SELECT pubviaroot from pg_publication WHERE pubname = '{pubname}'` in the upstream Postgres to check."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 481
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  INVALID_ARGUMENT: Table 'events' has partitions, which requires publication 'rw_pub' to be created with `publish_via_partition_root = true`.
  Hint: you can run `SELECT pubviaroot from pg_publication WHERE pubname = 'rw_pub'` in the upstream Postgres to check.
meaning: >-
  The publication labels each change with its partition's name, so a CDC table on the parent would
  match none of them.
trigger: >-
  Creating a CDC table on a partitioned table whose existing publication has `pubviaroot` off.
situations:
  - The publication was made by hand; Postgres leaves the option off by default.
  - >-
    The table has `INHERITS` children, which the check also counts. The option then passes the
    check, but the children's changes still arrive under their own names.
solutions:
  - risk: read-only
    text: >-
      List what was added to the publication, and check whether any CDC table or other subscriber
      reads a single partition through it.
    command: >-
      SELECT p.puballtables, r.prrelid::regclass FROM pg_publication p LEFT JOIN pg_publication_rel
      r ON r.prpubid = p.oid WHERE p.pubname = '<publication>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If no partition is listed or read on its own, publish changes under the parent's name and
      retry. A reader of a single partition would stop seeing its changes.
    command: ALTER PUBLICATION <publication> SET (publish_via_partition_root = true);
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If a partition is read on its own, create a second source with its own publication, made `WITH
      (publish_via_partition_root = true)`.
related:
  - {id: pg-cdc-partition-already-published, relation: similar}
provenance: {origin: model-written, verified: true}
