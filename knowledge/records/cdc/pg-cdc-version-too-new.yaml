id: pg-cdc-version-too-new
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, postgres, upgrade]
messages:
  - template: "Postgres major version should be less than or equal to 17."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 120
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Postgres version should be less than 16."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 84
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  source cannot pass validation: FAILED_PRECONDITION: Postgres major version should be less than or equal to 17.
meaning: >-
  The upstream Postgres is newer than this RisingWave release accepts for CDC. The number in the
  text can lag behind the check: v3.0.3 accepts 18 and refuses 19 onwards.
trigger: Creating a `postgres-cdc` source or table against a major version above the built-in limit.
situations:
  - Postgres was upgraded first, or a container uses the `latest` tag.
solutions:
  - risk: read-only
    text: Note the server's major version.
    command: SELECT version();
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: Upgrade RisingWave or use an older Postgres.
related:
  - {id: mysql-cdc-version-8-4-refused, relation: similar}
provenance: {origin: model-written, verified: true}
