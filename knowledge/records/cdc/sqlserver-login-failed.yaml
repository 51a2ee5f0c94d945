id: sqlserver-login-failed
area: cdc
severity: error
family: authentication
tags: [cdc, sql-server, auth]
messages:
  - template: "Login failed for user '{user}'"
    third_party: SQL Server
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 61
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Cannot open database \"{database}\" requested by the login"
    third_party: SQL Server
example: |
  source cannot pass validation: Internal error: Login failed for user 'rw_cdc'. ClientConnectionId:5b1f0c52-7a1e-4c55-9d0e-2f6a4f1b7c11
meaning: >-
  SQL Server refused the login, or the database that it asked for. The client is told little on
  purpose; the server's error log usually has the reason.
trigger: A SQL Server source or sink connects.
situations:
  - The password is wrong or expired, or the server permits only Windows authentication.
  - The database is misspelt, or the login has no user in it.
solutions:
  - risk: read-only
    text: Read the reason as an administrator.
    command: EXEC sp_readerrorlog 0, 1, 'Login failed';
    runs_on: the SQL Server instance
  - risk: changes-cluster
    text: If a `CREATE` failed, retry it with the right password and database name.
  - risk: changes-cluster
    text: If the login is not mapped to a user, add it in the database that the connector names.
    command: CREATE USER <user> FOR LOGIN <user>;
    runs_on: the SQL Server instance
  - risk: changes-cluster
    text: If the password has changed, give a shared CDC source the new one.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (password = '<new_password>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      A `sqlserver` sink's password cannot be altered. If it has changed, set the login's password
      to the one that the sink has.
    when: {role: [sink]}
related:
  - {id: sqlserver-tcp-connection-failed, relation: similar}
provenance: {origin: model-written, verified: true}
