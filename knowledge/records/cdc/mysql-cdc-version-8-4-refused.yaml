id: mysql-cdc-version-8-4-refused
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, mysql, upgrade]
messages:
  - template: "MySQL version should be less than 8.4"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 70
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
example: |
  source cannot pass validation: FAILED_PRECONDITION: MySQL version should be less than 8.4
meaning: >-
  This RisingWave release cannot read from MySQL 8.4 or later, which removed `SHOW MASTER STATUS`.
  The check is gone in v2.7.0, where 8.4 is supported.
trigger: Creating a `mysql-cdc` source on an older RisingWave against a newer MySQL.
situations:
  - A `mysql:latest` or `mysql:8` image pulled in 8.4 or above.
solutions:
  - risk: read-only
    text: Note RisingWave's release.
    command: SELECT version();
    runs_on: RisingWave
  - risk: changes-cluster
    text: Upgrade RisingWave to v2.7.0 or later, or stay on MySQL 8.0 until you can.
provenance: {origin: model-written, verified: true}
