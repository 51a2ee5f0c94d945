id: tcp-peer-unreachable
area: cluster
severity: error
family: connectivity
tags: [network]
messages:
  - template: 'No route to host (os error {errno})'
    third_party: the operating system
    generic: true
    sites:
      - path: src/rpc_client/src/lib.rs
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Network is unreachable (os error {errno})'
    third_party: the operating system
    generic: true
  - template: 'Connection timed out (os error {errno})'
    third_party: the operating system
    generic: true
example: |
  WARN risingwave_rpc_client: failed to create RPC client to 10.4.7.21:5688: transport error: tcp connect error: No route to host (os error 113)
meaning: >-
  Packets to the peer are not getting through. Unlike a refusal, this usually points at the network,
  or at a machine or pod that is gone.
trigger: >-
  The kernel has no route to the address, or gives up waiting for a reply.
situations:
  - >-
    A pod was replaced, and its old IP address is still registered or cached.
  - >-
    A security group, firewall or network policy blocks the port.
  - >-
    The name resolves to an IPv6 address on a host without IPv6 routing.
solutions:
  - risk: read-only
    text: >-
      Try the same host and port from the node that logged the error.
    command: >-
      nc -vz -w 5 <peer_host> <peer_port>
    runs_on: shell
  - risk: read-only
    text: >-
      For a compute node that is gone for good, wait: meta normally removes it once
      `max_heartbeat_interval_secs` passes without a heartbeat.
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: changes-cluster
    text: >-
      Open the port or add the route. By default nodes talk to meta on 5690 and to compute nodes on
      5688.
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: changes-cluster
    text: >-
      Add the route, or open the port in the firewall or security group. A source's or sink's system
      must be reachable from the meta node as well as the compute nodes.
    unless: {says: [transport error, RPC client, meta server, exchange channel]}
related:
  - {id: tcp-connection-refused, relation: similar}
provenance: {origin: model-written, verified: true}
