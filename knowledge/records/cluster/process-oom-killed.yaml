id: process-oom-killed
area: cluster
severity: critical
family: out-of-memory
tags: [memory, recovery]
messages:
  - template: 'OOMKilled'
    third_party: Kubernetes
  - template: 'OOM Killed'
    third_party: Kubernetes
  - template: 'Exit Code: 137'
    third_party: the container runtime
  - template: 'exited with code 137'
    third_party: the container runtime
  - template: 'Exited (137)'
    third_party: the container runtime
  - template: 'Program exited with 137'
    third_party: the container runtime
  - template: 'out of memory: Killed process {pid}'
    third_party: Linux
example: |
  Name: risingwave-compute-0
  Last State: Terminated
    Reason: OOMKilled
    Exit Code: 137
meaning: >-
  The process was killed from outside. `OOMKilled` or `out of memory` means that memory ran out;
  code 137 alone means only SIGKILL, which can also follow a failed liveness probe or a forced stop.
  The node cannot log the kill, and its peers may report broken connections.
trigger: >-
  Memory use reaches the limit of the container or the machine, or the process is told to stop and
  does not exit in time.
situations:
  - >-
    A backfill, or a join with a very frequent key, takes memory faster than caches are evicted.
  - >-
    A large batch query runs on the node.
solutions:
  - risk: read-only
    text: >-
      The pod failed a Kubernetes probe, which gets it killed whatever its memory use. See in its
      last log whether it hung or was still starting, and check it for CPU throttling.
    command: >-
      kubectl logs <pod> --previous
    runs_on: shell
    when: {says: [liveness probe, startup probe]}
    unless: {says: [OOMKilled, OOM Killed, out of memory]}
  - risk: read-only
    text: >-
      Find out what sent the kill. `Last State` gives `OOMKilled` for memory, and `Events` shows a
      failed probe.
    command: >-
      kubectl describe pod <pod>
    runs_on: shell
    unless:
      says:
        - OOMKilled
        - OOM Killed
        - out of memory
        - liveness probe
        - startup probe
        - exited with code 137
        - Exited (137)
  - risk: read-only
    text: >-
      Ask Docker whether memory was the reason. If it says `false`, look for a kill by the host in
      `dmesg`, or for a forced stop.
    command: >-
      docker inspect --format '{{.State.OOMKilled}}' <container>
    runs_on: shell
    when: {says: [exited with code 137, Exited (137)]}
    unless: {says: [OOMKilled, OOM Killed, out of memory]}
  - risk: read-only
    text: >-
      Compare the node's memory graph with its limit. A sudden jump points to a statement or job
      that began then; if it is always near the limit, raise the limit.
    when: {says: [OOMKilled, OOM Killed, out of memory]}
  - risk: read-only
    text: >-
      See whether a job is still being created. A foreground `CREATE` may have been aborted by the
      crash, so ask about those too.
    command: >-
      SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
    when: {node: [compute]}
    unless: {says: [liveness probe, startup probe]}
  - risk: changes-cluster
    text: >-
      If a materialized view is backfilling, slow it down.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 500;
    runs_on: RisingWave
    when: {node: [compute]}
    unless: {says: [liveness probe, startup probe]}
  - risk: interrupts
    text: >-
      Add memory, or raise `--reserved-memory-bytes` so that caches leave more headroom. The restart
      can abort foreground `CREATE`s.
    when: {node: [compute]}
    unless: {says: [liveness probe, startup probe]}
  - risk: interrupts
    text: >-
      Raise this node's own memory limit; its needs grow with the number of actors, tables and SST
      files. Streaming stops while it restarts.
    when: {node: [meta]}
    unless: {says: [liveness probe, startup probe]}
  - risk: interrupts
    text: >-
      Raise the memory limit, and have clients avoid huge statements and results. The restart drops
      its SQL connections.
    when: {node: [frontend]}
    unless: {says: [liveness probe, startup probe]}
  - risk: interrupts
    text: >-
      Raise the memory limit, or set `RW_COMPACTOR_TOTAL_MEMORY_BYTES` below it. Unfinished
      compaction tasks are scheduled again.
    when: {node: [compactor]}
    unless: {says: [liveness probe, startup probe]}
  - risk: interrupts
    text: >-
      If it was only slow, give it more CPU or raise the probe's `failureThreshold` and
      `timeoutSeconds`. The change restarts the pod.
    when: {says: [liveness probe, startup probe]}
    unless: {says: [OOMKilled, OOM Killed, out of memory]}
references:
  - title: "Troubleshooting out-of-memory kills"
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-oom
  - title: "Tuning reserved memory"
    url: https://docs.risingwave.com/operate/tune-reserved-memory
provenance: {origin: model-written, verified: true}
