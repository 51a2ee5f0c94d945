id: recovery-loop
title: The cluster keeps recovering
summary: Every failed actor or lost node starts a recovery, so find the failure that keeps coming back.
alerts:
  - Recovery Triggered
  - recovery_failure_cnt
  - recovery_latency_count
phrasings:
  - the cluster keeps recovering
  - stuck in recovery
  - recovery loop
  - recovery never finishes
  - recovery keeps failing and retrying
  - goes into recovery every few minutes
  - frequent recoveries
  - recovery count is rising
  - cluster flaps between running and recovering
  - database is in recovering state
  - the cluster does not come back after a restart
  - still bootstrapping since the upgrade
  - meta triggers recovery over and over
  - streaming jobs restart again and again
  - actors keep failing and getting rebuilt
  - all jobs keep failing over
  - what caused the recovery
  - the cluster is in a crash loop
  - recovers, runs for a moment, then fails again
  - every statement is refused because the cluster is recovering
  - the cluster keeps resetting itself
  - recovery was triggered many times today
  - the cluster is unstable and keeps bouncing
  - never gets back to running
  - jobs are torn down and rebuilt although no pod restarts
checks:
  - id: recent-recoveries
    outcomes:
      - id: some
        meaning: The events hold the error that set each recovery off.
        leads_to: {check: failure-text}
      - id: none
        meaning: Either the recoveries have stopped, or meta restarted and lost its events.
        leads_to: {check: restarted-nodes}
  - id: failure-text
    question: What do the failures say?
    steps:
      - risk: read-only
        text: Read `error`, `reason` or `panicInfo` in each event's `info`. The cause is at the end of the text.
        runs_on: RisingWave
        command: |-
          SELECT "timestamp", event_type, info FROM rw_catalog.rw_event_logs
          WHERE event_type IN ('COLLECT_BARRIER_FAIL', 'INJECT_BARRIER_FAIL', 'WORKER_NODE_PANIC',
            'GLOBAL_RECOVERY_START', 'GLOBAL_RECOVERY_FAILURE') ORDER BY 1 DESC LIMIT 10;
    outcomes:
      - id: error
        label: An error or a panic
        meaning: A job resumes from its last checkpoint, so it can meet the same row or fault every time.
        steps:
          - risk: read-only
            text: Paste the events to the bot, which explains the error in them.
          - risk: interrupts
            text: >-
              If no recovery lasts long enough to mend the job, set this and restart meta. Every source in the
              cluster then stays paused until `risectl meta resume` or meta's next restart.
            runs_on: RisingWave
            command: ALTER SYSTEM SET pause_on_next_bootstrap = true;
      - id: connection
        label: Only lost connections
        meaning: The nodes that report these are usually bystanders, which lost touch with a peer.
        leads_to: {check: restarted-nodes}
      - id: requested
        label: bootstrap or adhoc recovery
        meaning: >-
          `bootstrap` follows every start of meta, and `adhoc recovery` follows a `RECOVER` statement.
          Neither is a job's failure.
        leads_to: {check: restarted-nodes}
  - id: restarted-nodes
    outcomes:
      - id: some
        meaning: Unless someone was deploying, a dying node is behind the recoveries.
        leads_to: {playbook: node-oom}
      - id: none
        meaning: >-
          No process died in the last hour. If recoveries go on, suspect the network or a node too busy to
          answer.
        steps:
          - risk: read-only
            text: Paste meta's log from just before a recovery to the bot.
            runs_on: shell
            command: kubectl logs <meta_pod> --since=1h
references:
  - {title: Recovery failure, url: 'https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure'}
provenance: {origin: model-written, verified: true}
