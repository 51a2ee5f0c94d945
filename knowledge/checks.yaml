# Checks that RisingWave's catalog answers, and that several playbooks ask. A playbook names one by its
# id, and gives each outcome a meaning. docs/playbooks.md has an example.

barrier-age:
  question: Did a barrier complete in the last minute, and take under 10 seconds?
  steps:
    - risk: read-only
      text: >-
        Compare the times with your own clock, since `now()` stops when barriers do. With several
        databases, go by the affected one. Releases from v2.8.4 fill in its id.
      runs_on: RisingWave
      command: |-
        SELECT "timestamp", info->'barrierComplete'->>'durationSec' AS seconds,
          info->'barrierComplete'->>'databaseId' AS database_id
        FROM rw_catalog.rw_event_logs WHERE event_type = 'BARRIER_COMPLETE' ORDER BY 1 DESC;
  labels: {fresh: 'Yes, recent and quick', late: 'No: old, slow or no rows'}

recent-recoveries:
  question: Was there a failure or a recovery in the last 15 minutes?
  steps:
    - risk: read-only
      text: >-
        Meta keeps only the last few, and forgets them when it restarts. A recovery's `START` with no `SUCCESS`
        after it is still under way, so it counts however old it is.
      runs_on: RisingWave
      command: |-
        SELECT "timestamp", event_type, info FROM rw_catalog.rw_event_logs
        WHERE event_type IN ('COLLECT_BARRIER_FAIL', 'INJECT_BARRIER_FAIL', 'WORKER_NODE_PANIC')
          OR event_type LIKE '%RECOVERY%' ORDER BY 1 DESC LIMIT 10;
  labels: {some: 'Yes', none: None that recent}

write-stall:
  question: Has storage stopped taking writes?
  steps:
    - risk: read-only
      text: Each row is a compaction group whose writes are blocked, with the reason.
      runs_on: RisingWave
      command: |-
        SELECT id, active_write_limit FROM rw_catalog.rw_hummock_compaction_group_configs
        WHERE active_write_limit IS NOT NULL;
  labels: {stalled: 'Yes, there are rows', none: No rows}

rate-limit:
  question: Does the job, or a source that feeds it, have a rate limit?
  steps:
    - risk: read-only
      text: >-
        These are in rows per second for each parallel actor. A limit on `STREAM_SCAN`, `STREAM_CDC_SCAN` or
        `SOURCE_BACKFILL` counts only while that job is backfilling.
      runs_on: RisingWave
      since: v2.6.0
      command: |-
        SELECT j.name, l.node_name, l.rate_limit FROM rw_catalog.rw_rate_limit l
        JOIN rw_catalog.rw_streaming_jobs j ON j.id = l.table_id;
    - risk: read-only
      text: >-
        These are in rows per second for each parallel actor. A limit on `STREAM_SCAN`, `STREAM_CDC_SCAN` or
        `SOURCE_BACKFILL` counts only while that job is backfilling.
      runs_on: RisingWave
      before: v2.6.0
      command: |-
        SELECT j.name, l.node_name, l.rate_limit FROM rw_catalog.rw_rate_limit l
        JOIN rw_catalog.rw_streaming_jobs j ON j.job = l.table_id;
  labels: {zero: 'Yes, it is 0', limited: 'Yes, above 0', none: No limit}

failing-sinks:
  question: Did the sink fail in the last 15 minutes?
  steps:
    - risk: read-only
      text: List the latest failures. Only ten are kept by default, so one noisy sink can hide another.
      runs_on: RisingWave
      command: |-
        SELECT "timestamp", info->'sinkFail'->>'sinkName' AS sink_name,
          info->'sinkFail'->>'error' AS failure
        FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY 1 DESC;
  labels: {some: 'Yes', none: Not that recently}

creating-jobs:
  question: Is a job still being created?
  steps:
    - risk: read-only
      text: >-
        List the jobs that are still backfilling. A CDC table's snapshot is not among them. Before v2.8.0 this
        can hang during a recovery.
      runs_on: RisingWave
      command: SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
  labels: {some: 'Yes', none: No rows}

restarted-nodes:
  question: Did a node start in the last hour, or is one missing?
  steps:
    - risk: read-only
      text: >-
        A dead node stays listed until its heartbeat expires, by default after a minute. An empty `started_at`
        means that the node is older than meta.
      runs_on: RisingWave
      command: SELECT host, type, state, started_at FROM rw_catalog.rw_worker_nodes ORDER BY 4 DESC;
  labels: {some: Restarted or missing, none: All up for longer}
