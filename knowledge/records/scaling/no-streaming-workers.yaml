id: no-streaming-workers
area: scaling
severity: error
family: resource-limit
tags: [scaling, meta, ddl]
messages:
  - template: "no workers to assign; assignment is meaningless"
    sites:
      - path: src/meta/src/stream/stream_graph/assignment.rs
        line: 751
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'no available slots to schedule in resource group "{group}", have you allocated any compute nodes within this resource group?'
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1974
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
  - template: "no available slots to schedule"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1572
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
  - template: "No available parallel units to schedule"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1277
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
example: |
  ERROR: gRPC request to meta service failed: Service unavailable: No available parallel units to schedule
meaning: >-
  There is no compute node on which to place the job's actors. In current releases it takes a
  running node with the streaming role, in the job's resource group.
trigger: >-
  A streaming job is scheduled while no such node is registered.
situations:
  - >-
    The compute nodes are still starting, are crashing, or have expired.
  - >-
    All of them have `--role serving`.
  - >-
    The job or its database names a resource group that no node has.
solutions:
  - risk: read-only
    text: >-
      List the nodes with their roles and groups.
    command: >-
      SELECT host, state, is_streaming, resource_group FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If a compute node runs but is not in `SHOW CLUSTER`, read its log to see why it has not
      registered.
  - risk: changes-cluster
    text: >-
      Start a compute node with `--role streaming` or `both`, and the matching `--resource-group`.
related:
  - {id: worker-expired, relation: follows-from}
references:
  - title: "Dedicated compute nodes"
    url: https://docs.risingwave.com/operate/dedicated-compute-node
provenance: {origin: model-written, verified: true}
