id: worker-expired
area: cluster
severity: critical
family: timeout
tags: [meta, network]
messages:
  - template: "worker expired"
    sites:
      - path: src/rpc_client/src/meta_client.rs
        line: 397
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Invalid worker: {worker_id}, {reason}"
    sites:
      - path: src/meta/src/error.rs
        line: 69
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Deleted expired worker"
    sites:
      - path: src/meta/src/controller/cluster.rs
        line: 295
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_rpc_client::meta_client: worker expired message="Invalid worker: 7, worker not found"
meaning: >-
  The meta node no longer counts this worker as a member of the cluster. A worker that learns this
  from a heartbeat exits with code 1, unless it is already shutting down.
trigger: >-
  Meta gets no heartbeat for `max_heartbeat_interval_secs` (60 by default), or the worker was
  unregistered.
situations:
  - >-
    The worker was frozen, starved of CPU or cut off; a sleeping laptop does it too.
  - >-
    The meta node restarted with an empty or in-memory store.
solutions:
  - risk: read-only
    text: >-
      Look for `Failed to send_heartbeat`, or a gap in time, in the worker's log during the
      preceding minute.
    unless: {says: [Failed to send_heartbeat]}
  - risk: changes-cluster
    text: >-
      Start the worker again if it has exited, and give its container a restart policy so that this
      heals itself.
  - risk: interrupts
    text: >-
      If pauses are expected, raise `max_heartbeat_interval_secs` under `[meta]` and restart meta,
      which aborts foreground `CREATE`s. Dead nodes are then noticed later.
related:
  - {id: heartbeat-failed, relation: follows-from}
references:
  - title: "Why expired workers shut down"
    url: https://github.com/risingwavelabs/risingwave/issues/9594
provenance: {origin: model-written, verified: true}
