id: sqlserver-connect-failed
area: sink
severity: error
family: connectivity
tags: [sink, cdc, sql-server, network]
messages:
  - template: 'failed to connect to sql server'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 535
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to connect to sql server after routing'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 550
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: SQL Server error: failed to connect to sql server
meaning: >-
  RisingWave's native client could not open a TCP connection to SQL Server. No password has been
  checked on that connection. `after routing` means that the first server answered, and redirected
  the client to an address that failed.
trigger: >-
  A sink, or a CDC source or table, connects to the configured host and port.
situations:
  - >-
    TCP/IP is off on the instance, or a named instance listens on a dynamic port.
  - >-
    Azure SQL redirects to a port from 11000 to 11999, and only 1433 is open.
solutions:
  - risk: read-only
    text: >-
      Test the port from both the meta and the compute nodes.
    command: >-
      nc -vz <host> <port>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Give the instance a fixed TCP port. On Azure, open the redirect ports or set the server's
      connection policy to Proxy.
related:
  - {id: sqlserver-tcp-connection-failed, relation: similar}
references:
  - title: Azure SQL connectivity architecture
    url: https://docs.microsoft.com/en-us/azure/sql-database/sql-database-connectivity-architecture
provenance: {origin: model-written, verified: true}
