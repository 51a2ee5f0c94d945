id: pg-cdc-user-lacks-create
area: cdc
severity: error
family: permission
tags: [cdc, postgres, privilege]
messages:
  - template: "Postgres user must have create privilege on database '{database}'"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 667
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres user must have create privilege on database 'shop'
meaning: >-
  The CDC user lacks the database-level `CREATE` right that RisingWave requires before it creates or
  extends a publication. The `CREATEDB` role attribute is a different thing.
trigger: >-
  Creating a CDC table that the source's publication does not yet cover, without being a superuser.
situations:
  - The user was set up as a read-only replication account.
solutions:
  - risk: changes-cluster
    text: >-
      Let an administrator add the table to the source's publication, or create that publication
      with the table in it. No `CREATE` right is needed then.
    command: ALTER PUBLICATION <publication> ADD TABLE <schema>.<table>;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Or grant the `CREATE` right. The user also needs ownership of the table, and of the
      publication if it exists.
    command: GRANT CREATE ON DATABASE <database> TO <cdc_user>;
    runs_on: the upstream PostgreSQL
related:
  - {id: pg-cdc-publication-missing, relation: similar}
provenance: {origin: model-written, verified: true}
