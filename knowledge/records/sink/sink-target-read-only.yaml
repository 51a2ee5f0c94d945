id: sink-target-read-only
area: sink
severity: error
family: external-system
tags: [sink, postgres, mysql, jdbc]
messages:
  - template: 'db error: ERROR: cannot execute {statement} in a read-only transaction'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: cannot execute {statement} in a read-only transaction'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Error when exec {sqlstate}, message The {product} server is running with the {option} option so it cannot execute this statement'
    third_party: MySQL
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec HY000, message The MySQL server is running with the --read-only option so it cannot execute this statement
meaning: >-
  The database that the connector writes to accepts only reads. Its address may lead to a replica
  since a failover; some managed services also turn read-only when their disk fills.
trigger: A write reaches a standby, or a server that was set to read-only.
solutions:
  - risk: read-only
    text: Through the sink's own address, ask whether this is a standby.
    command: SELECT pg_is_in_recovery(), current_setting('default_transaction_read_only');
    runs_on: the target PostgreSQL
    unless: {says: [server is running with the]}
  - risk: read-only
    text: Through the sink's own address, see which server answers.
    command: SELECT @@hostname, @@read_only;
    runs_on: the target MySQL
    when: {says: [server is running with the]}
  - risk: changes-cluster
    text: >-
      Make the host name lead to the primary, or end the read-only mode on a server that is the
      primary. The sink reconnects when it retries.
  - risk: changes-cluster
    text: Or give the sink the primary's address.
    command: ALTER SINK <sink_name> CONNECTOR WITH (jdbc.url = '<primary_jdbc_url>');
    runs_on: RisingWave
    when: {says: [Error when exec, was aborted]}
    since: v2.7.3
related:
  - {id: meta-store-read-only, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15 and MariaDB 10.11, set to read-only; the MySQL query was run on
    MariaDB. Not run through RisingWave.
