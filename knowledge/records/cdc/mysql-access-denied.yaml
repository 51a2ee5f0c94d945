id: mysql-access-denied
area: cdc
severity: error
family: authentication
tags: [cdc, mysql, auth]
messages:
  - template: "Access denied for user '{user}'@'{host}'"
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 60
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: Access denied for user 'rw_cdc'@'10.4.2.17' (using password: YES)
meaning: >-
  A MySQL-protocol server turned the account away. With `using password` it is usually the sign-in
  that failed, and the host is then RisingWave's address as the server sees it. With `to database`
  the account, shown with its own host pattern, lacks rights there.
trigger: >-
  A CDC source, a sink, `mysql_query` or a MySQL meta store opens a connection or runs a statement
  that the account may not.
situations:
  - The password is wrong or was rotated.
  - The account exists only for `localhost`, or demands TLS.
solutions:
  - risk: read-only
    text: As an administrator, check that an account matches the host in the message.
    command: SELECT user, host, ssl_type FROM mysql.user WHERE user = '<user>';
    runs_on: the MySQL server
    unless: {connector: [starrocks, doris]}
  - risk: changes-cluster
    text: >-
      Create or grant the account for RisingWave's subnet, with the password that RisingWave uses.
  - risk: changes-cluster
    text: >-
      If the password has changed, give a shared CDC source the new one; a table with its own
      connector takes `ALTER TABLE`.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (password = '<new_password>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      If the password has changed, give a JDBC sink the new one. If it is written in `jdbc.url`,
      alter that option instead.
    command: ALTER SINK <sink_name> CONNECTOR WITH (password = '<new_password>');
    runs_on: RisingWave
    when: {role: [sink]}
    unless: {connector: [starrocks, doris]}
    since: v2.7.3
  - risk: interrupts
    text: >-
      If this is the meta store's account, correct the meta node's credentials for it and restart
      that node.
    when: {node: [meta]}
    unless: {role: [source, sink]}
related:
  - {id: mysql-insecure-transport-prohibited, relation: similar}
provenance: {origin: model-written, verified: true}
