id: mysql-public-key-retrieval-not-allowed
area: cdc
severity: error
family: authentication
tags: [cdc, mysql, auth, tls]
messages:
  - template: "Public Key Retrieval is not allowed"
    third_party: MySQL Connector/J
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Actor 31 exited unexpectedly: Executor error: Connector error: Connector configuration is not valid. Unable to connect: Public Key Retrieval is not allowed
meaning: >-
  MySQL 8 asked for a full `caching_sha2_password` sign-in, which the Java driver by default refuses
  over an unencrypted connection. It can come and go, because a full sign-in to that account fills
  the server's cache again.
trigger: >-
  The connector connects without TLS while the user is absent from MySQL's authentication cache.
situations:
  - >-
    MySQL restarted or `FLUSH PRIVILEGES` ran. CDC validation permits key retrieval, so it can pass
    where the running connector fails.
solutions:
  - risk: changes-cluster
    text: >-
      For a quick recovery, sign in once as the same account with the `mysql` client, which refills
      the cache.
    command: mysql -h <mysql_host> -u <mysql_user> -p --get-server-public-key -e 'SELECT 1'
    runs_on: shell
  - risk: changes-cluster
    text: For a lasting fix, create the CDC source with `ssl.mode = 'required'`.
    when: {role: [source]}
  - risk: changes-cluster
    text: For a lasting fix, create the JDBC sink with `sslMode=REQUIRED` in its `jdbc.url`.
    when: {role: [sink]}
  - risk: changes-cluster
    text: To switch an existing JDBC sink to TLS, set its whole URL again with `sslMode=REQUIRED`.
    command: ALTER SINK <sink_name> CONNECTOR WITH (jdbc.url = '<new_jdbc_url>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
  - risk: destructive
    text: >-
      `ssl.mode` cannot be altered, so an existing CDC source has to be dropped and created again
      with `ssl.mode = 'required'`.
    loses: The source's binlog position, its tables and their dependants, which must be rebuilt.
    when: {role: [source]}
known_bugs:
  - {issue: 25617}
related:
  - {id: mysql-access-denied, relation: similar}
provenance: {origin: model-written, verified: true}
