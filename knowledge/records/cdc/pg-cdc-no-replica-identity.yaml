id: pg-cdc-no-replica-identity
area: cdc
severity: error
family: configuration
tags: [cdc, postgres]
messages:
  - template: >-
      cannot update table "{table}" because it does not have a replica identity and publishes
      updates
    third_party: PostgreSQL
  - template: >-
      cannot delete from table "{table}" because it does not have a replica identity and publishes
      deletes
    third_party: PostgreSQL
example: |
  ERROR: cannot update table "audit_log" because it does not have a replica identity and publishes updates
  HINT: To enable updating the table, set REPLICA IDENTITY using ALTER TABLE.
meaning: >-
  Postgres is rejecting the application's own writes. The table is in a publication but has no key
  by which to identify changed rows.
trigger: An `UPDATE` or `DELETE` on a published table with no primary key or other replica identity.
situations:
  - A publication made `FOR ALL TABLES` took in a keyless table.
  - >-
    `CREATE TABLE` in RisingWave published the table and then failed its primary key check.
solutions:
  - risk: read-only
    text: Find the publications that contain the table.
    command: SELECT pubname FROM pg_publication_tables WHERE tablename = '<table>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: Unblock writes by logging whole old rows, at the cost of more WAL, or add a primary key.
    command: ALTER TABLE <table> REPLICA IDENTITY FULL;
    runs_on: the upstream PostgreSQL
  - risk: destructive
    text: >-
      If nothing needs the table, take it out of the publication (not possible with `FOR ALL
      TABLES`).
    command: ALTER PUBLICATION <publication> DROP TABLE <table>;
    runs_on: the upstream PostgreSQL
    loses: Its later changes, for every reader of that publication.
related:
  - {id: cdc-primary-key-mismatch, relation: similar}
references:
  - title: PostgreSQL CDC
    url: https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc
provenance: {origin: model-written, verified: true}
