id: worker-version-mismatch
area: cluster
severity: critical
family: configuration
tags: [upgrade, startup, meta]
messages:
  - template: "worker node version {worker_version} does not match meta node version {meta_version}"
    sites:
      - path: src/meta/service/src/cluster_service.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_rpc_client::meta_client: failed to add worker node: Invalid parameter: worker node version 3.0.2 does not match meta node version 3.0.3
meaning: >-
  The meta node refused a worker that runs a different release. The version strings must be equal,
  patch number included, and the refused worker exits.
trigger: >-
  A frontend, compute node or compactor registers with meta.
situations:
  - >-
    An upgrade is under way and one side has not been replaced yet.
  - >-
    A node group pins its own image, or a floating tag was pulled at different times.
solutions:
  - risk: read-only
    text: >-
      List the releases of the nodes that did join.
    command: >-
      SELECT type, host, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Give every component the same exact image tag. Bring the older side forward, since a newer
      meta node may already have migrated its store.
related:
  - {id: meta-server-unreachable, relation: causes}
  - {id: meta-store-migration-missing, relation: similar}
provenance: {origin: model-written, verified: true}
