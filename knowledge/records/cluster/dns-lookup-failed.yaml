id: dns-lookup-failed
area: cluster
severity: error
family: connectivity
tags: [network, grpc]
messages:
  - template: 'failed to lookup address information: {reason}'
    third_party: the operating system
    generic: true
    sites:
      - path: src/rpc_client/src/lib.rs
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'dns error: failed to lookup address information'
    third_party: hyper
    generic: true
example: |
  WARN risingwave_meta::barrier::rpc: failed to create RPC client to compute-0.compute:5688: transport error: dns error: failed to lookup address information: Name or service not known
meaning: >-
  A host name could not be turned into an address on the node that logged this. The name is wrong,
  or unknown on this network, or its container is down: a stopped container's name may stop
  resolving.
trigger: >-
  The system resolver finds no record, or does not answer.
situations:
  - >-
    The meta or compute container has exited or is being rescheduled.
  - >-
    A connector, object store or meta store host is misspelt, or is known only on another network.
  - >-
    `Temporary failure in name resolution`: the DNS server itself may be unreachable.
solutions:
  - risk: read-only
    text: >-
      Resolve the name from inside the container that reported the error.
    command: >-
      getent hosts <peer_host>
    runs_on: shell
  - risk: read-only
    text: >-
      If the name is a container's, check that it runs (`docker compose ps -a`, `kubectl get pods`)
      and why it stopped.
    unless: {role: [source, sink]}
  - risk: read-only
    text: >-
      Check the spelling of the host in the connector's options. A private name resolves only on its
      own network, and a service in another Kubernetes namespace needs that namespace in its name.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
  - risk: read-only
    text: >-
      Check the endpoint, region and bucket in the failing URL. An S3-compatible store without a DNS
      name for each bucket needs `RW_IS_FORCE_PATH_STYLE=true`.
    when: {says: [ObjectStore, object_store]}
  - risk: read-only
    text: >-
      For the meta store, check the host in the meta node's `--sql-endpoint`.
    when: {says: [communicating with database, sqlx, sea_orm]}
  - risk: changes-cluster
    text: >-
      If the same database goes by another name, give the CDC source that name.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (hostname = '<new_host>');
    runs_on: RisingWave
    when: {role: [source], connector: [postgres, mysql, sql-server], says: [cdc]}
    since: v3.0.2
  - risk: interrupts
    text: >-
      If a node's name is wrong, correct it in `RW_META_ADDR` or `--advertise-addr`; the restart can
      abort foreground `CREATE`s. Across Kubernetes namespaces, add the namespace to the service
      name.
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: destructive
    text: >-
      If the wrong name is in a connector option that cannot be altered, recreate the source, table
      or sink with the right one.
    loses: The old object's stored rows and progress, and whatever is dropped with it.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
related:
  - {id: tcp-connection-refused, relation: similar}
references:
  - title: "A DNS error after the meta container exited"
    url: https://github.com/risingwavelabs/risingwave/issues/11928
provenance: {origin: model-written, verified: true}
