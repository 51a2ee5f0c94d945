id: pg-cdc-publication-missing
area: cdc
severity: error
family: not-found
tags: [cdc, postgres]
messages:
  - template: "Publication '{publication}' doesn't exist and auto create is disabled"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 426
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Publication autocreation is disabled, please create one and restart the connector"
    third_party: Debezium
example: |
  source cannot pass validation: INVALID_ARGUMENT: Publication 'rw_pub' doesn't exist and auto create is disabled
meaning: >-
  The publication that the source should read is not in the upstream database, and RisingWave did
  not create it. Publications are per database.
trigger: >-
  Validation with `publication.create.enable = 'false'`, or Debezium as it starts, does not find the
  publication.
situations:
  - >-
    `publication.name` was left out, so a random `rw_publication_...` name was generated.
  - The publication was made in another database, or a migration dropped it.
solutions:
  - risk: read-only
    text: Connect to the database in `database.name` and list what is published.
    command: SELECT pubname, schemaname, tablename FROM pg_publication_tables;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Create the publication in the database that `database.name` names, with exactly the name in
      `publication.name`. A running source can still stick on changes written while it was absent.
    command: >-
      CREATE PUBLICATION <publication> FOR TABLE <schema>.<table> WITH (publish_via_partition_root =
      true);
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      For a new source whose user may create publications, you can instead leave
      `publication.create.enable` at its default, `true`.
related:
  - {id: pg-cdc-publication-absent-in-wal, relation: similar}
provenance: {origin: model-written, verified: true}
