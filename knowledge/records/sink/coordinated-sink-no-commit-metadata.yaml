id: coordinated-sink-no-commit-metadata
area: sink
severity: error
family: broken-invariant
tags: [sink, checkpoint, barrier]
messages:
  - template: should get metadata on checkpoint barrier
    sites:
      - path: src/connector/src/sink/coordinate.rs
        line: 228
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=1502 error=Executor error: Sink error: sink_id=44, error: Coordinator error: should get metadata on checkpoint barrier
meaning: >-
  A sink writer reached a commit point and had no commit information to hand over. In sinks that
  commit through a coordinator on the meta node, the writer must return metadata at that point.
trigger: >-
  A checkpoint barrier on which the sink commits, as set by `commit_checkpoint_interval` or forced
  by scaling, a stop or a schema change.
situations:
  - >-
    The connector's writer returned nothing for a checkpoint. That points to a defect in the
    connector.
solutions:
  - risk: read-only
    text: Find the sink and its connector from the `sink_id` in the log line.
    command: SELECT id, name, connector FROM rw_catalog.rw_sinks;
    runs_on: RisingWave
  - risk: read-only
    text: See whether it repeats, and whether another sink error came first.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY
      timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the sink stays stuck, have a superuser restart the streaming jobs from the last checkpoint.
      Should the error return, report it with the connector's name.
    command: RECOVER;
    runs_on: RisingWave
    loses: Writes acknowledged since the last checkpoint, and any foreground `CREATE` in progress.
prevention:
  - 'Alert on `SINK_FAIL` events: a decoupled sink can fall behind without failing any query.'
provenance: {origin: model-written, verified: true}
