id: replace-sink-not-ready
area: barrier
severity: error
family: conflict
tags: [sink, ddl]
messages:
  - template: sink {sink_id} is not ready to be replaced
    sites:
      - path: src/meta/src/controller/streaming_job.rs
        line: 406
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: old sink {sink_id} does not match replacement sink {name}
    sites:
      - path: src/meta/src/controller/streaming_job.rs
        line: 397
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: sink 118 is not ready to be replaced
meaning: >-
  The meta node sees the old sink differently from the frontend that planned the replacement. `not
  ready` means that its job is not fully created; `does not match` means that its name, schema or
  database differs. Nothing was replaced.
trigger: Meta checks the old sink again as it records a `REPLACE SINK`.
situations:
  - Another session was renaming, moving or creating the sink at that moment.
solutions:
  - risk: read-only
    text: Get the sink's current name and status.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE id = <sink_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: Get the sink's current name and status.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE job = <sink_id>;
    runs_on: RisingWave
    before: v2.6.0
  - risk: changes-cluster
    text: >-
      When the sink is fully created and no other DDL is touching it, replace it under its current
      name.
related:
  - id: replace-sink-old-job-missing
    relation: similar
provenance: {origin: model-written, verified: true}
