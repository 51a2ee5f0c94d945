id: sqlserver-tcp-connection-failed
area: cdc
severity: error
family: connectivity
tags: [cdc, sql-server, network]
messages:
  - template: "The TCP/IP connection to the host {host}, port {port} has failed"
    third_party: SQL Server JDBC driver
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 61
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: The TCP/IP connection to the host mssql, port 1433 has failed. Error: "Connection refused."
meaning: >-
  The Java driver got no TCP connection to SQL Server. The quoted error after it tells a refusal
  from a timeout or an unknown name.
trigger: A RisingWave node validates or starts a connector to that address.
situations:
  - TCP/IP is disabled on the instance, or a firewall blocks the port.
  - A named instance listens on a dynamic port rather than 1433.
solutions:
  - risk: read-only
    text: Probe the port from the meta and compute nodes.
    command: nc -vz <host> <port>
    runs_on: shell
  - risk: interrupts
    text: >-
      In SQL Server Configuration Manager, enable TCP/IP and fix the port at the one that the
      connector uses, then restart the instance.
provenance: {origin: model-written, verified: true}
