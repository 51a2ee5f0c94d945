id: postgres-jdbc-connection-failed
area: cdc
severity: error
family: connectivity
tags: [cdc, postgres, jdbc, network]
messages:
  - template: >-
      Connection to {address} refused. Check that the hostname and port are correct and that the
      postmaster is accepting TCP/IP connections
    third_party: PostgreSQL JDBC driver
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: The connection attempt failed.
    third_party: PostgreSQL JDBC driver
    generic: true
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: Connection to localhost:5432 refused. Check that the hostname and port are correct and that the postmaster is accepting TCP/IP connections.
meaning: >-
  RisingWave's Java connector could not open a connection to Postgres. `refused` usually means that
  nothing listens at that address; `attempt failed` usually hides a DNS failure or a timeout.
trigger: The meta node validates, or a compute node starts, a Postgres CDC source or JDBC sink.
situations:
  - >-
    `localhost` was given, which inside a container is RisingWave itself.
  - A firewall or `listen_addresses` keeps the nodes out, or Postgres is down.
solutions:
  - risk: read-only
    text: Test from both the meta and the compute node's network.
    command: pg_isready -h <postgres_host> -p <postgres_port>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Use an address that the meta and compute nodes can resolve, such as the Compose or Kubernetes
      service name, and open the port to them.
related:
  - {id: mysql-communications-link-failure, relation: similar}
provenance: {origin: model-written, verified: true}
