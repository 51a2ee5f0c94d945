id: starrocks-doris-sink-load-timeout
area: sink
severity: error
family: timeout
tags: [sink, starrocks, doris]
messages:
  - template: 'Doris/Starrocks connect error: deadline has elapsed'
    third_party: Tokio
    sites:
      - path: src/connector/src/sink/doris_starrocks_connector.rs
        line: 380
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  actor exit with error actor_id=881 error=Executor error: Sink error: Doris/Starrocks connect error: deadline has elapsed
meaning: >-
  StarRocks or Doris did not answer a stream load in time. The sink stopped waiting and treats the
  load as failed.
trigger: The sink finishes sending a batch and waits for the backend's result.
situations:
  - A backfill sends large batches to busy backends.
  - The frontend redirects the load to a backend address that compute nodes cannot reach.
solutions:
  - risk: read-only
    text: Run `SHOW BACKENDS` on the target, and test each host and HTTP port from a compute node.
  - risk: changes-cluster
    text: >-
      If the backends are merely slow, wait longer; for Doris the option is
      `doris.stream_load.http.timeout.ms`.
    command: ALTER SINK <sink_name> CONNECTOR WITH (starrocks.stream_load.http.timeout.ms = '120000');
    runs_on: RisingWave
    since: v2.7.0
  - risk: changes-cluster
    text: Make batches smaller by capping rows per second, if the sink is decoupled.
    command: ALTER SINK <sink_name> SET SINK_RATE_LIMIT = 5000;
    runs_on: RisingWave
known_bugs:
  - {issue: 16637}
related:
  - {id: starrocks-doris-sink-no-backend-url, relation: similar}
provenance: {origin: model-written, verified: true}
