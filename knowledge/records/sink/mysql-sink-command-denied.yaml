id: mysql-sink-command-denied
area: sink
severity: error
family: permission
tags: [sink, mysql, jdbc, privilege]
messages:
  - template: 'Error when exec {sqlstate}, message {privilege} command denied to user ''{user}''@''{host}'' for table {table}'
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec 42000, message INSERT command denied to user 'rw'@'10.0.3.7' for table 'orders'
meaning: >-
  MySQL knows the sink's account but does not let it run this kind of statement on the table. An
  upsert sink needs `SELECT`, `INSERT`, `UPDATE` and `DELETE`.
trigger: The sink first sends a statement that its grants do not cover, often its first delete.
solutions:
  - risk: read-only
    text: Signed in as the sink's account, list its grants. They name the host pattern that applies.
    command: SHOW GRANTS;
    runs_on: the target MySQL
  - risk: changes-cluster
    text: As an administrator, add the missing rights.
    command: >-
      GRANT SELECT, INSERT, UPDATE, DELETE ON <target_database>.<target_table> TO
      '<user>'@'<host_pattern>';
    runs_on: the target MySQL
related:
  - {id: jdbc-sink-statement-failed, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on MariaDB 10.11, where the grant let an upsert and a delete pass. Not run through
    RisingWave.
