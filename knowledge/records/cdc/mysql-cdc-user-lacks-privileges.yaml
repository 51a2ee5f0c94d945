id: mysql-cdc-user-lacks-privileges
area: cdc
severity: error
family: permission
tags: [cdc, mysql, privilege]
messages:
  - template: "MySQL user doesn't have enough privileges: {privileges}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 162
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Access denied; you need (at least one of) the {privileges} privilege(s) for this operation
    third_party: MySQL
example: |
  source cannot pass validation: INVALID_ARGUMENT: MySQL user doesn't have enough privileges: [REPLICATION SLAVE, REPLICATION CLIENT]
meaning: >-
  The MySQL account lacks the privileges listed. A shared source needs `SELECT`, `REPLICATION SLAVE`
  and `REPLICATION CLIENT`; a table with its own connector also needs `RELOAD` and `SHOW DATABASES`.
trigger: Validation does not find them in `SHOW GRANTS`, or MySQL refuses a command later.
situations:
  - The grant went to the same user name with another host part.
  - Grants were made on one database, but replication privileges exist only on `*.*`.
solutions:
  - risk: read-only
    text: Sign in as the connector's user and see which account you really are.
    command: SELECT CURRENT_USER(); SHOW GRANTS;
    runs_on: the MySQL server
  - risk: changes-cluster
    text: Grant the CDC privileges directly to the source's account.
    command: >-
      GRANT SELECT, RELOAD, SHOW DATABASES, REPLICATION SLAVE, REPLICATION CLIENT ON *.* TO
      '<cdc_user>'@'<host_part>';
    runs_on: the upstream MySQL
    when: {role: [source]}
  - risk: changes-cluster
    text: Grant the sink's account the privilege that the message names.
    when: {role: [sink]}
related:
  - {id: mysql-access-denied, relation: similar}
references:
  - title: Setting up self-hosted MySQL
    url: https://docs.risingwave.com/ingestion/sources/mysql/self-hosted
provenance: {origin: model-written, verified: true}
