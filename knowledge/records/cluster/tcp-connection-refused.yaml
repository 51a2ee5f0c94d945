id: tcp-connection-refused
area: cluster
severity: error
family: connectivity
tags: [network, grpc]
messages:
  - template: 'Connection refused (os error {errno})'
    third_party: the operating system
    generic: true
    sites:
      - path: src/rpc_client/src/lib.rs
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'tcp connect error: Connection refused'
    third_party: hyper
    generic: true
  - template: 'kind: ConnectionRefused, message: "Connection refused"'
    third_party: the operating system
    generic: true
  - template: 'Connection refused (os error 111)'
    third_party: the operating system
    generic: true
  - template: 'Connection refused (os error 61)'
    third_party: the operating system
    generic: true
  - template: 'tcp connect error: Connection refused (os error 111)'
    third_party: hyper
    generic: true
  - template: 'tcp connect error: Connection refused (os error 61)'
    third_party: hyper
    generic: true
example: |
  ERROR: gRPC request to meta service failed: The service is currently unavailable: transport error: tcp connect error: Connection refused (os error 111)
meaning: >-
  A connection that RisingWave tried to open was turned away. Unless a firewall rejected it, the
  process behind that port is down, still starting, or listening elsewhere. The text before this
  cause often names the peer: another node, or an outside system.
trigger: >-
  A node opens a TCP connection to a closed port.
situations:
  - >-
    The meta node or a compute node has just crashed or is restarting.
  - >-
    The address is `localhost` or `127.0.0.1`, which inside a container means that container.
  - >-
    The peer listens only on loopback, or on another port than the one configured.
solutions:
  - risk: read-only
    text: >-
      Check that the outside system is up at the host and port in the connector's options. Inside a
      container, `localhost` is that container.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
  - risk: read-only
    text: >-
      Check that the object store, such as MinIO, is up at the endpoint in the message.
    when: {says: [ObjectStore, object_store]}
  - risk: read-only
    text: >-
      Check that the database is up. For the meta store, its address is the meta node's
      `--sql-endpoint`.
    when: {says: [communicating with database, sqlx, sea_orm]}
  - risk: read-only
    text: >-
      See whether the node that was dialled is running, and how its last log ended if it restarted.
    command: >-
      kubectl logs <peer_pod> --previous
    runs_on: shell
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: read-only
    text: >-
      Test the peer's port from the pod or host that logged this. If it is refused, see whether the
      peer has crashed or is still starting.
    command: >-
      nc -vz -w 5 <peer_host> <peer_port>
    runs_on: shell
  - risk: read-only
    text: >-
      Compare the nodes' registered addresses with the real ones.
    command: >-
      SELECT id, type, host, port, state FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: changes-cluster
    text: >-
      Start the peer if it is down, or have it listen on an address that RisingWave can reach.
    unless: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: changes-cluster
    text: >-
      If the same database now has another address, point the CDC source at it.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (hostname = '<new_host>', port = '<new_port>');
    runs_on: RisingWave
    when: {role: [source], connector: [postgres, mysql, sql-server], says: [cdc]}
    since: v3.0.2
  - risk: interrupts
    text: >-
      Start the node that was dialled, or correct its address. Across hosts, use `--listen-addr
      0.0.0.0:<port>` and an `--advertise-addr` that the others can reach. A restart can abort
      foreground `CREATE`s.
    when: {says: [transport error, RPC client, meta server, exchange channel]}
related:
  - {id: meta-server-unreachable, relation: causes}
provenance: {origin: model-written, verified: true}
