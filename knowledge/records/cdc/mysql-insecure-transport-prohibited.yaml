id: mysql-insecure-transport-prohibited
area: cdc
severity: error
family: configuration
tags: [cdc, mysql, tls]
messages:
  - template: >-
      Connections using insecure transport are prohibited while --require_secure_transport=ON
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 60
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: Connections using insecure transport are prohibited while --require_secure_transport=ON.
meaning: >-
  The MySQL server accepts only TLS, and RisingWave connected in plain text. `mysql-cdc` does not
  use TLS by default.
trigger: Connecting to a server with `require_secure_transport` on.
situations:
  - A managed service such as Azure Database for MySQL enforces TLS by default.
solutions:
  - risk: changes-cluster
    text: If creating the CDC source failed, run the statement again with `ssl.mode = 'required'`.
    when: {role: [source]}
  - risk: changes-cluster
    text: If `CREATE SINK` failed, run it again with `sslMode=REQUIRED` in `jdbc.url`.
    when: {role: [sink]}
  - risk: changes-cluster
    text: If the JDBC sink already exists, give it its whole URL with `sslMode=REQUIRED` added.
    command: ALTER SINK <sink_name> CONNECTOR WITH (jdbc.url = '<new_jdbc_url>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
  - risk: destructive
    text: >-
      `ssl.mode` cannot be altered, so drop an existing CDC source or table and recreate it with
      that option.
    loses: The CDC tables and their dependants until they are rebuilt.
    when: {role: [source]}
related:
  - {id: mysql-public-key-retrieval-not-allowed, relation: similar}
references:
  - title: MySQL CDC
    url: https://docs.risingwave.com/ingestion/sources/mysql/mysql-cdc
provenance: {origin: model-written, verified: true}
