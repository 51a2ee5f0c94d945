id: node-oom
title: A node restarts or runs out of memory
summary: Full caches are normal and a killed process is not, so find out whether a node died and what it was doing.
phrasings:
  - compute node OOM
  - compute node keeps getting OOMKilled
  - out of memory error
  - node ran out of memory
  - pod killed with exit code 137
  - compute pod keeps restarting
  - pods in CrashLoopBackOff
  - KubePodCrashLooping compute
  - container restart count is going up
  - Unexpected Termination of a container
  - compute node crashed
  - compute node is down
  - node dies every few hours with nothing in the log
  - meta node keeps restarting
  - compactor gets OOM killed
  - frontend pod OOM
  - memory usage is high
  - memory keeps growing until the node dies
  - memory is close to the limit
  - looks like a memory leak
  - compute is eating all the RAM
  - pod evicted for memory pressure
  - process_resident_memory_bytes
  - container_memory_working_set_bytes
  - worker keeps dying
  - streaming node gets killed
  - Kubernetes keeps killing the pod
  - the OOM killer took the process
  - nodes go down and come back
  - memory spikes and then the pod restarts
  - RSS and heap keep growing
  - standalone container keeps exiting
checks:
  - id: restarted-nodes
    outcomes:
      - id: some
        meaning: A killed process cannot log why, so ask whatever runs it.
        leads_to: {check: last-exit}
      - id: none
        meaning: >-
          No node died in the last hour. Compute nodes fill spare memory with caches, so high but level
          use is normal. Go on if it keeps climbing, or a node died earlier.
        leads_to: {check: creating-jobs}
  - id: last-exit
    question: Why did it last stop?
    steps:
      - risk: read-only
        text: On Kubernetes, read `Reason` under `Last State`. Elsewhere, look for an OOM kill in the kernel's log.
        runs_on: shell
        command: kubectl describe pod <pod>
    outcomes:
      - id: compute-oom
        label: OOMKilled, a compute node
        meaning: >-
          Memory was taken faster than the node could evict its caches, or it was told that it has more than its
          limit.
        leads_to: {check: creating-jobs}
      - id: other-oom
        label: OOMKilled, another node
        meaning: That node needs more memory than its limit allows.
        steps:
          - risk: read-only
            text: >-
              For a frontend, look for queries that sort, join or return very many rows. This shows only those
              running now.
            runs_on: RisingWave
            command: SHOW PROCESSLIST;
          - risk: interrupts
            text: Raise the node's memory limit, which restarts it.
      - id: error
        label: It exited with an error
        meaning: >-
          The process probably stopped itself, and then its last lines say why. Exit code 137 or 143 means that
          it was stopped from outside, as after a failed liveness probe, which the pod's `Events` would show.
        steps:
          - risk: read-only
            text: Paste the end of the dead container's log to the bot.
            runs_on: shell
            command: kubectl logs <pod> --previous --tail=300
      - id: replaced
        label: Evicted, or a new pod
        meaning: Kubernetes or a person replaced it, as in a rollout, a drained machine or an eviction.
        steps:
          - risk: read-only
            text: See what happened around that time.
            runs_on: shell
            command: kubectl get events --sort-by=.lastTimestamp
  - id: creating-jobs
    outcomes:
      - id: some
        meaning: >-
          Unless it has a rate limit, a backfill pushes old rows through at full speed, and is a common cause.
        steps:
          - risk: changes-cluster
            text: If the new job is a view, slow it down.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 500;
      - id: none
        meaning: No backfill is running now. A crash drops a foreground `CREATE`, so ask whether there was one.
        leads_to: {check: barrier-age}
  - id: barrier-age
    outcomes:
      - id: late
        meaning: Memory builds up while barriers are held up, so find the slow operator before adding more.
        leads_to: {playbook: backpressure}
      - id: fresh
        meaning: Streaming keeps up. Suspect a large query, or too little headroom under the limit.
        steps:
          - risk: read-only
            text: Look for long-running queries.
            runs_on: RisingWave
            command: SHOW PROCESSLIST;
          - risk: read-only
            text: >-
              In a compute node's start-up log, `total_memory` under `Memory outline` must not exceed the
              container's limit.
          - risk: interrupts
            text: Restart the compute node with more memory, or with a higher `--reserved-memory-bytes`.
references:
  - {title: Out of memory, url: 'https://docs.risingwave.com/troubleshoot/troubleshoot-oom'}
  - {title: Tuning reserved memory, url: 'https://docs.risingwave.com/operate/tune-reserved-memory'}
provenance: {origin: model-written, verified: true}
