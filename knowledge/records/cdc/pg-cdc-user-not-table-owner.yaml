id: pg-cdc-user-not-table-owner
area: cdc
severity: error
family: permission
tags: [cdc, postgres, privilege]
messages:
  - template: "Postgres user must be the owner of table '{table}' to create/alter publication"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 716
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "ERROR: must be owner of publication {publication}"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 734
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres user must be the owner of table 'orders' to create/alter publication
meaning: >-
  RisingWave has to add the table to the source's publication, and its user is not allowed to.
  Postgres requires ownership of both the table and the publication; table privileges do not help.
trigger: >-
  Creating a CDC table that the publication does not yet contain, as a user who is not a superuser.
situations:
  - A dedicated CDC user reads tables that the application's role owns.
  - A DBA created the publication, and this table is new.
solutions:
  - risk: read-only
    text: >-
      List the publications and their owners. The source's is the `publication.name` in its
      definition.
    command: SELECT pubname, pubowner::regrole FROM pg_publication;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Have an administrator publish the table, then retry. The ownership check is skipped for a
      table that is already published.
    command: ALTER PUBLICATION <publication> ADD TABLE <schema>.<table>;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Or make the CDC user a member of the roles that own the table and the publication, which also
      gives it their other rights.
    command: GRANT <owner_role> TO <cdc_user>;
    runs_on: the upstream PostgreSQL
known_bugs:
  - {issue: 20689}
related:
  - {id: pg-cdc-user-lacks-create, relation: similar}
provenance: {origin: model-written, verified: true}
