id: udf-server-unresolved
area: expression
severity: error
family: connectivity
tags: [udf, network]
messages:
  - template: 'failed to create LoadBalancedChannel, address: {address}'
    sites:
      - path: src/expr/impl/src/udf/external.rs
        line: 225
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: failed to build UDF runtime
    2: failed to create LoadBalancedChannel, address: udf-server:8815
meaning: >-
  A node could not resolve the external UDF server's host name. The look-up has a limit of 5
  seconds.
trigger: The host in `USING LINK` gives no DNS answer on a frontend or compute node.
situations:
  - The server's Kubernetes service or container was removed or renamed.
  - A short service name is used from another namespace.
solutions:
  - risk: read-only
    text: See which functions point at the message's address.
    command: SELECT name, link FROM rw_functions WHERE link IS NOT NULL;
    runs_on: RisingWave
  - risk: read-only
    text: Resolve the name from inside the node that logged the error.
    command: getent hosts <udf_host>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Bring the service back under the same name, since running jobs have the link in their plans.
related:
  - {id: udf-connection-retry, relation: similar}
  - {id: udf-runtime-build-failed, relation: causes}
provenance: {origin: model-written, verified: true}
