id: not-enough-parallelism
area: scaling
severity: error
family: resource-limit
tags: [scaling, ddl]
messages:
  - template: 'insufficient parallelism to schedule in resource group "{group}", required: {required}, available: {available}'
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1990
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
  - template: "not enough parallelism to schedule, required: {required}, available: {available}"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1585
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
  - template: "Not enough parallel units to schedule, required: {required}, available: {available}"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1301
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
  - template: "Not enough parallel units to schedule {required} parallelism"
    sites:
      - path: src/meta/src/stream/stream_graph/schedule.rs
        line: 231
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  ERROR: gRPC request to meta service failed: Service unavailable: not enough parallelism to schedule, required: 16, available: 8
meaning: >-
  The new job asks for more parallelism than the streaming nodes offer together. Existing jobs do
  not use that figure up; it is just the sum of the nodes' `--parallelism`, within the job's
  resource group if there are several. Releases from v2.7 on no longer raise this error.
trigger: >-
  A job is created with a fixed `streaming_parallelism`, or meta's `default_parallelism`, above that
  sum.
situations:
  - >-
    The setting was made for a larger cluster, or a compute node is down.
solutions:
  - risk: read-only
    text: >-
      Look for missing nodes in `SHOW CLUSTER`, and check `SHOW streaming_parallelism`.
  - risk: changes-cluster
    text: >-
      Lower the parallelism for this session and create the job again, or add compute nodes.
    command: >-
      SET streaming_parallelism = <available>;
    runs_on: RisingWave
related:
  - {id: no-streaming-workers, relation: similar}
provenance: {origin: model-written, verified: true}
