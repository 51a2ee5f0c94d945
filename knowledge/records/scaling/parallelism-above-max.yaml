id: parallelism-above-max
area: scaling
severity: error
family: resource-limit
tags: [scaling, ddl]
messages:
  - template: "specified parallelism {parallelism} should not exceed max parallelism {max}"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 366
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/src/stream/scale.rs
        line: 247
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "specified backfill parallelism {parallelism} should not exceed max parallelism {max}"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 375
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/src/stream/scale.rs
        line: 308
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Invalid parameter: specified parallelism 512 should not exceed max parallelism 256
meaning: >-
  The parallelism asked for is above the job's maximum. That maximum is its number of virtual nodes,
  normally taken from `streaming_max_parallelism` (256 by default) at creation.
trigger: >-
  A job is created or altered with a fixed parallelism over that number.
situations:
  - >-
    The parallelism was set to the core count of a cluster with more than 256 cores.
  - >-
    The job was created in a session with a low `streaming_max_parallelism`.
solutions:
  - risk: read-only
    text: See each job's ceiling.
    command: SELECT name, parallelism, max_parallelism FROM rw_catalog.rw_streaming_parallelism;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Ask for no more than the job's maximum, or use `ADAPTIVE`.
  - risk: changes-cluster
    text: >-
      To go higher, `SET streaming_max_parallelism` and create a new job.
provenance: {origin: model-written, verified: true}
